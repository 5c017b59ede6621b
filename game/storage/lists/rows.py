"""Finds a list's separator and its header, if it has one."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.rules import limits
from game.rules.reader import mistake
from game.rules.spelling import Vocabulary, folded
from game.storage.lists.headings import (
    COLUMNS,
    NAME,
    OTHER_NAMES,
    are_addresses,
    is_surely_heading,
)

MOST_COLUMNS = 200
_SEPARATORS = ",;\t|"


class Row(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Table(NamedTuple):
    above: list[Row]
    header: Row | None
    rows: list[Row]


def table_in(text: str, source: str, name_column: str, is_value: Callable[[str], bool]) -> Table:
    """The separator is whichever one makes a header of some row or, with none, divides the most rows.

    `is_value` knows a cell that no header would hold.
    """
    asked = [Vocabulary("heading", [name_column])] * (
        bool(folded(name_column)) and not name_column.isdecimal()
    )
    found = next(filter(None, (_headers(text, names) for names in (*asked, NAME, OTHER_NAMES))), None)
    _, line, separator = (
        min(found) if found else (0, 0, max(_SEPARATORS, key=lambda each: _divided(text, each)))
    )
    try:
        rows = list(_rows(text, separator))
    except csv.Error as error:
        raise mistake(source, str(error)) from None
    if not rows:
        raise mistake(source, "the file is empty")
    header = next(row for row in rows if row.number == line) if found else _other_header(rows, is_value)
    if header is None:
        return Table([], None, rows)
    at = rows.index(header)
    # Lists that were pasted together repeat their header.
    return Table(rows[:at], header, [row for row in rows[at:] if row.cells != header.cells])


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not blank, nor the line under a Markdown table's header."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for number, row in enumerate(rows, 1):
        cells = [cell.strip() for cell in row]
        # A list that was pasted from a chat may come between ``` fences.
        if any(cell.strip(":-") for cell in cells) and not cells[0].startswith("```"):
            yield Row(number, cells)


def _divided(text: str, separator: str) -> int:
    with suppress(csv.Error):
        return sum(len(row.cells) > 1 for row in _rows(text, separator))
    return 0


def _headers(text: str, names: Vocabulary) -> list[tuple[int, int, str]]:
    """For each separator that makes a header: minus the most known columns in one, and the first's row."""

    def is_header(row: Row) -> bool:
        return any(
            len(cell) <= 4 * limits.NAME_LENGTH and names.find(cell) for cell in row.filled[:MOST_COLUMNS]
        )

    def known(row: Row) -> int:
        """A little more if it is divided, since `| # | Name |` reads as `name` even whole."""
        return 2 * sum(bool(names.find(cell) or COLUMNS.find(cell)) for cell in row.filled[:MOST_COLUMNS]) + (
            len(row.cells) > 1
        )

    found = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            runs = [list(rows) for headers, rows in groupby(_rows(text, separator), is_header) if headers]
            if runs:
                # A title such as `Entrants` may stand just above the header.
                first = runs[0][-1] if len(runs[0][0].filled) == 1 else runs[0][0]
                found.append((-max(known(row) for run in runs for row in run), first.number, separator))
    return found


def _other_header(rows: list[Row], is_value: Callable[[str], bool]) -> Row | None:
    """The first row of several cells, or else the first of all, if it reads as headings."""
    first = next((row for row in rows if len(row.filled) > 1), rows[0])
    if len(first.filled) > MOST_COLUMNS:
        return None
    if len(first.filled) == 1:
        return first if is_surely_heading(first.filled[0]) else None
    if any(is_value(cell) or are_addresses([cell]) for cell in first.filled):
        return None
    return first if any(is_surely_heading(cell) or cell.endswith("?") for cell in first.filled) else None
