"""Choosing a fighter: from the roster, from a file, or newly made."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.fighters.builder import Build, load_builder
from game.fighters.roster import Character, characters, roster_sheet, starters
from game.fighters.sheet import Sheet
from game.rules import reader
from game.rules.dice import SeededDice
from game.rules.ruleset import Ruleset
from game.storage.fighters import read_fighter
from game.ui.model import Go, Item, Menu, Row, Screen, Space
from game.ui.screens.basic import Question
from game.ui.screens.creation import Commission, OrderScreen, StepsScreen
from game.ui.screens.export import typed_path
from game.ui.screens.sheet import SheetScreen, card_row, kind_of
from game.ui.text import Text

Chosen = str | Sheet | Build
"""A roster id, a fighter from a file, or one that has just been made."""


@lru_cache(maxsize=64)
def _sheet(key: str, xp: int, path: str, rules: Ruleset) -> Sheet:
    return roster_sheet(key, xp, rules, path=path)


class RosterScreen(Screen):
    """Shows the figures of whoever is selected."""

    def __init__(
        self,
        title: str,
        cast: Sequence[Character],
        rules: Ruleset,
        xp: int,
        pick: Callable[[str], Go] | None = None,
    ) -> None:
        self.title = title
        self.cast = cast
        self.rules = rules
        self.xp = xp
        self.path = ""
        self.pick = pick or self._open

    def status(self) -> Text:
        return f"+{self.xp} XP"

    def _selected(self) -> str:
        return self.cast[min(self.cursor, len(self.cast) - 1)].id

    def _open(self, key: str) -> Go:
        return SheetScreen(_sheet(key, self.xp, self.path, self.rules), self.rules)

    def body(self, space: Space) -> Sequence[Row]:
        return [card_row(_sheet(self._selected(), self.xp, self.path, self.rules), self.rules, space)]

    def menu(self) -> Menu:
        return Menu(
            [
                Item(
                    each.name,
                    partial(self.pick, each.id),
                    [kind_of(each, self.rules)],
                    detail=[each.summary],
                    words=[each.id],
                )
                for each in self.cast
            ]
        )

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Sheet", lambda: self._open(self._selected()), key="s")]

    def typed(self, text: str) -> Go:
        """`sheet NAME`, since the plain mode cannot select without choosing."""
        word, _, name = text.casefold().partition(" ")
        named = [
            each.id for n, each in enumerate(self.cast, 1) if name in (each.id, each.name.casefold(), str(n))
        ]
        return self._open(named[0]) if word in ("s", "sheet") and named else super().typed(text)


class HeroScreen(RosterScreen):
    """The starters, and every other way to come by a fighter."""

    help = ("The first few are good to learn with. Type s, or sheet and a name, for a whole sheet.",)

    def __init__(
        self,
        title: str,
        rules: Ruleset,
        xp: int,
        path: str,
        seed: int,
        take: Callable[[Chosen], Go],
        role: str = "hero",
    ) -> None:
        super().__init__(title, starters(rules), rules, xp, take)
        self.path = path
        self.take = take
        self.role = role
        self.commission = Commission(rules, xp, path, seed, take)

    def menu(self) -> Menu:
        ways = [
            ("Anyone on the roster…", self._roster, "All the named fighters."),
            ("Build me a…", lambda: OrderScreen(self.commission), "Say a race and a style, then edit it."),
            ("Step by step…", self._steps, "The book's own steps, dot by dot, with undo."),
            ("From a file…", self._file, "A fighter file, such as an exported champion."),
        ]
        return Menu(
            [*super().menu().items, *(Item(label, act, detail=[about]) for label, act, about in ways)]
        )

    def _roster(self) -> Go:
        screen = RosterScreen(
            str(self.title), characters(self.rules, self.role), self.rules, self.xp, self.take
        )
        screen.path = self.path
        return screen

    def _steps(self) -> Go:
        (name,) = load_builder().names(1, SeededDice(f"{self.commission.seed}/name"))
        return Question(
            "Step by step",
            "Name",
            lambda typed: StepsScreen(self.commission, reader.name(typed, "name")),
            name,
        )

    def _file(self) -> Go:
        return Question(
            "From a file",
            "File",
            lambda typed: self.take(read_fighter(typed_path(typed), self.rules)),
            intro=["The path of a fighter file, such as champion.toml."],
        )
