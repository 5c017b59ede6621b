"""What the spending screens and the workshop need to know of whoever is paying."""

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

    def buy(self, purchase: str) -> None:
        """Raises UserError if it is refused."""
