"""Weighs everything that a fighter could do next on its turn."""

from collections.abc import Iterator

from ai.evaluation.assessment import Assessment, Idea, upkeep
from ai.evaluation.attack_odds import rid_of, suffering, supposing
from ai.evaluation.sights import is_on_guard, sway
from ai.tactics import footwork, grapples, modifiers, power
from ai.tactics.offence import Offence
from ai.tactics.registry import SCORERS
from game.combat.actions.stances import CHARGE_STANCE
from game.combat.engine.action import FULL_TURN
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.rounds.turns import ki_flow
from game.rules.decisions import Choice
from game.rules.portable import exp

END = Choice("end")
_NOTHING = Idea(0.0, END, "Nothing else is worth its Ki this turn.")
_WORTH_THE_BOTHER = 0.25
_GUARDED_SHARE = 0.1
"""What is left of a turn's attacks when their pools are capped."""
_FOE_PRESSES = 0.75
"""A foe that can see the stance may rest instead of attacking into it, and pays Ki if it does attack."""


def weigh_turn(look: Assessment) -> list[Idea]:
    """Best first. Not all of them need be legal."""
    me = look.me
    offence = Offence(look, me)
    attacks = offence.ideas()
    ideas = [_NOTHING, *attacks, *modifiers.decisive(offence)]
    if closing := footwork.closing_in(look, me):
        ideas.append(closing)
    ideas += grapples.trip(look, offence)
    ideas += power.gathering(look, offence)
    ideas += power.repairs(look, offence.rest, offence.ki)
    if me.actions_left == 1 or max(ideas).worth <= _WORTH_THE_BOTHER:
        ideas += grapples.grab(look, offence.ki)
        ideas += footwork.parting_moves(look)
        ideas += footwork.spare_actions(look)
        ideas += power.steadying(look)
    if look.bout.rules.variants:
        ideas += _taught(look, offence)
    if not me.spent:
        ideas += power.transformations(look, offence)
        ideas += power.auras(look)
    if not me.acted:
        ideas += _turn_openers(look, max(ideas).worth, offence, closing.worth if closing else 0.0)
    if (best := max(ideas)) in attacks:
        ideas += modifiers.polished(offence, attacks.index(best))
    return sorted(ideas, reverse=True)


def _taught(look: Assessment, offence: Offence) -> Iterator[Idea]:
    bout = look.bout
    for action in bout.actions():
        for choice in bout.options_of(action) if action.verb in SCORERS else ():
            if (score := SCORERS[action.verb](bout, choice)) and score[0] > 0:
                cost = action.cost(bout, look.me, choice)
                rest = 0.0 if cost == FULL_TURN else offence.rest(cost) if cost else offence.worth()
                yield Idea(score[0] + rest, choice, score[1])


def _turn_openers(look: Assessment, best: float, offence: Offence, closing: float) -> Iterator[Idea]:
    """What only the start of a turn allows. `best` is the worth of the best ordinary action."""
    bout, me = look.bout, look.me
    rested = power.refreshing(look, me)
    yield Idea(rested, Choice("refresh"), "Getting Ki back is worth more than this turn's attacks.")
    for idea in power.lettings_go(look) if me.ki < me.stats.influx + upkeep(me) else ():
        if idea.worth > 0:
            yield idea._replace(worth=max(best, rested) + idea.worth)
    if rested > best and "expertise" in me.profile.permits.granted:
        for choice in power.legal(bout, "expertise")[-1:]:
            yield Idea(rested + 1, choice, "With no attack to make, put the dice on guard.")

    stances = power.legal(bout, "stance")
    charges = [idea for idea in power.charges(look) if idea.worth > best / 2]
    if not (stances or charges):
        return
    now = _standing(look, me, max(best, rested))
    if charges:
        charged = _standing(look, suffering(me, Condition.CHARGING, stance=CHARGE_STANCE), 0.0)
        yield from (idea._replace(worth=idea.worth + charged - now) for idea in charges)
    # Stances are compared on attacks alone; whatever else this turn might add is the same in each.
    plain = max(offence.worth(), closing)
    extra, unguarded = max(0.0, best - plain), None
    for choice in stances:
        if choice.name == CHARGE_STANCE:
            yield from _ready_to_clash(look, choice, max(best, rested))
            continue
        posed = supposing(rid_of(me, Condition.CHARGING) if me.charges else me, stance=choice.name)
        posed.charges = 0
        cost = bout.rules.dials.stance_actions
        posed.actions_left -= cost
        if is_on_guard(posed):
            fight = _GUARDED_SHARE * plain
        else:
            # One plan for the turn does for every stance that can attack.
            if not unguarded:
                is_same_turn = not (cost or me.charges or is_on_guard(me))
                unguarded = (offence, closing) if is_same_turn else _fighting(look, posed)
            change = sway(posed, look.foe) / sway(unguarded[0].me, look.foe)
            fight = max(unguarded[0].swayed(change), unguarded[1] * change) + extra
        turn = fight if cost else max(fight, rested)
        worth = turn + _standing(look, posed, turn) - now - _WORTH_THE_BOTHER
        yield Idea(worth, choice, _stance_reason(look, posed, rested > fight))


def _fighting(look: Assessment, me: Combatant) -> tuple[Offence, float]:
    """The attacks from where it stands, and the worth of closing in first."""
    closing = footwork.closing_in(look, me)
    return Offence(look, me), closing.worth if closing else 0.0


def _standing(look: Assessment, me: Combatant, dealt: float) -> float:
    """The worth of waiting for the next turn in this stance, after a turn worth `dealt`."""
    danger = look.danger(me)
    danger *= _FOE_PRESSES * (1 + _chance_of_reaching(danger / look.life_price, me.life))
    if look.duelling:
        danger *= 1 - _chance_of_reaching(dealt, look.foe.life)
    flow = min(ki_flow(look.bout, me), me.max_ki - me.ki + upkeep(me) + me.influx_left // 2)
    return flow * look.ki_price - danger


def _chance_of_reaching(damage: float, life: int) -> float:
    """Roughly, that a turn with this mean deals `life` or more."""
    return 1 / (1 + exp(min(30.0, (life - damage) / (0.3 * damage + 1))))


def _ready_to_clash(look: Assessment, choice: Choice, best: float) -> Iterator[Idea]:
    """A clash is an even chance to turn the foe's charged attack into one's own."""
    me, foe = look.me, look.foe
    if foe.charges and me.ki >= 8:
        posed = supposing(me, stance=choice.name)
        posed.spent += 4 * bool(foe.actions_left)
        posed.actions_left -= look.bout.rules.dials.stance_actions
        offence, closing = _fighting(look, posed)
        turn = max(offence.worth(), closing)
        worth = turn + _standing(look, posed, turn) - _standing(look, me, best) + 0.25 * look.danger(posed)
        yield Idea(worth, choice, f"From this stance you can meet {foe.name}'s charged attack in a clash.")


def _stance_reason(look: Assessment, posed: Combatant, resting: bool) -> str:
    foe = look.foe
    if look.danger(posed) >= look.danger(look.me):
        return f"You stand to deal more in this stance than {foe.name} can make you pay."
    if foe.charges:
        return f"{foe.name} is holding a charge: be ready for it."
    if resting:
        return "Cover up while you get your Ki back."
    return f"{foe.name} can hit hard next turn, and this stance gives less away."
