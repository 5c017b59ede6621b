"""Declaring an attack: what it costs, what it reaches and whom it provokes."""

from game.combat.battleground.positions import beside, counters_against, end_of_dash
from game.combat.fighter.conditions import lose, lose_charges
from game.combat.fighter.meters import pay, priced, unaffordable
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Attacked
from game.combat.model.grid import distance
from game.combat.model.move import Move
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import Ask, Commit, Dash, FinishAttack, Step, ask
from game.combat.model.tallies import USES
from game.fighters.stat_names import FAMILY_STATS
from game.rules.decisions import Choice


def base_cost(me: Combatant, move: Move) -> int:
    """After merits, without bought modifiers or heat."""
    family = FAMILY_STATS.get(move.family)
    change = me.profile.figures[family.cost] if move.ki and family else 0
    return max(1, move.ki + change) if change else move.ki


def attack_cost(me: Combatant, move: Move) -> int:
    """What counts against Influx."""
    return priced(me, base_cost(me, move) + move.bought)


def uses_left(me: Combatant, move: Move) -> int:
    """For a move with Limited Use."""
    return move.stats.uses - me.count(USES.of(move.name))


def is_used_up(me: Combatant, move: Move) -> bool:
    return move.technique is not None and move.stats.uses > 0 and uses_left(me, move) <= 0


def cannot_pay(me: Combatant, move: Move) -> str | None:
    if is_used_up(me, move):
        return "no uses left"
    if move.rush and not me.rushes:
        return "no Dragon Rush left"
    return unaffordable(me, attack_cost(me, move), move.ki_drain)


def pay_for(me: Combatant, move: Move) -> int:
    """Returns the Ki taken."""
    cost = attack_cost(me, move)
    pay(me, cost, move.ki_drain)
    me.rushes -= bool(move.rush)
    if move.technique:
        me.add(USES.of(move.name))
        me.show(move.name)
    return cost + move.ki_drain


def too_close_to_blast(bout: BoutState, me: Combatant) -> str | None:
    pressed = me.stats.no_melee_blasts and any(map(me.in_melee_with, bout.enemies(me)))
    return "no blasts in hand-to-hand combat" if pressed else None


def out_of_reach(bout: BoutState, me: Combatant, target: Combatant, move: Move) -> str | None:
    if move.family == "energy":
        if move.stats.short_range:
            return None if me.in_melee_with(target) else "only reaches the next square"
        return too_close_to_blast(bout, me)
    apart = distance(me.square, target.square)
    if longest := move.stats.charges_in:
        if me.in_melee_with(target):
            return "needs a run-up"
        if me.stats.grounded and not me.airborne:
            return "cannot run"
        if apart > longest:
            return "too far to dash"
        if not bout.in_view(me, target):
            return "cannot see the target"
        if apart <= 1 or end_of_dash(bout, me, target, longest):
            return None
        return "no clear run to the target" if beside(bout, target, me) else "no room beside the target"
    if me.airborne != target.airborne:
        return "the target is in the air" if target.airborne else "the target is on the ground"
    if apart > me.stats.reach:
        return "out of reach"
    return (
        None
        if apart <= 1 or me.airborne or bout.field.in_sight(me.square, target.square)
        else "the way is blocked"
    )


def charges_behind(me: Combatant, choice: Choice) -> int:
    """A charge only backs the attack that it was gathered for."""
    return me.charges if me.charges and choice.verb in ("blast", "use") and choice.name == me.charging else 0


def prepare(me: Combatant, target: Combatant, choice: Choice, how: str = "action") -> Attack:
    """The attack as it would be declared now. Changes nothing."""
    plain = me.holding == target.index
    return Attack(me.index, target.index, choice, how, charges_behind(me, choice), plain)


def declare(bout: BoutState, attack: Attack) -> Move:
    """Pay for the attack and announce it."""
    me, target, choice = bout.fighters[attack.by], bout.fighters[attack.at], attack.choice
    move = me.loadout.move(choice)
    ki = pay_for(me, move)
    bout.events.append(
        Attacked(
            me.name,
            target.name,
            choice.verb,
            move.name,
            move.family,
            ki,
            choice.extras,
            attack.how,
            attack.charges,
        )
    )
    lose_charges(bout, me, me.charges, released=attack.charges > 0)
    if attack.how in ("action", "held"):
        answer_threat(bout, me)
    return move


def answer_threat(bout: BoutState, me: Combatant) -> None:
    """An ordinary Threat draws one attack action (p.39)."""
    if me.has(Condition.THREATENED):
        lose(bout, me, Condition.THREATENED)
        me.forced_target = -1


def provoked(bout: BoutState, attack: Attack, move: Move) -> list[Ask]:
    """Shooting, dashing or stretching from inside melee invites counters (p.81); a counter never does.

    A Blitz also invites its target's (p.94).
    """
    me = bout.fighters[attack.by]
    if attack.how not in ("action", "held") or move.stats.no_counter:
        return []
    if move.family == "energy" or not me.in_melee_with(bout.fighters[attack.at]):
        counters = counters_against(bout, me, move.stats.short_range)
        return counters + [ask(attack.at, DecisionKind.COUNTER, me.index)] * move.stats.provokes_target
    return []


def launch(bout: BoutState, attack: Attack) -> None:
    move = declare(bout, attack)
    bout.attacks.append(attack)
    counters = provoked(bout, attack, move)
    steps: list[Step] = [*counters]
    if move.stats.charges_in:
        # Those left behind strike before the dash, and its target after it.
        steps.insert(sum(each.question.who != attack.at for each in counters), Dash())
    # Each step pushes the next, so a miss simply stops.
    bout.push(*steps, Commit(), FinishAttack())
