"""The quick fighter: six ratings that stand for a whole sheet, and a power level that is also experience."""

from attrs import frozen

from game.combat.engine.bout import Bout
from game.combat.engine.hooks import ENTERED, LANDED
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted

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
            (self.strength, ("strength",)),
            (self.speed, ("dexterity", "reflex")),
            (self.endurance, ("stamina", "endurance")),
            (self.intellect, ("constitution", "manipulation", "precision", "intelligence")),
            (self.energy, ("power",)),
        )
        return {name: rating for rating, names in by_rating for name in names}

    def skills(self) -> dict[str, int]:
        return {"finesse": self.combo, "accuracy": self.energy}


def power_level_of(level: int) -> int:
    """200 at level 2, and twice as much for each level after."""
    return (_FIRST_POWER_LEVEL << level) >> FIRST_LEVEL


@ENTERED.hook(QUICK_POWER)
def _begin(bout: Bout, me: Combatant) -> None:
    me.tally["phases:power"] = power_level_of(me.sheet.power_level)


@LANDED.hook(QUICK_POWER)
def _grow(bout: Bout, me: Combatant, attack: Attack) -> None:
    if attack.at != me.index:
        me.add("phases:power", attack.damage * _POWER_PER_DAMAGE)
    while me.count("phases:power") >= power_level_of(me.sheet.power_level + me.count("phases:levels") + 1):
        me.add("phases:levels")
        gained = me.count("phases:levels")
        me.shift(
            "phases:levels", "levels gained", attack=gained, influx=gained * me.stats["influx_per_level"]
        )
        bout.events.append(Acted(me.name, "level-up", str(me.sheet.power_level + gained)))
