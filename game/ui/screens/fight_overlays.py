"""Screens that open over a bout: the whole log, the whole field, and picking a square."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.combat.battleground.positions import reachable
from game.combat.model.combatant import Combatant
from game.combat.model.tables import CONDITIONS, STANCES, WEATHER
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.ui.fight.battlemap import legend, map_width, whole_map
from game.ui.fight.board import Board
from game.ui.fight.cards import in_words
from game.ui.fight.log import tail
from game.ui.fight.status_text import states
from game.ui.model import BACK, Entry, Go, Item, Menu, Panel, Row, Screen, Space
from game.ui.screens.sheet import SheetScreen
from game.ui.text import Line, Text, bar, joined, line

_PLAIN_PAGE = 60


class LogScreen(Screen):
    """Opens at the end, and lays out only the page in view."""

    title = "The fight so far"
    sprawls = True
    help = (
        "Dice are shown as they fell. A star marks a success, 1x is a 1 that cancels one, and + begins the "
        "bonus dice that 10s earn. With the workings on, every pool is taken apart by source.",
    )

    def __init__(self, brief: Sequence[Line], full: Sequence[Line], workings: bool = False) -> None:
        self._brief, self._full = brief, full
        self._workings = workings
        self._end = len(self._lines)
        self._page = 10

    @property
    def _lines(self) -> Sequence[Line]:
        return self._full if self._workings else self._brief

    def status(self) -> Text:
        return f"line {self._end} of {len(self._lines)}"

    def body(self, space: Space) -> Sequence[Row]:
        self._page = _PLAIN_PAGE if space.plain else max(1, (space.height - 2) * 2 // 3)
        if space.plain:
            return [[Panel("", self._lines[max(0, self._end - _PLAIN_PAGE) : self._end])]]
        height = space.height - 2
        rows = tail(self._lines[max(0, self._end - height) : self._end], space.width - 4, height)
        return [[Panel("", [*rows, *[""] * (height - len(rows))])]]

    def shortcuts(self) -> Sequence[Item]:
        return [
            Item("Earlier", partial(self._scroll, -1, True), key="pageup"),
            Item("Later", partial(self._scroll, 1, True), key="pagedown"),
            Item("Up", partial(self._scroll, -1), key="up"),
            Item("Down", partial(self._scroll, 1), key="down"),
            Item("Workings off" if self._workings else "Workings on", self._toggle, key="w"),
            Item("Close", lambda: BACK, key="l"),
        ]

    def _scroll(self, lines: int, pages: bool = False) -> None:
        wanted = self._end + lines * (self._page if pages else 1)
        self._end = min(len(self._lines), max(wanted, self._page))

    def _toggle(self) -> None:
        self._workings = not self._workings
        self._end = len(self._lines)


def _map_row(board: Board, space: Space, within_reach: Sequence[tuple[int, int]] = ()) -> list[Row]:
    bout = board.bout
    weather = [bout.rules[WEATHER][key] for key in bout.weather]
    notes = [*(line(("strong", f"{each.name}. "), each.summary) for each in weather), *legend(board)]
    width = map_width(board) + 6
    drawn, about = Panel("Map", whole_map(board, within_reach), width), Panel("Ground and sky", notes)
    return [[drawn, about]] if space.width - width >= 28 else [[drawn], [about]]


class FieldScreen(Screen):
    title = "The field"
    sprawls = True
    help = ("Pick a fighter to see its sheet, as far as you know it.",)

    def __init__(self, board: Board) -> None:
        self.board = board
        self.rules = board.bout.rules
        # One who has yet to arrive is a surprise.
        self._known = [each for each in board.bout.fighters if each.standing or each.fell]
        self.cursor = self._known.index(board.target) if board.target in self._known else 0

    def status(self) -> Text:
        return self.board.setting()

    def body(self, space: Space) -> Sequence[Row]:
        return _map_row(self.board, space)

    def menu(self) -> Menu:
        return Menu([self._row(each) for each in self._known], "Fighters", detail_rows=3)

    def shortcuts(self) -> Sequence[Item]:
        return [Item("Close", lambda: BACK, key="f")]

    def _row(self, fighter: Combatant) -> Item:
        board = self.board
        life = [*bar(fighter.life, fighter.max_life, 8, "life"), ("", f" {board.figure(fighter.life)}")]
        return Item(
            [(board.side(fighter), f"{board.marks[fighter.index]} {fighter.name}")],
            lambda: SheetScreen(fighter.sheet, self.rules),
            [life, joined(states(board.bout, fighter, board.me))],
            detail=partial(self._effects, fighter),
            words=[fighter.name],
        )

    def _effects(self, fighter: Combatant) -> list[Text]:
        active = fighter.active
        effects = [self.rules[CONDITIONS][key] for key in active.conditions + active.thresholds]
        stance = [self.rules[STANCES][active.stance]] if active.stance != "battle" else []
        explained = [line(("strong", f"{each.name}: "), each.summary) for each in (*effects, *stance)]
        return [in_words(self.board, fighter)[0], *explained]


class SquareScreen(Screen):
    title = "Move to a square"
    sprawls = True
    help = ("Type the column and then the row, as in 4,2. The squares that you can reach are marked o.",)

    def __init__(self, board: Board, play: Callable[[Choice], Go]) -> None:
        self.board = board
        self._play = play

    def body(self, space: Space) -> Sequence[Row]:
        me = self.board.me
        return _map_row(self.board, space, list(reachable(self.board.bout, me, me.squares_left)))

    def entry(self) -> Entry:
        return Entry("Column,row", self._go)

    def _go(self, text: str) -> Go:
        numbers = re.findall(r"-?[0-9]{1,4}", text)
        if len(numbers) != 2:
            raise UserError("type a column and a row, as in 4,2")
        if (square := (int(numbers[0]), int(numbers[1]))) not in self.board.bout.field.open:
            raise UserError("that square is off the field, or blocked")
        self._play(Choice("move", f"{square[0]},{square[1]}", extras=("feint",)))
        return BACK
