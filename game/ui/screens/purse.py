"""What the spending screens and the workshop need to know of whoever is paying."""

from collections.abc import Callable
from typing import Protocol

from game.fighters.sheet import Sheet
from game.rules.ruleset import Ruleset


class Purse(Protocol):
    rules: Ruleset
    creating: bool

    @property
    def sheet(self) -> Sheet: ...

    @property
    def xp(self) -> int: ...

    @property
    def rename(self) -> Callable[[str, str], None] | None:
        """Gives a known technique a new name, if that is still allowed."""

    def buy(self, purchase: str) -> None:
        """Raises UserError if it is refused."""
