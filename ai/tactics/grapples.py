"""Trips and grapples: when to try one, and what to do on either side of it."""

from collections.abc import Iterator
from functools import lru_cache

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.sights import Menace, Sights
from ai.tactics.offence import Offence
from game.combat.attack.aim import has_opening
from game.combat.attack.launch import attack_cost
from game.combat.engine.action import ACTIONS, is_forbidden
from game.combat.fighter.checks import pool_of
from game.combat.fighter.meters import priced
from game.combat.model.attack import Attack
from game.combat.model.condition_names import Condition
from game.combat.model.move import TRIP
from game.combat.model.questions import TURN
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.stat_names import Stat
from game.rules.decisions import Advice, Choice
from game.rules.odds import beats
from game.rules.percentages import percent

_LONG_SHOT = 0.35
_AGAINST_THE_PRONE = 1.5
_beats = lru_cache(maxsize=1024)(beats)


def grab(look: Assessment, ki_to_spend: int) -> Iterator[Idea]:
    """A grapple to end the turn on, so that the foe spends its own in breaking out."""
    bout, me, foe, action = look.bout, look.me, look.foe, ACTIONS[TURN]["grapple"]
    if not me.in_melee_with(foe) or look.turns < 1.2 or is_forbidden(action, me.profile.permits):
        return
    mine, theirs = pool_of(me, Stat.GRAPPLE)[0], pool_of(foe, Stat.GRAPPLE)[0]
    seizes = _beats(mine, theirs)
    if seizes < _LONG_SHOT:
        return
    choice, ki = Choice("grapple", "", foe.name), 0
    if not has_opening(bout, me, foe):
        for_sale = [
            (each.ki, key) for key, each in bout.rules[ATTACK_MODIFIERS].items() if each.ki and not each.needs
        ]
        if not for_sale:
            return
        choice = choice.plus(min(for_sale)[1])
        ki = priced(me, me.loadout.move(Choice("strike", extras=choice.extras)).bought)
    if foe.stats.has_tail and "tail" in action.extras(bout, me, choice):
        choice = choice.plus("tail")
    if ki > ki_to_spend or action.refusal(bout, me, choice):
        return
    threat = Menace(bout, foe, me)
    escapes, still_held, suffered = _beats(theirs, mine), 1.0, 0.0
    for tries in range(1, foe.stats.actions):
        suffered += still_held * escapes * threat.damage(tries)
        still_held *= 1 - escapes
    # A foe that is kept from attacking also keeps its Ki, so only part of the damage is saved for good.
    saved = 0.6 * (threat.damage() - suffered * ("tail" not in choice.extras))
    reversal = Sights(bout, foe, me).gauge(
        Attack(foe.index, me.index, Choice("strike"), power_shot=1, deadly_blow=1), me.hits_taken
    )
    worth = seizes * saved * look.temperament.guile / 100 - (1 - seizes) * reversal.mean
    worth = worth * look.life_price * (1 if look.duelling else 0.3) - ki * look.ki_price
    if worth > 0:
        yield Idea(worth, choice, f"Held, {foe.name} must spend actions to break out.")


def trip(look: Assessment, offence: Offence) -> Iterator[Idea]:
    me, foe = look.me, look.foe
    if me.actions_left < 2 or not me.in_melee_with(foe) or foe.has(Condition.PRONE):
        return
    if offence.ki < 2 * (ki := attack_cost(me, TRIP)):
        return
    sweeps = _beats(pool_of(me, Stat.PHYSICAL_ATTACK)[0], pool_of(foe, Stat.FOOTING)[0])
    if sweeps < _LONG_SHOT or me.charges:
        return
    pounce = offence.swayed(_AGAINST_THE_PRONE, 1, ki)
    # Standing up takes the action that the foe would miss least.
    delay = look.peril * look.life_price / (2 * foe.stats.actions)
    stumble = 0.25 * look.peril * look.life_price * (not foe.has(Condition.UPPER_HAND))
    plain = offence.rest(1, ki)
    gain = sweeps * (pounce - plain + delay) * look.temperament.guile / 100 - (1 - sweeps) * stumble
    reason = f"{percent(sweeps)} to floor {foe.name}, and what follows gains five dice."
    yield Idea(plain + gain - ki * look.ki_price, Choice("trip", "", foe.name), reason)


def while_holding(look: Assessment) -> Iterator[Advice]:
    """In order of preference."""
    bout, me, foe = look.bout, look.me, look.foe
    hungry = me.ki < me.stats.influx // 2
    if me.acted or hungry:
        yield Advice(Choice("drain"), f"Feed on {foe.name}'s Ki while you have the hold.")
        yield Advice(Choice("consume"), f"Feed on {foe.name} while you have the hold.")
    if me.acted and bout.has_ring_outs and bout.field.depth[foe.square] and not me.moved:
        yield Advice(Choice("drag"), f"Haul {foe.name} to the edge, where a knockback can end it.")
    if me.acted:
        yield Advice(Choice("end"), f"Hold on: {foe.name} must spend actions to break out.")
    if foe.has(Condition.HELPLESS):
        yield Advice(Choice("strike", "", foe.name), f"{foe.name} is helpless.")
    yield Advice(Choice("release"), "Letting go is free, and opens every attack to you again.")
