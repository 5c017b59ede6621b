"""Who takes a turn when, and what a turn holds."""

from functools import cache

from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.steps import SelfControl, Settle, Step, TakeTurn, Upkeep, WindDown
from game.rules.registry import Registry

# Every turn takes the same steps, and to find one is cheaper than to make it.
_take_turn, _wind_down = cache(TakeTurn), cache(WindDown)


@cache
def _effect_steps(who: int) -> tuple[Step, ...]:
    return Upkeep(who), Settle(who, new_turn=True), SelfControl(who)


class Scheduler:
    """The book's turn order. A variant subclasses it, and names its own in the `scheduler` dial."""

    def rank(self, me: Combatant) -> tuple[float, ...]:
        """The highest goes first. Ranked anew each round, since Initiative changes."""
        stats = me.stats
        return me.initiative_roll + stats.initiative, stats.dexterity, stats.reflex, me.tiebreak

    def plan_round(self, bout: BoutState) -> list[Step]:
        return [_take_turn(index) for index in bout.order]

    def effect_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        return [*_effect_steps(me.index)]

    def keeps_turn(self, bout: BoutState, me: Combatant) -> bool:
        """After an action other than `end`."""
        return True

    def end_phase(self, bout: BoutState, me: Combatant) -> list[Step]:
        return [_wind_down(me.index)]


SCHEDULERS: Registry[str, Scheduler] = Registry("scheduler")
SCHEDULERS["initiative"] = Scheduler()


def scheduler(bout: BoutState) -> Scheduler:
    return SCHEDULERS[bout.rules.dials.scheduler]
