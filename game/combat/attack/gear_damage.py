"""Break damage to what is worn and wielded (p.73)."""

from typing import TypeVar

from game.combat.battleground.weather import expose
from game.combat.model.combatant import Combatant
from game.combat.model.events import GearBroke
from game.combat.model.state import BoutState
from game.combat.model.tallies import WEAR
from game.fighters.equipment import main_weapon
from game.fighters.stat_names import Stat
from game.fighters.tables import GEAR, Gear

T = TypeVar("T")


def without_one(items: tuple[T, ...], key: T) -> tuple[T, ...]:
    index = items.index(key)
    return items[:index] + items[index + 1 :]


def wear_weapon(bout: BoutState, me: Combatant) -> None:
    if weapon := main_weapon(me.active.worn, bout.rules):
        _wear(bout, me, weapon, 1)


def wear_clothing(bout: BoutState, me: Combatant, soaked: bool) -> None:
    """One point for being struck, and one more for a soak roll."""
    for key in me.active.worn:
        if (item := bout.rules[GEAR][key]).kind != "weapon":
            _wear(bout, me, item, 1 + soaked)


def _wear(bout: BoutState, me: Combatant, item: Gear, points: int) -> None:
    me.add(WEAR.of(item.id), points)
    if me.count(WEAR.of(item.id)) >= item.break_value:
        del me.tally[WEAR.of(item.id)]
        me.set_active(worn=without_one(me.active.worn, item.id))
        bout.events.append(GearBroke(me.name, item.id))
        if me.standing and Stat.WEATHERPROOF in item.modifiers:
            expose(bout, me)
