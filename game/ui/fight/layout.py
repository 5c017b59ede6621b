"""Where the cards, the map and the log go, for any size of window."""

from collections.abc import Sequence

from game.ui.boxes import Block, beside, box, padded
from game.ui.fight.battlemap import map_width, small_map
from game.ui.fight.board import Board
from game.ui.fight.cards import card, gauges, in_words, strip
from game.ui.fight.log import bare_log, missed_note, tail, wrapped
from game.ui.fight.saga.intents import intents
from game.ui.fight.saga.layout import below, face_to_face
from game.ui.model import Panel, Row, Space
from game.ui.saga_rules import is_saga
from game.ui.text import Line

_BAND = 10
_LEAST_CARD = 46
_NARROW, _ROOMY, _WIDE = 80, 100, 112
_TALL = 30
"""Rows of window from which the log can lie under a band of full cards."""


def arrange(board: Board, log: Sequence[Line], fresh: int, space: Space) -> list[Row]:
    if space.plain:
        present = [board.me, *(each for each in board.bout.standing() if each is not board.me)]
        lines = [text for each in present for text in in_words(board, each)]
        coming = intents(board) if is_saga(board.bout.rules) else []
        return [[Panel("", [*lines, *gauges(board, space.width, plain=True), *coming])]]
    width, height = space.width, space.height
    if is_saga(board.bout.rules):
        roomy = space.window >= _TALL and width >= _ROOMY
        top = (
            [*_face_to_face(board, width, space.window), *_strips(board, width, 4)]
            if roomy
            else face_to_face(board, width)
        )
        drawn = below(top, board, log, fresh, width, height)
    elif space.window >= _TALL:
        top = _face_to_face(board, width, space.window) if width >= _ROOMY else _stacked(board, width)
        top += _strips(board, width, 4)
        drawn = [*top, *_log_box(log, fresh, width, max(3, height - len(top)))]
    elif width >= _WIDE:
        drawn = _beside_the_map(board, log, fresh, space)
    else:
        top = [*_stacked(board, width), *_strips(board, width, 1)]
        drawn = [*top, *bare_log(log, fresh, width, height - len(top))]
    return [[Panel("", [*drawn, *[[]] * height][:height], framed=False)]]


def rows_to_show(board: Board, lines: Sequence[Line]) -> int:
    """The rows of body that the narrowest usual window needs, to have these last lines of the log in view."""
    rows = sum(len(wrapped([("", "  "), *each], _NARROW - 1)) for each in lines)
    if is_saga(board.bout.rules):
        return rows and len(face_to_face(board, _NARROW)) + rows + len(intents(board))
    return rows and _BAND + len(_strips(board, _NARROW, 1)) + rows


def _strips(board: Board, width: int, rows: int) -> Block:
    crowd = strip(board, width, rows) if len(board.bout.fighters) > 2 else []
    return [*crowd, *gauges(board, width)]


def _beside_the_map(board: Board, log: Sequence[Line], fresh: int, space: Space) -> Block:
    """For a window that is wide but low."""
    across = min(map_width(board), (space.width - 2 * _LEAST_CARD) // 2 * 2 + 9)
    width, height = space.width - across, max(_BAND, space.height)
    mine, theirs = card(board, board.me, width // 2, 5), card(board, board.target, width - width // 2, 5)
    top = [*beside(mine, theirs), *_strips(board, width, 2)]
    left = padded([*top, *bare_log(log, fresh, width, space.height - len(top))], width, height)
    rows = max(_BAND, min(board.bout.field.height + 2, space.window - 11))
    return beside(left, padded(small_map(board, across, rows), across, height))


def _stacked(board: Board, width: int) -> Block:
    height = _BAND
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


def _log_box(log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    rows, missed = tail(log, width - 4, height - 2, fresh)
    return box(rows, width, height, "The fight", missed_note(missed))
