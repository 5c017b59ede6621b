"""What can be worn and wielded together, and what it does (p.72-74)."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from game.fighters.stat_names import Stat, Stats
from game.fighters.tables import GEAR, Gear
from game.rules.effects import Effect
from game.rules.library import Library

_SLOTS = {"weapon": "hands", "armor": "body", "weighted": "body", "outfit": "over"}
_ROOM = {"hands": 2, "body": 1, "over": 1}


def has_room(worn: Sequence[str], key: str, library: Library) -> bool:
    slot = _SLOTS.get(library[GEAR][key].kind)
    return slot is not None and sum(_SLOTS[library[GEAR][other].kind] == slot for other in worn) < _ROOM[slot]


def default_worn(gear: Sequence[str], library: Library) -> tuple[str, ...]:
    """A fighter starts in whatever comes first on the sheet; the rest is carried."""
    worn: list[str] = []
    for key in gear:
        if has_room(worn, key, library):
            worn.append(key)
    return tuple(worn)


def main_weapon(worn: Sequence[str], library: Library) -> Gear | None:
    weapons = [library[GEAR][key] for key in worn if library[GEAR][key].kind == "weapon"]
    return max(weapons, key=lambda weapon: weapon.weapon_size, default=None)


def equipment_effects(worn: Sequence[str], training: Stats, library: Library) -> list[Effect]:
    """`training` holds the wearer's stats, since merits soften some penalties."""
    items = [library[GEAR][key] for key in worn]
    effects = [_clothing(item, training) for item in items if item.kind != "weapon"]
    if weapon := main_weapon(worn, library):
        value = weapon.weapon_size + training.weapon_value
        effects.append(evolve(weapon, modifiers={**weapon.modifiers, Stat.PHYSICAL_VALUE: value}))
    if sum(item.kind == "weapon" for item in items) == 2:
        penalty = min(0, training.dual_wield - 2)
        effects.append(
            Effect(name="two weapons", modifiers={Stat.PHYSICAL_ATTACK: penalty, Stat.PHYSICAL_DAMAGE: 2})
        )
    return effects


def _clothing(item: Gear, training: Stats) -> Effect:
    relief = training.armor_training if item.kind == "armor" else 0
    modifiers = Counter(item.modifiers)
    modifiers.update({stat: min(0, amount + relief) for stat, amount in item.penalties.items()})
    return evolve(item, modifiers=dict(modifiers))
