"""A power that its buyer designs, written `POWER:BASE+PART+PART:Name`. A variant says what the parts mean."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules import reader
from game.rules.errors import UserError
from game.rules.library import Library
from game.rules.registry import Registry

DESIGN = "design"
"""The `picks` of such a power."""


class Design(NamedTuple):
    base: str
    parts: tuple[str, ...]
    name: str

    def __str__(self) -> str:
        return f"{'+'.join((self.base, *self.parts))}:{self.name}"


FLAWS: Registry[str, Callable[[Design, Sequence[str], Library], str | None]] = Registry("design")
"""By power: what is wrong with a design, given the powers that its owner has."""


def read_design(pick: str) -> Design:
    recipe, _, name = pick.partition(":")
    base, *parts = (word.strip().casefold() for word in recipe.split("+"))
    if not (base and parts and all(parts) and name.strip()):
        raise UserError("a design is a base, its additions and a name, like slap+heavy-2:Avalanche")
    return Design(base, tuple(parts), reader.name(name, "name"))


def design_flaw(power: str, pick: str, owned: Sequence[str], library: Library) -> str | None:
    try:
        design = read_design(pick)
    except UserError as error:
        return str(error)
    return FLAWS[power](design, owned, library) if power in FLAWS else "no rule says what its parts do"
