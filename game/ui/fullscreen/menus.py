"""A menu as rows: a rule that carries its title and headings, then its items."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from game.ui.boxes import rule
from game.ui.fullscreen.controller import key_of
from game.ui.model import Item, Menu
from game.ui.text import Fragment, Line, Text, cells, clip, fit, shortened, styled, table, unstyled

_BLANK: Fragment = ("", " ")
_CENTRED_WIDTH = 80
_MARGIN = 5
"""The pointer and the key, with their spaces."""
_GAP = 2
_READABLE, _NOTE = 20, 12
"""The cells that a label and any other column need. Longer ones can be cut."""


class Spot(NamedTuple):
    """Where an item is: the columns from `start` up to `end` of a row."""

    item: int
    start: int
    end: int
    pointer: int
    """Which fragment of the row is the blank that a pointer can take."""


class MenuRow(NamedTuple):
    line: Line
    spots: tuple[Spot, ...]

    def indented(self, by: int) -> "MenuRow":
        spots = (Spot(item, start + by, end + by, pointer + 1) for item, start, end, pointer in self.spots)
        return MenuRow([("", " " * by), *self.line], tuple(spots))

    def pointing_at(self, item: int) -> Line:
        for spot in self.spots:
            if spot.item == item:
                return [*self.line[: spot.pointer], ("key", "▶"), *self.line[spot.pointer + 1 :]]
        return self.line


class LaidMenu:
    def __init__(self, menu: Menu, width: int) -> None:
        self.menu, self.width = menu, width
        listed = [item for item in menu.items if not item.inline]
        cells_of = [[item.label, *([] if item.refusal else item.columns)] for item in listed]
        room = width - _MARGIN - 1
        rows = _narrowed([["", *menu.headings], *cells_of], menu.spare, room)
        rows = _with_fewer_notes(rows, room) if menu.headings[-1:] == ("",) else rows
        unused = room - _whole_width(rows) + max(cells(row[0]) for row in rows)
        label_room = min(cells(menu.title), width * 3 // 8, unused) if menu.headings else 0
        rows[0][0] = " " * label_room
        self._heading, *lines = table(rows, room, _GAP)
        self._label_width = max([label_room, *(cells(item.label) for item in listed)])
        self.rows = list(self._rows(iter(lines)))
        inline = [menu.items[row.spots[0].item].inline for row in reversed(self.rows)]
        self.last_inline_rows = inline.index(False) if False in inline else 0
        if menu.centred and width > _CENTRED_WIDTH:
            self.rows = [
                row.indented((width - _CENTRED_WIDTH) // 2) for row in LaidMenu(menu, _CENTRED_WIDTH).rows
            ]

    def row_of(self, item: int) -> int:
        return next(n for n, row in enumerate(self.rows) if any(spot.item == item for spot in row.spots))

    def rule(self, aside: Text) -> Line:
        headings = unstyled(self._heading).rstrip()
        if not headings:
            return rule(self.width, self.menu.title, aside, "")
        start = _MARGIN + cells(headings) - cells(headings.lstrip()) - 1
        middle: Line = [("dim", f" {headings.lstrip()} ")]
        rest = max(0, self.width - start - cells(middle))
        title = self.menu.title
        if cells(title) > start - 4:
            title = unstyled(title).rpartition(" · ")[2]
        return fit([*rule(start, title), *middle, *rule(rest, "", aside)], self.width)

    def _rows(self, lines: Iterator[Line]) -> Iterator[MenuRow]:
        for inline, run in groupby(enumerate(self.menu.items), key=lambda each: each[1].inline):
            if inline:
                yield from self._flowed(list(run))
                continue
            for index, item in run:
                line = next(lines)
                if item.refusal:
                    label = fit(unstyled(item.label), min(self._label_width, self.width // 2))
                    line = styled([*label, ("", f"  {item.refused_row}")], "dim")
                whole = [_BLANK, _BLANK, *fit([_BLANK, *_key(item, index), *line], self.width - 2)]
                yield MenuRow(whole, (Spot(index, 0, self.width, 1),))

    def _flowed(self, items: list[tuple[int, Item]]) -> Iterator[MenuRow]:
        line: Line = [_BLANK]
        spots: list[Spot] = []
        for index, item in items:
            label = styled(unstyled(item.label), "dim") if item.refusal else styled(item.label)
            piece = clip([_BLANK, _BLANK, *_key(item, index), *label], self.width - 1)
            if spots and cells(line) + cells(piece) >= self.width:
                yield MenuRow(line, tuple(spots))
                line, spots = [_BLANK], []
            spots.append(Spot(index, cells(line), cells(line) + cells(piece) + 1, len(line)))
            line += [*piece, _BLANK]
        yield MenuRow(line, tuple(spots))


def _narrowed(rows: list[list[Text]], spare: Sequence[str], room: int) -> list[list[Text]]:
    """Spare columns go until the labels can be read. Failing that, headings keep only their last word."""
    for heading in spare:
        if _cells_needed(rows) > room:
            n = rows[0].index(heading, 1)
            rows = [[*row[:n], *row[n + 1 :]] for row in rows]
    if spare and _cells_needed(rows) > room:
        corner, *headings = rows[0]
        return [[corner, *(unstyled(each).rpartition(" ")[2] for each in headings)], *rows[1:]]
    return rows


def _whole_width(rows: list[list[Text]]) -> int:
    return sum(_GAP + max(map(cells, column)) for column in zip_longest(*rows, fillvalue="")) - _GAP


def _with_fewer_notes(rows: list[list[Text]], room: int) -> list[list[Text]]:
    """The last column gives up whole notes, from its end, before any label is cut."""
    last = len(rows[0]) - 1
    if unstyled(rows[0][last]):
        return rows
    left = room - _whole_width([row[:last] for row in rows]) - _GAP
    for row in (each for each in rows if len(each) > last):
        row[last] = shortened(row[last], left)
    return rows


def _cells_needed(rows: list[list[Text]]) -> int:
    label, *others = (max(map(cells, column)) for column in zip_longest(*rows, fillvalue=""))
    return min(label, _READABLE) + sum(_GAP + min(each, _NOTE) for each in others)


def _key(item: Item, index: int) -> Line:
    return [("dim" if item.refusal else "key", f"{key_of(item, index):1} ")]
