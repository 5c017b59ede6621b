"""Attack modifiers that come in any size. The table lists a few, and the rest are worked out from those."""

from functools import lru_cache

from attrs import evolve

from game.combat.model.tables import ATTACK_MODIFIERS, AttackModifier, Sizes
from game.rules.library import Library

_MOST_DIGITS = 4


def listed_as(key: str, library: Library) -> str:
    """The row that `homing-3` is another size of. Any other key stands for itself."""
    table = library[ATTACK_MODIFIERS]
    group, _, size = key.rpartition("-")
    if key not in table and size.isascii() and size.isdigit() and len(size) <= _MOST_DIGITS:
        for row in table.values():
            if row.sizes and row.group == group and row.sizes.free < int(size) <= row.sizes.most:
                return row.id
    return key


def modifier_for(key: str, library: Library) -> AttackModifier | None:
    row = library[ATTACK_MODIFIERS].get(listed_as(key, library))
    if row is None or row.id == key or row.sizes is None:
        return row
    return _resized(row, row.sizes, int(key.rpartition("-")[2]))


def group_of(key: str, library: Library) -> str:
    modifier = modifier_for(key, library)
    return modifier.group if modifier else ""


@lru_cache(maxsize=256)
def _resized(row: AttackModifier, sizes: Sizes, size: int) -> AttackModifier:
    def scaled(figure: int) -> int:
        """Part of a step costs a whole one."""
        steps = -(-abs(figure) * (size - sizes.free) // max(1, sizes.listed - sizes.free))
        return steps if figure > 0 else -steps

    return evolve(
        row,
        id=f"{row.group}-{size}",
        name=sizes.name.replace("{size}", str(size)),
        summary=f"As {row.name}, in proportion.",
        ki=scaled(row.ki),
        modifiers={stat: scaled(figure) for stat, figure in row.modifiers.items()},
    )
