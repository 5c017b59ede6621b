"""A screen's body as rows of text: panels side by side, wrapped, framed, and scrolled if need be."""

from collections.abc import Sequence

from game.ui.boxes import Block, beside, box, padded
from game.ui.model import Panel, Row
from game.ui.picture import Picture
from game.ui.text import Line, unstyled, wrap


class LaidBody:
    def __init__(self, rows: Sequence[Row], width: int) -> None:
        self._rows = [_measured(row, width) for row in rows if row]
        self.height = sum(map(_height, self._rows))

    def picture(self) -> Picture | None:
        """Placed in the whole body, as it is before any scrolling."""
        top = 0
        for row in self._rows:
            left = 0
            for panel, width, _ in row:
                if panel.picture:
                    return panel.picture.moved(left, top)
                left += width
            top += _height(row)
        return None

    def view(self, height: int, scroll: int) -> Block:
        """`height` rows, from row `scroll`. One row of panels scrolls inside its frames."""
        if self.height <= height:
            return [line for row in self._rows for line in _drawn(row, _height(row))]
        if len(self._rows) == 1 and height > 2 and all(panel.framed for panel, _, _ in self._rows[0]):
            return _drawn(self._rows[0], height, scroll, arrows(scroll, height, self.height))
        return [line for row in self._rows for line in _drawn(row, _height(row))][scroll : scroll + height]


def arrows(top: int, shown: int, whole: int) -> str:
    """The ways in which there is more to see."""
    return "↑" * bool(top) + "↓" * (top + shown < whole)


Measured = list[tuple[Panel, int, list[Line]]]
"""Each panel of a row, with its width and its wrapped lines."""


def _measured(row: Row, width: int) -> Measured:
    sharing = [panel for panel in row if not panel.width]
    spare = width - sum(panel.width for panel in row)
    measured = []
    for panel in row:
        share = (
            spare // len(sharing) + (spare % len(sharing) if panel is sharing[-1] else 0) if sharing else 0
        )
        size = max(6, min(width, panel.width or share))
        inner = size - 4 * panel.framed
        measured.append(
            (panel, size, [each for text in panel.lines for each in wrap(text, inner, _indent(text))])
        )
    return measured


def _indent(text: Line | str) -> int:
    words = unstyled(text)
    return len(words) - len(words.lstrip())


def _height(row: Measured) -> int:
    return max(len(lines) + 2 * panel.framed for panel, _, lines in row)


def _drawn(row: Measured, height: int, scroll: int = 0, note: str = "") -> Block:
    blocks = []
    for panel, width, lines in row:
        if not panel.framed:
            blocks.append(padded(lines, width, height))
            continue
        hidden = max(0, len(lines) - height + 2)
        shown = lines[min(scroll, hidden) :]
        blocks.append(box(shown, width, max(2, height), panel.title, note if hidden else "", panel.style))
    return beside(*blocks)
