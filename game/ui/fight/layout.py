"""Where the meters, the stage, the map, the log and the intents go, for any size of window."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from game.ui.boxes import Block, beside, padded, rule
from game.ui.fight.battlemap import map_width, small_map
from game.ui.fight.board import Board
from game.ui.fight.cards import gauges, in_words, life_bars
from game.ui.fight.crowd import roll_call, strip
from game.ui.fight.log import bare_log, wrapped
from game.ui.fight.notes import notes_in_rows, notes_over
from game.ui.fight.saga.intents import intents
from game.ui.model import Panel, Row, Space
from game.ui.picture import Picture
from game.ui.saga_rules import is_saga
from game.ui.stage.shot import Shot, picture
from game.ui.text import Line, line, wrap

_LEAST_STAGE, _FAIR_STAGE, _OPENED_STAGE, _MOST_STAGE = 4, 9, 14, 24
"""In rows. The log is given more than it needs only once the stage is of a fair size."""
_NARROWEST_STAGE, _NOTES_FIT = 30, 70
_ROLL_CALL, _WIDE_ROLL_CALL = 22, 28
_USUAL, _ROOMY, _WIDE = 80, 110, 150
_INTENT_ROWS = 4


class Sight(NamedTuple):
    """All that there is to see at one moment."""

    board: Board
    shot: Shot
    log: Sequence[Line]
    fresh: int = 0
    """Lines of the log from this one on are new."""
    pinned: int = 0
    """How many of its last lines must be in view."""
    tick: int = 0
    waiting: bool = True
    """For the player, who then needs to see what is coming."""
    opened: bool = False
    """The stage takes the room that the menu has left."""


class FightLayout:
    """Remembers the height of the stage, which then holds still while a small action plays."""

    def __init__(self) -> None:
        self._rows = _MOST_STAGE

    def arrange(self, sight: Sight, space: Space) -> list[Row]:
        board, (width, height) = sight.board, space[:2]
        if space.plain:
            return [[Panel("", _in_words(board, width))]]
        if sight.opened and not sight.waiting:
            board = evolve(board, in_motion=True)
            sight = sight._replace(board=board)
        left, right = _sides(sight, width)
        across = width - left - right
        top = life_bars(board, width)
        under = list(gauges(board, width))
        coming = _coming(board, width, max(_INTENT_ROWS, height // 4)) if sight.waiting else []
        told = max(1, _rows_of(sight.log[len(sight.log) - sight.pinned :], width))
        spare = height - len(top) - len(under) - len(coming) - told
        if across < _NOTES_FIT:
            count = 1 + (spare > _FAIR_STAGE and not board.in_motion)
            top, spare = [*top, *padded(notes_in_rows(board, width, count), width, count)], spare - count
        rows = self._stage_rows(sight, space, spare)
        drawn = None
        if rows >= _LEAST_STAGE:
            drawn = picture(sight.shot, board.bout.rules, across, rows, sight.tick).moved(left, len(top))
            top += _band(sight, drawn, right)
        else:
            top = _without_stage(board, width)
        lines = _with_words([*top, *under], coming, sight, width, height)
        return [[Panel("", lines, framed=False, picture=drawn)]]

    def _stage_rows(self, sight: Sight, space: Space, spare: int) -> int:
        most = min(_MOST_STAGE, space.window * 9 // 20, space.width // 4)
        if sight.opened:
            most = max(most, min(_OPENED_STAGE, space.width // 4))
        elif not sight.waiting:
            most = min(most, self._rows)
        rows = min(most, max(min(spare, _FAIR_STAGE), spare + 1 - space.window // 8))
        if sight.waiting:
            self._rows = rows
        return rows


def _in_words(board: Board, width: int) -> list[Line | str]:
    present = [board.me, *(each for each in board.bout.standing() if each is not board.me)]
    coming = intents(board) if is_saga(board.bout.rules) else []
    return [
        *(text for each in present for text in in_words(board, each)),
        *gauges(board, width, True),
        *coming,
    ]


def _sides(sight: Sight, width: int) -> tuple[int, int]:
    """The columns for the roll call, and for the map."""
    board = sight.board
    left = (_WIDE_ROLL_CALL if width >= _ROOMY else _ROLL_CALL) * board.is_crowd
    left *= width - left >= _NARROWEST_STAGE
    mapped = width >= _WIDE or (board.is_crowd and (width >= _ROOMY or not sight.opened))
    right = min(map_width(board), width // 3, width - left - _NARROWEST_STAGE)
    return left, right if mapped and right >= 13 else 0


def _band(sight: Sight, drawn: Picture, right: int) -> Block:
    """The stage with what is written over it, between the roll call and the map."""
    board, shot, rows = sight.board, sight.shot, drawn.rows
    noted = drawn.width >= _NOTES_FIT and not shot.close_up
    gap = board.apart() * sight.waiting
    blocks = [padded(roll_call(board, drawn.left, rows), drawn.left, rows)] if drawn.left else []
    blocks.append(notes_over(board if noted else None, shot.caption, drawn.width, rows, gap))
    return beside(*blocks, *([padded(small_map(board, right, rows), right, rows)] if right else []))


def _without_stage(board: Board, width: int) -> Block:
    return [*life_bars(board, width), *notes_in_rows(board, width, 2), *strip(board, width)]


def _coming(board: Board, width: int, most: int) -> Block:
    """Whole intents, as many as fit."""
    coming: Block = []
    for text in intents(board) if is_saga(board.bout.rules) else ():
        rows = [line(" ", *row) for row in wrap(text, width - 2, 2)]
        if coming and len(coming) + len(rows) > most:
            break
        coming += rows[:most]
    return coming


def _with_words(top: Block, coming: Block, sight: Sight, width: int, height: int) -> Block:
    """The log takes what the rest leaves. The intents stand last, against the menu."""
    coming = coming[: max(1, height - 1)]
    if coming and height - len(top) - len(coming) > 4:
        coming = [rule(width), *coming]
    top = top[: max(0, height - len(coming))]
    room = height - len(top) - len(coming)
    told = bare_log(sight.log, sight.fresh, width, room)
    return [*top, *told, *[line()] * (room - len(told)), *coming][:height]


def _rows_of(lines: Sequence[Line], width: int) -> int:
    return sum(len(wrapped(each, width - 1)) for each in lines)


def rows_to_show(board: Board, lines: Sequence[Line]) -> int:
    """The rows of body that the usual window needs, to have these last lines of the log in view."""
    rows = _rows_of(lines, _USUAL)
    return rows and len(_without_stage(board, _USUAL)) + rows + len(_coming(board, _USUAL, _INTENT_ROWS))
