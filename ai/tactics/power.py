"""Ways of growing stronger or lasting longer: forms, auras, charges, Ki, and mending."""

from collections.abc import Callable, Iterator
from math import ceil, fsum

from ai.evaluation.assessment import Assessment, Idea, ki_floor, stamina, surge_in_hand, upkeep
from ai.evaluation.attack_odds import chance_to, rid_of, supposing
from ai.evaluation.sights import Sights
from ai.tactics.offence import Offence, boosted, odds_of_boosting
from game.combat.actions.items import restores
from game.combat.actions.power import REGENERATION_KI, REGENERATION_LIFE, refresh_ki
from game.combat.actions.stances import charge_cost, charge_gain, firing
from game.combat.attack.gear_damage import without_one
from game.combat.attack.launch import attack_cost
from game.combat.engine.action import ACTIONS, FULL_TURN
from game.combat.engine.bout import Bout
from game.combat.fighter.boost_and_drain import boost_room
from game.combat.fighter.checks import pool_of, rush_part
from game.combat.fighter.conditions import injuries
from game.combat.fighter.forms import forms_after
from game.combat.fighter.meters import pay, priced
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.loadout import BookShift
from game.combat.model.questions import TURN
from game.combat.model.tallies import Tally
from game.combat.rounds.turns import ki_flow
from game.fighters.stat_names import Stat
from game.fighters.tables import GEAR
from game.rules.decisions import Choice
from game.rules.odds import at_least
from game.rules.percentages import percent
from game.rules.portable import raised

Rest = Callable[[int, int], float]
"""What the rest of the turn is worth, once so many actions and so much Ki are spent."""
_DEALT_SHARE = 0.8
"""Of what a form gains on a turn. The rest is damage that is not taken."""


def legal(bout: Bout, verb: str) -> list[Choice]:
    action = ACTIONS[TURN][verb]
    return bout.options_of(action) if action in bout.actions() else []


def _edge(look: Assessment, me: Combatant) -> float:
    """What each later turn is worth to a fighter in this shape: damage dealt, less damage taken."""
    bout, foe = look.bout, look.usual_foe
    turns = max(2.0, look.turns)
    edge = stamina(bout, me, foe, turns) - look.life_price * stamina(bout, foe, me, turns)
    if thorns := me.stats.aura_damage + me.stats.aura_bleeding:
        pricked = 1 - chance_to(foe, Stat.SAVE, max(1, me.stats.save_dc))
        edge += 1.5 * thorns * pricked * look.prefers_melee(foe, me)
    if me.active.aura:
        aura = me.loadout.move(Choice("use", me.active.aura))
        if boost_room(me, aura) > 0:
            edge -= look.life_price * odds_of_boosting(me, aura)[1]
        edge -= look.life_price * (
            2 * me.stats.backblast + 7 * bool(aura.technique and aura.technique.drains)
        )
    return edge


def lasting_gain(look: Assessment, ki: int = 0, **active: object) -> float:
    """What a lasting change, bought for `ki`, adds to each later turn."""
    changed = supposing(look.usual_me, **active)
    before = look.usual_me.clone()
    changed.ki = before.ki = max(0, before.ki - ki)
    return _edge(look, changed) - _edge(look, before)


def _after(look: Assessment, choice: Choice, ki: int, **active: object) -> Combatant:
    me = supposing(look.me, **active)
    cost = ACTIONS[TURN][choice.verb].cost(look.bout, look.me, choice)
    me.actions_left = 0 if cost == FULL_TURN else me.actions_left - cost
    me.acted = True
    pay(me, ki)
    return me


def _can_keep_up(look: Assessment, me: Combatant) -> bool:
    """Two turns of upkeep, with something left to attack with."""
    spare = me.ki - ki_floor(me)
    return (
        spare >= 0 and spare + surge_in_hand(me) + 2 * (ki_flow(look.bout, look.usual_me) - upkeep(me)) >= 4
    )


def _transformed(look: Assessment, choice: Choice) -> tuple[Combatant, int]:
    """The fighter as it would stand, and the Ki that it would have paid."""
    ki = priced(look.me, look.me.loadout.forms[choice.name].ki)
    return _after(look, choice, ki, forms=forms_after(look.me, choice.name)), ki


def can_keep_form(look: Assessment, choice: Choice) -> bool:
    return _can_keep_up(look, _transformed(look, choice)[0])


def transformations(look: Assessment, offence: Offence) -> Iterator[Idea]:
    bout, me = look.bout, look.me
    for choice in legal(bout, "transform") if me.loadout.forms and look.turns > 1 else ():
        mastery = me.loadout.forms[choice.name]
        changed, ki = _transformed(look, choice)
        form, forms = mastery.form, changed.active.forms
        if not _can_keep_up(look, changed) or (gain := lasting_gain(look, ki, forms=forms)) <= 0:
            continue
        tests = 1.0 if bout.rules.dials.stress_every_turn else min(1.0, 4 * look.peril / me.max_life)
        holds = raised(chance_to(me, Stat.STRESS, mastery.stress), tests)
        if form.enrage:
            gain *= 1 - (1 - chance_to(me, Stat.ENRAGE, form.enrage)) * (1.5 if bout.allies(me) else 0.3)
        later = fsum(raised(holds, n) * min(1.0, look.turns - n) for n in range(1, ceil(look.turns)))
        worth = gain * look.growth * later * look.temperament.flair / 100 - ki * look.ki_price * (2 - holds)
        reason = f"{form.name} should repay its upkeep, by about {gain:.0f} damage a turn."
        stronger = 1 + min(1.0, _DEALT_SHARE * gain / look.output)
        yield Idea(
            worth + offence.swayed(stronger, me.actions_left - changed.actions_left, ki), choice, reason
        )


def auras(look: Assessment) -> Iterator[Idea]:
    for idea, changed in aura_gains(look):
        yield idea._replace(worth=idea.worth + Offence(look, changed).worth())


def aura_gains(look: Assessment) -> Iterator[tuple[Idea, Combatant]]:
    """Each without the rest of the turn, and with the fighter as it would then stand."""
    me = look.me
    for name, family in me.loadout.families.items():
        if family == "aura" and not me.active.aura and not look.bout.refusal(choice := Choice("use", name)):
            move = me.loadout.move(choice)
            ki = attack_cost(me, move)
            changed = _after(look, choice, ki, aura=name)
            shifts = boosted(me, move, BookShift.AURA_BOOST).active.shifts
            if _can_keep_up(look, changed) and (gain := lasting_gain(look, ki, aura=name, shifts=shifts)) > 0:
                worth = gain * (look.turns - 1) * look.temperament.flair / 100
                worth -= (ki + move.ki_drain) * look.ki_price + move.life_drain * look.life_price
                reason = f"{name} should repay its upkeep, by about {gain:.0f} damage a turn."
                yield Idea(worth, choice, reason), changed


def lettings_go(look: Assessment) -> Iterator[Idea]:
    """Free actions that end an upkeep. Each worth is its own, without the rest of the turn."""
    me = look.me
    if look.turns < 2:
        return
    for key in me.active.forms:
        gain = lasting_gain(look, forms=tuple(other for other in me.active.forms if other != key))
        reason = f"{me.loadout.forms[key].form.name} now costs more Ki than it is worth."
        yield Idea(gain - 0.25 * look.output, Choice("revert", key), reason)
    if me.active.aura:
        shifts = tuple(shift for shift in me.active.shifts if shift.id != BookShift.AURA_BOOST)
        gain = lasting_gain(look, aura="", shifts=shifts) - 0.1 * look.output
        yield Idea(gain, Choice("drop-aura"), f"{me.active.aura} now costs more than it is worth.")


def charges(look: Assessment) -> Iterator[Idea]:
    bout, me, foe = look.bout, look.me, look.usual_foe
    if look.turns < 1.6 or not (choices := legal(bout, "charge")):
        return
    flow = ki_flow(bout, look.usual_me) - upkeep(me)
    steps = me.charges + charge_gain(bout, me)
    slips = 1 - chance_to(me, Stat.CONCENTRATION, bout.rules.dials.concentration_dc or 3)
    kept = steps * (1 - slips * min(0.9, 1.5 / steps))
    sights = Sights(bout, look.usual_me, foe)
    for choice in choices:
        shot = firing(choice.name)
        move = me.loadout.move(shot)
        price, cost = charge_cost(bout, me, move), attack_cost(me, move)
        if cost > me.stats.influx or cost + move.ki_drain > me.ki - price + flow:
            continue
        plain = sights.gauge(Attack(me.index, foe.index, shot))
        full = sights.gauge(Attack(me.index, foe.index, shot, charges=steps))
        burst = plain.mean + (full.mean + full.maims * look.peril - plain.mean) * kept / steps
        worth = (burst * look.temperament.flair / 100) - max(plain.mean, cost * look.ki_price)
        # The foe sees it coming, and may go on guard; waiting again puts off the charge in hand.
        worth = worth * look.growth * (0.5 if me.charges else 0.8) - price * look.ki_price
        yield Idea(worth, choice, f"Fully held, {move.name} would hit far harder next turn.")


def refreshing(look: Assessment, me: Combatant) -> float:
    """The worth of a turn spent on Refresh."""
    ki = min(refresh_ki(look.bout, me), me.max_ki - me.ki)
    life = min(me.stats.refresh_life, me.max_life - me.life)
    return ki * look.ki_price + life * look.life_price / 2 + 0.1 * look.output * bool(me.fatigue_penalty)


def gathering(look: Assessment, offence: Offence) -> Iterator[Idea]:
    """Surge and Power Up."""
    me = look.me
    if (room := me.max_ki - me.ki) and (surge := surge_in_hand(me)) and room >= min(surge, me.max_ki) * 0.6:
        rest = offence.rest(1)
        if offence.ki < me.influx_left and me.actions_left > 1:
            flush = _after(look, Choice("surge"), 0)
            flush.ki += min(surge, room)
            rest = Offence(look, flush).worth()
        worth = 0.3 * look.ki_price * (min(surge, room) - 2 * max(0, min(surge, me.max_ki) - room))
        yield Idea(
            rest + worth, Choice("surge"), f"Surge brings back about {min(surge, room)} Ki for one action."
        )
    if me.ki > me.influx_left and me.count(Tally.POWER_UPS) < me.stats.accumulation and me.actions_left > 1:
        more = min(me.stats.power_up + me.stats.empower, me.ki - me.influx_left - upkeep(me) - ki_floor(me))
        if more > 0 and (gain := offence.rest(1, -more) - offence.rest(1)) > 0:
            worth = offence.rest(1) + 1.3 * gain - look.counter_risk(me)
            yield Idea(worth, Choice("power-up"), "You have more Ki than Influx lets you spend.")


def repairs(look: Assessment, rest_of_turn: Rest, ki_to_spend: int) -> Iterator[Idea]:
    bout, me = look.bout, look.me
    for bleed in me.bleeds:
        turns = min(look.turns - 0.5, bleed.ticks if bleed.ticks > 0 else look.turns)
        staunches = chance_to(me, Stat.SAVE, bleed.dc)
        # Failing now still leaves the later turns to try in.
        worth = staunches * bleed.damage * min(turns, 1 / max(0.3, staunches)) * look.life_price
        worth *= 4 if bleed.damage >= me.life else 1
        reason = f"{percent(staunches)} to stop losing {bleed.damage} Life a turn."
        yield Idea(rest_of_turn(1, 0) + worth, Choice("save", bleed.source), reason)
    if "regenerate" in me.profile.permits.granted and me.life < me.max_life:
        ki = priced(me, REGENERATION_KI)
        rest = rest_of_turn(1, ki) - ki * look.ki_price - look.counter_risk(me)
        if ki <= ki_to_spend:
            yield Idea(
                rest + REGENERATION_LIFE * look.life_price, Choice("regenerate"), "Turn spare Ki into Life."
            )
        for key in injuries(bout, me):
            gain = (_edge(look, rid_of(look.usual_me, key)) - _edge(look, look.usual_me) + 1) * (
                look.turns - 0.5
            )
            yield Idea(rest + gain, Choice("regenerate", key), "Regrow the injury before it costs you more.")
    if me.pack:
        yield from _items(look, rest_of_turn)
    # Weights pay XP only if they stay on, so they come off only in a fight that is going badly.
    if 2 * me.life < me.max_life:
        yield from _weights_off(look, rest_of_turn)


def _items(look: Assessment, rest_of_turn: Rest) -> Iterator[Idea]:
    """A consumable is gone for good, so it waits until it is needed and little of it would be wasted."""
    bout, me = look.bout, look.me
    for choice in legal(bout, "item") if 2 * me.life < me.max_life or 4 * me.ki < me.max_ki else ():
        item = bout.rules[GEAR][choice.name]
        life, ki = restores(item, me)
        whole = life * look.life_price + ki * look.ki_price
        used = min(life, me.max_life - me.life) * look.life_price + min(ki, me.max_ki - me.ki) * look.ki_price
        if used >= 0.6 * whole and me.life / look.peril < look.foe.life / look.output + 2:
            yield Idea(rest_of_turn(1, 0) + used, choice, f"Little of the {item.name} would be wasted now.")
    for choice in legal(bout, "equip") if me.active.weather else ():
        if bout.rules[GEAR][choice.name].modifiers.get(Stat.WEATHERPROOF):
            gain = lasting_gain(look, worn=(*me.active.worn, choice.name), weather=()) * (look.turns - 1)
            yield Idea(rest_of_turn(2, 0) + gain, choice, "It keeps the weather out.")


def _weights_off(look: Assessment, rest_of_turn: Rest) -> Iterator[Idea]:
    bout, me = look.bout, look.me
    for choice in legal(bout, "stow"):
        if (item := bout.rules[GEAR][choice.name]).kind == "weighted":
            gain = lasting_gain(look, worn=without_one(me.active.worn, choice.name)) * (look.turns - 1)
            yield Idea(rest_of_turn(2, 0) + gain, choice, f"Without the {item.name}, you fight better.")


def steadying(look: Assessment) -> Iterator[Idea]:
    """A Dragon Rush for the Stress check that is sure to open the next turn. A fall costs about a turn."""
    me = look.me
    if not (me.active.forms and me.rushes and look.bout.rules.dials.stress_every_turn and look.turns >= 2):
        return
    if dc := max(me.loadout.forms[key].stress for key in me.active.forms):
        rushed = pool_of(me, Stat.STRESS, rush_part(me, "check"))[0]
        better = at_least(rushed, dc) - chance_to(me, Stat.STRESS, dc)
        reason = f"A Dragon Rush adds {better:.0%} to your chance of holding the form."
        yield Idea(better * 2 * look.output - look.rush_price, Choice("rush", Stat.STRESS.value), reason)
