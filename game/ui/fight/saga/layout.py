"""A saga bout: two fighters face to face, the log, and what is coming. The map is a key away."""

from collections.abc import Sequence

from game.combat.model.combatant import Combatant
from game.ui.boxes import Block, rule
from game.ui.fight.board import Board
from game.ui.fight.cards import gauged, strip
from game.ui.fight.log import bare_log
from game.ui.fight.saga.intents import intents
from game.ui.fight.status_text import guise, states
from game.ui.text import Line, cells, clip, fit, joined, line, wrap

_GAP = 3
_INTENT_ROWS = 4
_LEAST_LOG = 5
"""Rows that the log keeps before one is spared for a rule under it."""


def face_to_face(board: Board, width: int) -> Block:
    half = (width - 2 - _GAP) // 2
    mine, theirs = (_corner(board, each, half) for each in (board.me, board.target))
    rows = [line(" ", *fit(a, half), " " * _GAP, *fit(b, half)) for a, b in zip(mine, theirs, strict=True)]
    return [*rows, *(strip(board, width, 1) if len(board.bout.fighters) > 2 else [])]


def _corner(board: Board, fighter: Combatant, width: int) -> Block:
    reserves = [("Rush", fighter.rushes), ("Soul", fighter.soul_points)]
    kept = joined((line(("dim", f"{name} "), str(count)) for name, count in reserves if count), "  ")
    mark = f"{board.marks[fighter.index]} " * (len(board.bout.fighters) > 2)
    guises = [line(("warn", each)) for each in guise(board.bout, fighter)]
    name = joined([line((board.side(fighter), mark + fighter.name)), *guises])
    figures = len(board.out_of(fighter.max_life, fighter.max_life))
    return [
        [*fit(clip(name, width - cells(kept) - 1), width - cells(kept)), *kept],
        gauged(board, fighter, True, width, figures),
        gauged(board, fighter, False, width, figures) if fighter.max_ki else [],
        joined(states(board.bout, fighter, board.me)),
    ]


def below(top: Block, board: Board, log: Sequence[Line], fresh: int, width: int, height: int) -> Block:
    """The log takes what `top` and the intents leave. The intents stand last, against the menu."""
    most = max(2, min(max(_INTENT_ROWS, height // 3), height - len(top) - 1))
    coming: Block = []
    for text in intents(board):
        rows = [line(" ", *row) for row in wrap(text, width - 2, 2)]
        if coming and len(coming) + len(rows) > most:
            break
        coming += rows[:most]
    if coming and height - len(top) - len(coming) > _LEAST_LOG:
        coming.insert(0, rule(width, ""))
    top = top[: max(0, height - len(coming))]
    room = height - len(top) - len(coming)
    told = bare_log(log, fresh, width, room)
    return [*top, *told, *[line()] * (room - len(told)), *coming]
