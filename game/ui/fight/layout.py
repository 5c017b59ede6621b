"""Where the cards, the map and the log go, for any size of window."""

from collections.abc import Sequence

from game.ui.fight.battlemap import map_width, small_map
from game.ui.fight.board import Board
from game.ui.fight.cards import card, gauges, in_words, strip
from game.ui.fight.log import tail
from game.ui.frames import Block, beside, box, padded
from game.ui.model import Panel, Row, Space
from game.ui.text import Line, cells, clip, fit

_BAND = 10
_LEAST_CARD = 46
_WIDE = 112
_TALL = 30
"""Rows of window from which the log can lie under a band of full cards."""


def arrange(board: Board, log: Sequence[Line], fresh: int, space: Space) -> list[Row]:
    if space.plain:
        present = [board.me, *(each for each in board.bout.standing() if each is not board.me)]
        lines = [text for each in present for text in in_words(board, each)]
        return [[Panel("", [*lines, *gauges(board, space.width, plain=True)])]]
    width, height, tall = space.width, space.height, space.window >= _TALL
    crowd = strip(board, width, 4 if tall else 1) if len(board.bout.fighters) > 2 else []
    extra = [*crowd, *gauges(board, width)]
    if width >= _WIDE and not tall:
        rows = max(_BAND, height - len(extra))
        left = _stacked(board, _LEAST_CARD + 4 + min(map_width(board), width - 90), _BAND)
        used = cells(left[0])
        drawn = [*beside(padded(left, used, rows), _log_box(log, fresh, width - used, rows)), *extra]
    else:
        band = (
            _face_to_face(board, width, space.window)
            if width >= _WIDE - 12 and tall
            else _stacked(board, width)
        )
        drawn = [*band, *extra]
        room = height - len(drawn)
        drawn += (
            _log_box(log, fresh, width, room) if tall and room > 2 else _bare_log(log, fresh, width, room)
        )
    return [[Panel("", drawn[:height], framed=False)]]


def _stacked(board: Board, width: int, height: int = _BAND) -> Block:
    across = max(0, min(map_width(board), width - _LEAST_CARD - 4))
    across = across - 1 + across % 2 if across >= 15 else 0
    cards = [
        row for each in (board.me, board.target) for row in card(board, each, width - across, height // 2)
    ]
    return beside(cards, small_map(board, across, height)) if across else cards


def _face_to_face(board: Board, width: int, window: int) -> Block:
    rows = max(_BAND, min(board.bout.field.height + 2, window - 24))
    across = min(map_width(board), (width - 72) // 2 * 2 - 1)
    left = (width - across) // 2
    mine, theirs = card(board, board.me, left, rows), card(board, board.target, width - across - left, rows)
    return beside(mine, small_map(board, across, rows), theirs)


def _missed(count: int) -> str:
    return f"↑ {count} more: l" if count else ""


def _log_box(log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    rows, missed = tail(log, width - 4, height - 2, fresh)
    return box(rows, width, height, "The fight", _missed(missed))


def _bare_log(log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    rows, missed = tail(log, width - 1, height, fresh)
    if rows and missed:
        note = f" {_missed(missed)}"
        rows[0] = [*fit(clip(rows[0], width - len(note) - 1), width - len(note) - 1), ("key", note)]
    return [[("", " "), *row] for row in rows]
