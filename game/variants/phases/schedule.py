"""The turn order. A phase renews what a book round does; upkeep and fatigue stay once a round."""

from attrs import frozen

from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.model.combatant import Combatant
from game.combat.model.events import PhaseBegan
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep, Step, TakeTurn, WindDown
from game.combat.rounds.rounds import refill
from game.combat.rounds.scheduler import SCHEDULERS, Scheduler
from game.variants.phases.ids import PhaseTally

PHASES = 4
MOST_ACTIONS = 4


class PhaseScheduler(Scheduler):
    def plan_round(self, bout: BoutState) -> list[Step]:
        return [*map(OpenPhase, range(1, PHASES + 1)), *map(WindDown, bout.order)]

    def effect_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        me.tally[PhaseTally.BEGAN_WITH] = me.actions_left
        if me.tally.get(PhaseTally.KEPT_UP) == bout.round:
            return []
        me.tally[PhaseTally.KEPT_UP] = bout.round
        return super().effect_phase(bout, me)

    def keeps_turn(self, bout: BoutState, me: Combatant) -> bool:
        """Any action that is not free passes the turn."""
        return me.actions_left == me.count(PhaseTally.BEGAN_WITH) or me.stats.keeps_turn > 0

    def end_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        return []


SCHEDULERS["phases"] = PhaseScheduler()


def _roll_actions(bout: BoutState) -> int:
    """A d4 made from a d10: 5 to 8 count as 1 to 4, and 9 and 10 are thrown again."""
    while (face := bout.dice.die("actions")) > 2 * MOST_ACTIONS:
        pass
    return (face - 1) % MOST_ACTIONS + 1


@frozen(slots=False)
class OpenPhase(Step):
    name = "phases-open"
    number: int


@bout_step(OpenPhase)
def _open_phase(bout: BoutState, step: OpenPhase) -> None:
    fighters = [bout.fighters[index] for index in bout.order if bout.fighters[index].standing]
    if not bout.stage.order:
        fighters.sort(key=lambda _: bout.dice.chance())
    for fighter in fighters:
        refill(fighter)
        lost_to_injuries = max(0, fighter.loadout.bare.stats.actions - fighter.stats.actions)
        fighter.actions_left = max(1, _roll_actions(bout) - lost_to_injuries)
        fighter.tally[PhaseTally.PHASE] = step.number
    bout.order = tuple(fighter.index for fighter in fighters)
    names, actions = tuple(f.name for f in fighters), tuple(f.actions_left for f in fighters)
    shares = ", ".join(f"{name} {count}" for name, count in zip(names, actions, strict=True))
    bout.events.append(PhaseBegan(step.number, names, actions, shares))
    bout.push(GoRound())


class GoRound(Step):
    name = "phases-go-round"


@bout_step(GoRound)
def _go_round(bout: BoutState, step: GoRound) -> None:
    """One action each, for as long as anyone has some left."""
    if any(fighter.actions_left for fighter in bout.standing()):
        bout.push(*map(OneAction, bout.order), step)


class OneAction(FighterStep):
    name = "phases-one-action"


@fighter_step(OneAction)
def _one_action(bout: BoutState, me: Combatant, step: OneAction) -> None:
    if me.actions_left:
        bout.push(TakeTurn(me.index))
