"""The sharpest mind goes first."""

from game.combat.model.combatant import Combatant
from game.combat.rounds.turns import SCHEDULERS, Scheduler


class MentalScheduler(Scheduler):
    def rank(self, me: Combatant) -> tuple[float, ...]:
        """Only equals look at the initiative die."""
        return me.stats["mental_score"], me.initiative_roll, me.tiebreak


SCHEDULERS["mental"] = MentalScheduler()
