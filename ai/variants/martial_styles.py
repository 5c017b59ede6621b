"""Tactics for `martial-styles`. Strikes and power attacks need none: their odds speak for them."""

from math import fsum

from ai.evaluation.assessment import Assessment
from ai.evaluation.attack_odds import Gauge, chance_to
from ai.evaluation.sights import menace
from ai.tactics.offence import landing
from ai.tactics.registry import rider, scorer, tactic
from ai.variants.sized_blasts import danger, shield_worth
from game.combat.engine.bout import Bout
from game.combat.fighter.checks import pool_of
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.move import Move
from game.combat.model.questions import TURN
from game.fighters.stat_names import Stat
from game.rules.decisions import Advice, Choice
from game.rules.odds import at_least, beats, distribution
from game.rules.parts import Part
from game.variants.martial_styles.ids import MartialStat
from game.variants.martial_styles.manoeuvres import block_part, figures
from game.variants.martial_styles.tables import Manoeuvre, learned, phys_dice, terms_of

_POUNCE = 0.3
"""What each later attack of the turn gains against a prone target, as a share of a turn's damage."""
_OPENING = 0.15


def _stolen(look: Assessment, me: Combatant, foe: Combatant, actions: int) -> float:
    return (menace(look.bout, foe, me) - menace(look.bout, foe, me, actions)) * look.life_price


def _floored(look: Assessment, me: Combatant, foe: Combatant, after: int) -> float:
    """The worth of a foe knocked prone, once this many more manoeuvres have been spent on it."""
    ki = look.ki_to_spend(me) - after * terms_of(look.bout.rules).manoeuvre_ki
    blows = max(0, min(me.actions_left - after, ki // 3))
    return blows * _POUNCE * look.output + _stolen(look, me, foe, 1)


def _best_dice(me: Combatant, kind: str) -> int:
    return max((phys_dice(each, me.loadout.rules) for each in learned(me, kind)), default=0)


def _grab(look: Assessment, me: Combatant, foe: Combatant, grab: Manoeuvre, blow: Gauge) -> float:
    """To throw at once, or else to end the turn on, so that the foe spends its own in breaking out."""
    price = terms_of(look.bout.rules).manoeuvre_ki
    if learned(me, "throw") and me.actions_left > 1 and look.ki_to_spend(me) >= 2 * price:
        return min(0.9, blow.hit + 0.15) * (_floored(look, me, foe, 2) + _POUNCE * look.output / 2)
    if me.actions_left > 1 and look.ki_to_spend(me) >= 2 * price:
        return 0.0
    hold = pool_of(me, Stat.GRAPPLE, Part("grip", phys_dice(grab, look.bout.rules)))[0]
    escapes = beats(pool_of(foe, Stat.GRAPPLE, Part("escape", _best_dice(foe, "escape")))[0], hold)
    return _stolen(look, me, foe, min(foe.stats.actions, round(1 / max(0.1, escapes))))


def _shove(look: Assessment, me: Combatant, foe: Combatant, shove: Manoeuvre) -> float:
    squares, payoff = landing(look, me, foe)
    mine = pool_of(me, Stat.GRAPPLE, Part("shove", phys_dice(shove, look.bout.rules)))[0]
    theirs = distribution(pool_of(foe, Stat.GRAPPLE, Part("root", _best_dice(foe, "block")))[0])
    return payoff * fsum(chance * at_least(mine, held + squares) for held, chance in enumerate(theirs))


@rider("manoeuvre")
def _besides_damage(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    manoeuvre = figures(move.effects[0].id, look.bout.rules)
    if manoeuvre.kind == "grab":
        worth = _grab(look, me, foe, manoeuvre, blow)
    elif manoeuvre.kind == "shove":
        worth = _shove(look, me, foe, manoeuvre)
    elif move.stats[MartialStat.FELLS] and not foe.has(Condition.PRONE) and not foe.sheet.is_squad:
        worth = (1 - chance_to(foe, Stat.FOOTING, 2)) * 0.8 * _floored(look, me, foe, 1)
    else:
        return 0.0
    return blow.hit * worth * look.temperament.guile / 100


@tactic("martial-styles")
def _throw(view: Bout) -> Advice | None:
    me = view.decider
    if me.holding >= 0 and view.question.kind == TURN:
        for throw in learned(me, "throw"):
            choice = Choice("manoeuvre", throw.id, view.fighters[me.holding].name)
            if not view.refusal(choice):
                return Advice(choice, f"You have the hold: put {choice.target} on the ground.")
    return None


@scorer("block")
def _block(view: Bout, choice: Choice) -> tuple[float, str]:
    attack = view.attacks[-1]
    blocked = attack.clone()
    blocked.guard += (block_part(view.decider, choice.name),)
    opens = figures(choice.name, view.rules).opens
    return (danger(view, attack) - danger(view, blocked)) * (1 + _OPENING * opens), "A block costs no Ki."


@scorer("deflection-field")
def _raise_field(view: Bout, choice: Choice) -> tuple[float, str]:
    return shield_worth(view, choice), "It will stop more than it costs."
