"""The story so far. Only the lines in view are ever laid out, however long it grows."""

from collections.abc import Sequence

from game.ui.boxes import Block
from game.ui.narration.rolls import without_dice
from game.ui.text import Line, cells, fit, unstyled, wrap

_SHORT = 10
"""A log of fewer rows shows only the latest dice, so that what happened stays in view."""


def tail(lines: Sequence[Line], width: int, height: int, fresh: int = 0) -> tuple[list[Line], int]:
    """The last rows, with those before line `fresh` faded; and how many fresh lines did not fit."""
    rows: list[Line] = []
    index = len(lines)
    terse = False
    while index and len(rows) < height:
        index -= 1
        words = without_dice(lines[index])
        if text := words if terse else lines[index]:
            rows[:0] = wrapped(text if index >= fresh else faded(text), width)
        terse |= height < _SHORT and words != lines[index]
    return rows[max(0, len(rows) - height) :], max(0, index - fresh)


def faded(text: Line) -> Line:
    return [("dim" if style in ("", "strong") else style, part) for style, part in text]


def wrapped(text: Line, width: int) -> list[Line]:
    words = unstyled(text)
    return wrap(text, width, indent=max(2, len(words) - len(words.lstrip())))


def missed_note(count: int) -> str:
    return f"↑ {count} more (l)" if count else ""


def bare_log(log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    rows, missed = tail(log, width - 1, height, fresh)
    note = f" {missed_note(missed)} "
    roomy = next((n for n, row in enumerate(rows) if cells(row) + len(note) < width), None)
    if missed and roomy is not None:
        rows[roomy] = [*fit(rows[roomy], width - len(note) - 1), ("key", note)]
    return [[("", " "), *row] for row in rows]
