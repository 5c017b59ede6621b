"""The turn order. A phase renews what a book round does; upkeep and fatigue stay once a round."""

from attrs import frozen

from game.combat.engine.agenda import Step, fighter_step, step
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.rounds.rounds import refill
from game.combat.rounds.turns import SCHEDULERS, Scheduler, take_turn, wind_down
from game.rules.decisions import Event

PHASES = 4
MOST_ACTIONS = 4


@frozen
class PhaseBegan(Event):
    phase: int
    order: tuple[str, ...]
    actions: tuple[int, ...]
    shares: str
    """The two, side by side, for the announcer."""


class PhaseScheduler(Scheduler):
    def plan_round(self, bout: Bout) -> list[Step]:
        return [*(_open_phase(amount=n) for n in range(1, PHASES + 1)), *map(wind_down, bout.order)]

    def effect_phase(self, bout: Bout, me: Combatant) -> list[Step]:
        me.tally["phases:began-with"] = me.actions_left
        if me.tally.get("phases:kept-up") == bout.round:
            return []
        me.tally["phases:kept-up"] = bout.round
        return super().effect_phase(bout, me)

    def keeps_turn(self, bout: Bout, me: Combatant) -> bool:
        """Any action that is not free passes the turn."""
        return me.actions_left == me.count("phases:began-with") or me.stats["keeps_turn"] > 0

    def end_phase(self, bout: Bout, me: Combatant) -> list[Step]:
        return []


SCHEDULERS["phases"] = PhaseScheduler()


def _roll_actions(bout: Bout) -> int:
    """A d4 made from a d10: 5 to 8 count as 1 to 4, and 9 and 10 are thrown again."""
    while (face := bout.dice.die("actions")) > 2 * MOST_ACTIONS:
        pass
    return (face - 1) % MOST_ACTIONS + 1


@step("phases-open")
def _open_phase(bout: Bout, todo: Step) -> None:
    fighters = [bout.fighters[index] for index in bout.order if bout.fighters[index].standing]
    if not bout.stage.order:
        fighters.sort(key=lambda _: bout.dice.chance())
    for fighter in fighters:
        refill(fighter)
        lost_to_injuries = max(0, fighter.loadout.bare.stats["actions"] - fighter.stats["actions"])
        fighter.actions_left = max(1, _roll_actions(bout) - lost_to_injuries)
        fighter.tally["phases:phase"] = todo.amount
    bout.order = tuple(fighter.index for fighter in fighters)
    names, actions = tuple(f.name for f in fighters), tuple(f.actions_left for f in fighters)
    shares = ", ".join(f"{name} {count}" for name, count in zip(names, actions, strict=True))
    bout.events.append(PhaseBegan(todo.amount, names, actions, shares))
    bout.push(_go_round())


@step("phases-go-round")
def _go_round(bout: Bout, todo: Step) -> None:
    """One action each, for as long as anyone has some left."""
    if any(fighter.actions_left for fighter in bout.standing()):
        bout.push(*map(_one_action, bout.order), todo)


@fighter_step("phases-one-action")
def _one_action(bout: Bout, me: Combatant, todo: Step) -> None:
    if me.actions_left:
        bout.push(take_turn(me.index))
