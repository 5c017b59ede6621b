"""The sharpest mind goes first."""

from game.combat.model.combatant import Combatant
from game.combat.rounds.scheduler import SCHEDULERS, Scheduler
from game.variants.martial_styles.ids import MartialStat


class MentalScheduler(Scheduler):
    def rank(self, me: Combatant) -> tuple[float, ...]:
        """Only equals look at the initiative die."""
        return me.stats[MartialStat.MENTAL_SCORE], me.initiative_roll, me.tiebreak


SCHEDULERS["mental"] = MentalScheduler()
