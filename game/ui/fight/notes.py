"""Short notes on the two in front: down the edges of the stage, or in rows where that is narrow."""

from collections.abc import Sequence
from itertools import zip_longest

from game.combat.model.combatant import Combatant
from game.ui.boxes import Block
from game.ui.fight.board import Board
from game.ui.fight.cards import Means, means_of, meter
from game.ui.fight.status_text import alerts, guise, states
from game.ui.saga_rules import is_saga
from game.ui.text import Line, Style, bar, cells, clip, fit, joined, line, unstyled, wrap

_TALL, _WIDE = 14, 100
"""From a stage of this size there is room for a fighter's whole budget, and for what it knows."""
_PADDING = 6
"""A blank on each side of a caption, and of the notes beside it."""


def _ki(board: Board, fighter: Combatant, metered: bool) -> Line:
    drawn = line(*meter(fighter.ki, fighter.max_ki, 6, "ki"), " ") if metered else line()
    return line(("dim", "Ki "), *drawn, ("strong", board.out_of(fighter.ki, fighter.max_ki).strip()))


def _meters(board: Board, fighter: Combatant, metered: bool) -> list[Line]:
    followers = [_follower(board, each) for each in board.bout.followers(fighter)]
    return [*[_ki(board, fighter, metered)] * bool(fighter.max_ki and fighter.standing), *followers]


def _notes(board: Board, fighter: Combatant, metered: bool, in_full: bool = False) -> list[Line]:
    """Most pressing first. A saga turn is one choice, so its budget is left to a large window."""
    bout = board.bout
    ailments, urgent = states(bout, fighter, board.me), len(alerts(bout, fighter, board.me))
    if board.in_motion:
        return _meters(board, fighter, metered)
    if not fighter.standing:
        return ailments
    means = means_of(board, fighter)
    shown = [Means.RUSH, Means.SOUL]
    if in_full or not is_saga(bout.rules):
        shown = [each for each in Means if in_full or each is not Means.POWER_LEVEL]
    return [
        *_meters(board, fighter, metered),
        *ailments[:urgent],
        *(line(("warn", name)) for name in guise(bout, fighter)),
        *(means[key] for key in shown if key in means),
        *ailments[urgent:],
        *(line(("ki", name)) for name in fighter.loadout.techniques if in_full),
    ]


def _follower(board: Board, fighter: Combatant) -> Line:
    life = board.life(fighter)
    style: Style = "target" if fighter is board.target else board.side(fighter)
    name = clip([(style, fighter.name.removeprefix("The "))], 16)
    return line(
        *name,
        "◀" if fighter is board.target else " ",
        *bar(life, fighter.max_life, 3, "life"),
        ("strong", f" {board.figure(life)}"),
    )


def _flowed(pieces: Sequence[Line], width: int) -> Block:
    rows: Block = []
    for piece in pieces:
        if rows and cells(longer := joined([rows[-1], piece])) <= width:
            rows[-1] = longer
        else:
            rows.append(piece)
    return rows


def _packed(notes: Sequence[Line], least: int, most: int, height: int) -> Block:
    """As narrow as will hold them all. Failing that, the last row says where the rest are."""
    for width in (least, (least + most) // 2, most):
        if len(rows := _flowed(notes, width)) <= height:
            return [clip(row, most) for row in rows]
    rows = _flowed(notes, most - 5)
    return [
        *(clip(row, most) for row in rows[: height - 1]),
        [*clip(rows[height - 1], most - 5), ("key", " +(f)")],
    ]


def notes_in_rows(board: Board, width: int, height: int) -> Block:
    half = (width - 4) // 2
    mine, theirs = (_packed(_notes(board, each, height > 1), half, half, height) for each in board.pair)
    rows = zip_longest(mine, theirs, fillvalue=line())
    return [line(" ", *fit(left, width - 2 - half), *fit(right, half, ">")) for left, right in rows]


def notes_over(board: Board | None, caption: str, width: int, height: int, gap: str = "") -> Block:
    """The rows of a stage: clear, but for a caption at the top and each fighter's notes down its edge.

    A caption hides any notes in its way. The `gap` stands in for it, but only where it hides none.
    """
    mine: Block = []
    theirs: Block = []
    if board:
        notes = (_notes(board, each, True, height >= _TALL and width > _WIDE) for each in board.pair)
        mine, theirs = (_packed(each, width // 5 + 1, width // 2 - 3, height) for each in notes)
    widest = max(map(cells, [*mine[:1], *theirs[:1]]), default=0)
    caption = caption or gap * (2 * widest + cells(gap) + _PADDING <= width)
    captions = [line(" ", ("title", unstyled(row)), " ") for row in wrap(caption, width - 4) if caption]
    columns = ([*each, *[line()] * height][:height] for each in (mine, captions, theirs))
    return [_over(left, middle, right, width) for left, middle, right in zip(*columns, strict=True)]


def _over(left: Line, middle: Line, right: Line, width: int) -> Line:
    left, right = (line(" ", *each, " ") if each else each for each in (left, right))
    before = (width - cells(middle)) // 2
    after = width - cells(middle) - before
    if middle and (cells(left) > before or cells(right) > after):
        left = right = []
    gaps = (before - cells(left), after - cells(right)) if middle else (width - cells(left) - cells(right), 0)
    return line(*left, ("clear", " " * gaps[0]), *middle, ("clear", " " * gaps[1]), *right)
