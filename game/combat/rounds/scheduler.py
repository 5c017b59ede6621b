"""Who takes a turn when, and what a turn holds."""

from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.steps import SelfControl, Settle, Step, TakeTurn, Upkeep, WindDown
from game.rules.registry import Registry


class Scheduler:
    """The book's turn order. A variant subclasses it, and names its own in the `scheduler` dial."""

    def rank(self, me: Combatant) -> tuple[float, ...]:
        """The highest goes first. Ranked anew each round, since Initiative changes."""
        stats = me.stats
        return me.initiative_roll + stats.initiative, stats.dexterity, stats.reflex, me.tiebreak

    def plan_round(self, bout: BoutState) -> list[Step]:
        return [TakeTurn(index) for index in bout.order]

    def effect_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        return [Upkeep(me.index), Settle(me.index, new_turn=True), SelfControl(me.index)]

    def keeps_turn(self, bout: BoutState, me: Combatant) -> bool:
        """After an action other than `end`."""
        return True

    def end_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        return [WindDown(me.index)]


SCHEDULERS: Registry[str, Scheduler] = Registry("scheduler")
SCHEDULERS["initiative"] = Scheduler()


def scheduler(bout: BoutState) -> Scheduler:
    return SCHEDULERS[bout.rules.dials.scheduler]
