"""The quick fighter: six ratings that stand for a whole sheet, and a power level that is also experience."""

from attrs import frozen

from game.combat.engine.hooks import ENTERED, LANDED
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.variants.phases.ids import PhaseShift, PhaseTally

QUICK_POWER = "quick-fighter"
FIRST_LEVEL = 2
_FIRST_POWER_LEVEL = 200
_POWER_PER_DAMAGE = 4


@frozen(kw_only=True)
class QuickSheet:
    strength: int = 3
    speed: int = 3
    endurance: int = 5
    intellect: int = 4
    combo: int = 2
    energy: int = 3

    def attributes(self) -> dict[str, int]:
        """Each meter is fed by two attributes at 5 a dot, which makes it ten times the one rating."""
        by_rating = (
            (self.strength, (Stat.STRENGTH,)),
            (self.speed, (Stat.DEXTERITY, Stat.REFLEX)),
            (self.endurance, (Stat.STAMINA, Stat.ENDURANCE)),
            (self.intellect, (Stat.CONSTITUTION, Stat.MANIPULATION, Stat.PRECISION, Stat.INTELLIGENCE)),
            (self.energy, (Stat.POWER,)),
        )
        return {str(name): rating for rating, names in by_rating for name in names}

    def skills(self) -> dict[str, int]:
        return {Stat.FINESSE: self.combo, Stat.ACCURACY: self.energy}


def power_level_of(level: int) -> int:
    """200 at level 2, and twice as much for each level after."""
    return (_FIRST_POWER_LEVEL << level) >> FIRST_LEVEL


@ENTERED.hook(QUICK_POWER)
def _begin(bout: BoutState, me: Combatant) -> None:
    me.tally[PhaseTally.POWER] = power_level_of(me.sheet.power_level)


@LANDED.hook(QUICK_POWER)
def _grow(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if attack.at != me.index:
        me.add(PhaseTally.POWER, attack.damage * _POWER_PER_DAMAGE)
    while me.count(PhaseTally.POWER) >= power_level_of(
        me.sheet.power_level + me.count(PhaseTally.LEVELS) + 1
    ):
        me.add(PhaseTally.LEVELS)
        gained = me.count(PhaseTally.LEVELS)
        me.shift(
            PhaseShift.LEVELS,
            "levels gained",
            {Stat.ATTACK: gained, Stat.INFLUX: gained * me.stats.influx_per_level},
        )
        bout.events.append(Acted(me.name, "level-up", str(me.sheet.power_level + gained)))
