"""The story so far. Only the lines in view are ever laid out, however long it grows."""

from collections.abc import Sequence

from game.ui.narration.rolls import without_dice
from game.ui.text import Line, unstyled, wrap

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
