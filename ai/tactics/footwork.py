"""Where to stand: closing in, backing off, cover, flight, the ring's edge and the closing field."""

from collections.abc import Iterator

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import chance_to
from ai.evaluation.sights import Sights, is_plain_duel
from ai.tactics.offence import Offence
from ai.tactics.power import legal
from game.combat.actions.movement import FEINT_DC, Movement
from game.combat.battleground.positions import FLY_BACK_DC
from game.combat.engine.action import ACTIONS
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.grid import distance
from game.combat.model.questions import TURN
from game.combat.model.tallies import INSIGHT
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice

_EDGE_RISK = (0.12, 0.04)
"""A guess at the chance, each turn, of being knocked over the edge from beside it and from one square in."""


def moved(look: Assessment, me: Combatant, choice: Choice) -> Combatant | None:
    """The fighter after a move, or None if it cannot be made."""
    action = ACTIONS[TURN][choice.verb]
    if not me.actions_left or action.barred(look.bout, me) or action.refusal(look.bout, me, choice):
        return None
    twin = me.clone()
    twin.actions_left -= 1
    twin.acted = True
    if isinstance(action, Movement):
        twin.square, steps = action.destination(look.bout, me, choice)
        twin.moved += steps
    else:
        twin.airborne = not me.airborne
    return twin


def way_in(look: Assessment, me: Combatant) -> tuple[Choice, Combatant] | None:
    """The first move toward melee, and the fighter once it has got as near as this turn allows."""
    foe = look.foe
    if me.in_melee_with(foe) or (foe.airborne and not me.stats.flight):
        return None
    moves = [Choice("approach", "", foe.name)] if distance(me.square, foe.square) > 1 else []
    if me.airborne != foe.airborne:
        moves.insert(len(moves) if me.airborne else 0, Choice("land" if me.airborne else "fly"))
    there = None
    for choice in moves:
        if not (further := moved(look, there or me, choice)):
            break
        there = further
    return (moves[0], there) if there else None


def exposure(look: Assessment, me: Combatant) -> float:
    """What it costs to end the turn on this square, apart from the enemies' attacks."""
    bout = look.bout
    dials, depth = bout.rules.dials, bout.field.depth[me.square]
    if bout.margin:
        toll = me.max_life * dials.closing_damage / 100 * look.life_price
        return toll if depth < bout.margin else 0.1 * toll if depth == bout.margin else 0.0
    if bout.has_ring_outs and depth < len(_EDGE_RISK) and not me.airborne:
        falls = 1 - chance_to(me, Stat.FLY_BACK, FLY_BACK_DC) if me.stats.flight else 1.0
        return _EDGE_RISK[depth] * falls * me.life * look.life_price
    return 0.0


def closing_in(look: Assessment, me: Combatant) -> Idea | None:
    if me.in_melee_with(look.foe) or not (
        2 * me.stats.physical_attack > me.stats.energy_attack or look.brawling
    ):
        return None
    if not (way := way_in(look, me)):
        return None
    choice, there = way
    worth = exposure(look, me) - exposure(look, there) - look.counter_risk(me)
    if look.brawling:
        # Nearer is better for next turn too, and it keeps two fighters from waiting each other out.
        worth += 0.1 * look.output
    elif not there.in_melee_with(look.foe):
        return None
    else:
        worth -= 0.15 * look.output * look.temperament.distance / 100
    worth += Offence(look, there).worth()
    return Idea(worth, choice, f"Your best attacks need {look.foe.name} within reach.")


def parting_moves(look: Assessment) -> Iterator[Idea]:
    """For when the turn's attacks are over."""
    bout, me, foe = look.bout, look.me, look.foe
    here = exposure(look, me)
    reasons = (
        {"centre": "Get inside the closing field." if bout.margin else "Get away from the edge."}
        if here
        else {}
    )
    goal = bout.stage.goal
    hiding = goal and goal.team == me.team and (goal.survive or goal.protect == me.name)
    # Distance is no help against shots.
    is_chased = not is_plain_duel(bout) or look.prefers_melee(look.usual_foe, look.usual_me)
    if hiding or (is_chased and not look.brawling):
        reasons["retreat"] = f"Make {foe.name} spend actions to reach you."
        if not me.airborne:
            reasons["fly"] = f"{foe.name} will have trouble following you into the air."
        if bout.field.has_cover:
            reasons["take-cover"] = "Cover adds to your Defense against energy."
    danger = look.danger(me) if reasons else 0.0
    for verb, reason in reasons.items():
        choice = Choice(verb)
        if there := moved(look, me, choice):
            risk = 0.0 if there.in_melee_with(foe) else look.counter_risk(me)
            if risk:
                choice, risk = choice.plus("feint"), risk * (1 - chance_to(me, Stat.FEINT, FEINT_DC))
            safer = (danger - look.danger(there)) * look.temperament.distance / 100
            yield Idea(safer + here - exposure(look, there) - risk - 0.2, choice, reason)


def _hide_and_seek(look: Assessment) -> Iterator[Idea]:
    """Combat Advantage is worth about a quarter of the one attack that has it."""
    bout, me, foe = look.bout, look.me, look.foe
    hide, spot = Choice("hide"), Choice("spot", "", foe.name)
    if bout.cover(me, foe) and not look.brawling and not bout.refusal(hide):
        chance = ACTIONS[TURN][hide.verb].success_chance(bout, me, hide) or 0.0
        worth = chance * 0.25 * look.output / me.stats.actions * look.temperament.guile / 100
        yield Idea(worth, hide, f"From hiding, your next shot at {foe.name} has Combat Advantage.")
    if foe.has(Condition.HIDDEN) and not bout.refusal(spot):
        chance = ACTIONS[TURN][spot.verb].success_chance(bout, me, spot) or 0.0
        worth = chance * 0.25 * look.peril / foe.stats.actions * look.life_price
        yield Idea(worth, spot, f"Find {foe.name} before a shot comes out of hiding.")


def spare_actions(look: Assessment) -> Iterator[Idea]:
    """Small uses for an action that has nothing better to do."""
    bout, me, foe = look.bout, look.me, look.foe
    if not (me.trigger or me.in_melee_with(foe)) and look.prefers_melee(look.usual_foe, look.usual_me):
        # Influx comes back with the new round, which starts before a foe that has already acted moves again.
        ki = min(me.ki, me.influx_left if foe.actions_left else me.stats.influx)
        strokes, sway = Sights(bout, me, foe).strokes()
        blows = [each.damage * sway - each.ki * look.ki_price for each in strokes if each.ki <= ki]
        worth = 0.5 * max(blows, default=0.0) * look.temperament.guile / 100
        yield Idea(worth, Choice("hold", "approach"), f"{foe.name} has to come to you: have a blow ready.")
    if bout.field.has_cover:
        yield from _hide_and_seek(look)
    if me.actions_left == 1 and bout.round <= 1 and not (foe.shown or me.count(INSIGHT.of(foe.index))):
        yield Idea(
            0.1, Choice("sense", "", foe.name), f"Use the spare action to read {foe.name}'s techniques."
        )
    if len(bout.fighters) > 2 and (allies := bout.allies(me)):
        goal = bout.stage.goal
        if goal and goal.protect in [ally.name for ally in allies]:
            for choice in legal(bout, "threaten"):
                if bout[choice.target].forced_target < 0:
                    yield Idea(0.25 * look.peril, choice, f"Draw the attack away from {goal.protect}.")
        for ally in allies:
            if ally.bleeds or ally.held_by >= 0:
                yield Idea(0.3, Choice("aid", "", ally.name), f"{ally.name} has a hard check coming.")
            if ally.ki < 2 <= ally.max_ki and me.ki == me.max_ki:
                yield Idea(0.2, Choice("transfer", "", ally.name), f"{ally.name} has no Ki left.")
