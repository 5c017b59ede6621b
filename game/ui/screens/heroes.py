"""Choosing a fighter: from the roster, from a file, or newly made."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.fighters.builder import STYLES, Build, load_builder
from game.fighters.legality import is_known
from game.fighters.roster import Character, characters, roster_build, starters
from game.fighters.sheet import Sheet
from game.rules import reader
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.storage.fighters import read_fighter
from game.storage.saves.half_made import HalfMade, half_made
from game.ui.dialogs import Question
from game.ui.model import Go, Item, Menu, Panel, Row, Screen, Space
from game.ui.screens.creation import Commission, FinishScreen, OrderScreen, StepsScreen
from game.ui.screens.export import typed_path
from game.ui.screens.quick_hero import QuickHeroScreen
from game.ui.screens.sheet import SheetScreen, card_row, kind_of
from game.ui.stack import find_item
from game.ui.text import Text, styled

Chosen = str | Sheet | Build
"""A roster id, a fighter from a file, or one that has just been made."""

_built = lru_cache(maxsize=64)(roster_build)


def sheet_of(chosen: Chosen, terms: Commission) -> Sheet:
    if isinstance(chosen, str):
        chosen = _built(chosen, terms.xp, terms.rules, path=terms.path)
    return chosen.sheet if isinstance(chosen, Build) else chosen


class RosterScreen(Screen):
    """Shows the figures of whoever is selected. With nothing to `take`, picking one opens the sheet."""

    help: Sequence[Text] = ("For a whole sheet press s, or type sheet and a name.",)

    def __init__(
        self,
        title: Text,
        cast: Sequence[Character],
        terms: Commission,
        take: Callable[[Chosen], Go] | None = None,
    ) -> None:
        self.title = title
        self.cast = cast
        self.terms = terms
        self.rules = terms.rules
        self.take = take

    def status(self) -> Text:
        return f"+{self.terms.xp} XP"

    def _open(self, key: str) -> Go:
        return SheetScreen(sheet_of(key, self.terms), self.rules)

    def body(self, space: Space) -> Sequence[Row]:
        if space.plain:
            return ()
        if self.cursor >= len(self.cast):
            item = self.menu().items[self.cursor]
            return [[Panel(item.label, [*item.details(), "", "", ""])]]
        return [card_row(sheet_of(self.cast[self.cursor].id, self.terms), self.rules, space)]

    def menu(self) -> Menu:
        styles = self.rules[STYLES]
        items = [
            Item(
                each.name,
                partial(self.take or self._open, each.id),
                [kind_of(sheet_of(each.id, self.terms) if each.is_squad else each, self.rules)],
                detail=[
                    styled(each.summary, "speech"),
                    *(styles[key].summary for key in [each.style] if key in styles),
                ],
                words=[each.id],
            )
            for each in self.cast
        ]
        return Menu(items, detail_rows=3)

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Sheet", partial(self._open, each.id), key="s") for each in self.cast[self.cursor :][:1]]

    def typed(self, text: str) -> Go:
        """`sheet NAME`, since the plain mode cannot select without choosing."""
        word, _, name = text.partition(" ")
        item = (
            find_item(name, self.menu().items[: len(self.cast)])
            if word.casefold() in ("s", "sheet")
            else None
        )
        return self._open(item.words[0]) if item else super().typed(text)


class HeroScreen(RosterScreen):
    """The starters, and every other way to come by a fighter."""

    help = ("The named ones are good to learn with.", *RosterScreen.help)

    def __init__(self, title: str, terms: Commission, take: Callable[[Chosen], Go], role: str = "") -> None:
        super().__init__(title, starters(terms.rules), terms, take)
        self._take = take
        self._half_made: HalfMade | None = None
        self._ways = (
            Item(
                "Make my own…",
                partial(QuickHeroScreen, terms, take),
                detail=["A race, a style, a look, a signature technique and a name. It takes a minute."],
                words=["make", "quick"],
            ),
            Item(
                "Anyone on the roster…",
                partial(RosterScreen, title, characters(self.rules, role), terms, take),
                detail=["All the named fighters."],
                words=["roster"],
            ),
            Item(
                "Build me a…",
                partial(OrderScreen, terms, take),
                detail=["Say a race and a style, then edit it."],
            ),
            Item(
                "Step by step…",
                partial(self._steps, take),
                detail=["The book's own steps, dot by dot, with undo."],
            ),
            Item(
                "From a file…",
                partial(
                    Question, title, "File", lambda typed: take(read_fighter(typed_path(typed), self.rules))
                ),
                detail=["A fighter file, such as an exported champion."],
                words=["file"],
            ),
        )

    def menu(self) -> Menu:
        waiting = [self._half_made] if self._half_made else []
        carry_on = [Item(f"Carry on making {each.name}…", partial(self._carry_on, each)) for each in waiting]
        return Menu([*super().menu().items, *self._ways, *carry_on], detail_rows=3)

    def shown(self) -> Go:
        self._half_made = half_made()
        return None

    def _carry_on(self, hero: HalfMade) -> Go:
        if hero.sheet is None:
            return StepsScreen(self.terms, self._take, hero.name, hero.picks)
        if not is_known(hero.sheet, self.rules):
            raise UserError(f"{hero.name} was made with a content pack that is not loaded")
        if hero.spent > self.terms.xp:
            raise UserError(
                f"{hero.name} has spent {hero.spent} bonus XP, and this game gives {self.terms.xp}"
            )
        return FinishScreen(
            self.terms, self._take, Build(hero.sheet, self.terms.xp - hero.spent, hero.zeni), is_kept=True
        )

    def _steps(self, take: Callable[[Chosen], Go]) -> Go:
        (name,) = load_builder().names(1, SeededDice(f"{self.terms.seed}/name"))
        return Question(
            "Step by step",
            "Name",
            lambda typed: StepsScreen(self.terms, take, reader.name(typed, "name")),
            name,
        )
