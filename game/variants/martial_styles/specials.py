"""Special manoeuvres that a fighter has designed: a striking manoeuvre, some trades, and a name."""

from collections.abc import Iterable, Sequence

from game.combat.model.modifier_sizes import group_of, listed_as
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.designs import FLAWS, Design, read_design
from game.rules.errors import UserError, unknown
from game.rules.library import Library
from game.variants.martial_styles.tables import MANOEUVRES, Manoeuvre

_POWER = "design"
_TRADE = "manoeuvre_trade"
"""The `needs` of an attack modifier that only a manoeuvre takes. No fighter has the stat."""


def trades(manoeuvre: Manoeuvre, library: Library) -> list[str]:
    """What it can give up accuracy for."""
    if manoeuvre.kind not in ("strike", "throw") or manoeuvre.damage == "no-defense":
        return []
    return [key for key, each in library[ATTACK_MODIFIERS].items() if each.needs == _TRADE]


def _designs(powers: Iterable[str]) -> list[Design]:
    found = []
    for key, _, pick in (power.partition(":") for power in powers):
        if key == _POWER:
            try:
                found.append(read_design(pick))
            except UserError:
                continue  # The sheet's own check reports it.
    return found


def specials(powers: Iterable[str]) -> dict[str, Design]:
    """By name."""
    return {design.name: design for design in _designs(powers)}


def flaw(design: Design, owned: Sequence[str], library: Library) -> str | None:
    table = library[MANOEUVRES]
    if design.base not in table:
        return unknown("manoeuvre", design.base, table)
    if design.base not in owned:
        return f"{design.base} must be learned first"
    if not (allowed := trades(table[design.base], library)):
        return f"{design.base} cannot be reshaped"
    if strange := [key for key in design.parts if listed_as(key, library) not in allowed]:
        return unknown("trade", strange[0], allowed)
    if len({group_of(key, library) for key in design.parts}) < len(design.parts):
        return "each trade can be made only once"
    names = [*table, *(other.name.casefold() for other in _designs(owned) if other != design)]
    return f"the name {design.name} is taken" if design.name.casefold() in names else None


FLAWS[_POWER] = flaw
