"""The story so far. Only the lines in view are ever laid out, however long it grows."""

from collections.abc import Sequence

from game.ui.boxes import Block
from game.ui.narration.rolls import without_dice
from game.ui.text import Line, cells, clip, fit, unstyled, wrap

_SHORT = 10
"""A log of fewer rows shows only the latest dice, so that what happened stays in view."""


def tail(lines: Sequence[Line], width: int, height: int) -> list[Line]:
    """The last rows."""
    rows = [row for paragraph in _latest(lines, width, height, 0)[0] for row in paragraph]
    return rows[max(0, len(rows) - height) :]


def _latest(lines: Sequence[Line], width: int, height: int, fresh: int) -> tuple[list[Block], int]:
    """Enough whole lines to fill `height`, faded before line `fresh`; and the index of the first."""
    paragraphs: list[Block] = []
    index = len(lines)
    terse = False
    while index and sum(map(len, paragraphs)) < height:
        index -= 1
        words = without_dice(lines[index])
        if text := words if terse else lines[index]:
            paragraphs.insert(0, wrapped(text if index >= fresh else faded(text), width))
        terse |= height < _SHORT and words != lines[index]
    return paragraphs, index


def faded(text: Line) -> Line:
    return [("dim" if style in ("", "strong") else style, part) for style, part in text]


def wrapped(text: Line, width: int) -> list[Line]:
    words = unstyled(text)
    return wrap(text, width, indent=max(2, len(words) - len(words.lstrip())))


def missed_note(count: int) -> str:
    return f"↑ {count} more (l)" if count else ""


def bare_log(log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    """A line that has too few rows keeps its beginning, since its last words alone would mean nothing."""
    paragraphs, index = _latest(log, width - 1, height, fresh)
    rows = [row for paragraph in paragraphs for row in paragraph]
    cut: list[int] = []
    if paragraphs and (excess := len(rows) - height) > 0:
        end = len(paragraphs[0]) - excess
        rows[end - 1 : end + excess] = [clip([*rows[end - 1], ("", "…")], width - 1)]
        cut = [end - 1]
    missed = max(0, index + len(cut) - fresh)
    note = f" {missed_note(missed)} "
    roomy = [n for n, row in enumerate(rows) if cells(row) + len(note) < width] or cut
    for n in roomy[: bool(missed)]:
        rows[n] = [*fit(rows[n], width - len(note) - 1), ("key", note)]
    return [[("", " "), *row] for row in rows]
