"""The field from above, two columns to a square. A small window shows the part around the player."""

from collections.abc import Collection

from game.combat.model.grid import distance
from game.combat.model.setup import Square
from game.ui.boxes import Block, box
from game.ui.fight.board import Board
from game.ui.text import Line, Style, Text, fit, joined, line

_TERRAIN_STYLES: dict[str, Style] = {"water": "ki", "forest": "life"}


def _square(board: Board, square: Square, within_reach: Collection[Square]) -> Line:
    bout = board.bout
    for fighter in bout.fighters:
        if fighter.standing and fighter.square == square:
            aimed = fighter is board.target and len(bout.fighters) > 2
            style = "target" if aimed else board.side(fighter)
            after = "↑" if fighter.airborne else "◀" if aimed else " "
            return [(style, board.marks[fighter.index]), (board.side(fighter), after)]
    if square in within_reach:
        return [("good", "o ")]
    if not bout.field.holds(square, bout.margin):
        return [("bad", "× ")]
    if terrain := bout.field.terrain.get(square):
        return fit([(_TERRAIN_STYLES.get(terrain.id, ""), terrain.glyph)], 2)
    return fit([("edge", bout.field.floor.glyph if bout.field.floor else "·")], 2)


def _window(mine: int, theirs: int, size: int, whole: int) -> range:
    """Between the two if both fit, and always holding mine."""
    start = max(mine - size + 1, min(mine, (mine + theirs + 1 - size) // 2))
    start = max(0, min(start, whole - size))
    return range(start, min(whole, start + size))


def map_width(board: Board) -> int:
    return 2 * board.bout.field.width + 3


def small_map(board: Board, width: int, height: int) -> Block:
    field, me, target = board.bout.field, board.me.square, board.target.square
    across = _window(me[0], target[0], (width - 3) // 2, field.width)
    down = _window(me[1], target[1], height - 2, field.height)
    rows = [[part for x in across for part in _square(board, (x, y), ())] for y in down]
    rows = [[*row[:-1], (row[-1][0], row[-1][1].rstrip())] for row in ([p for p in r if p[1]] for r in rows)]
    beyond = (across.start, down.start, down.stop < field.height, across.stop < field.width)
    more = "".join(arrow for arrow, hidden in zip("←↑↓→", beyond, strict=True) if hidden)
    gap = distance(me, target)
    apart = "" if not board.target.standing else "in melee" if board.me.in_melee_with(board.target) else None
    title = f"{'Ring' if board.bout.stage.ring else 'Field'} {more}".strip()
    lines: list[Text] = [*[""] * ((height - 2 - len(rows)) // 2), *rows]
    return box(lines, width, height, title, f"{gap} apart" if apart is None else apart)


def whole_map(board: Board, within_reach: Collection[Square] = ()) -> list[Text]:
    """With its coordinates."""
    field = board.bout.field
    columns = range(field.width)
    ruler = line(("dim", "   " + "".join(f"{x:<4}" for x in columns[::2]).rstrip()))
    rows: list[Text] = [
        line(("dim", f"{y:>2} "), *(part for x in columns for part in _square(board, (x, y), within_reach)))
        for y in range(field.height)
    ]
    return [ruler, *rows]


def legend(board: Board) -> list[Text]:
    field = board.bout.field
    kinds = dict.fromkeys([*field.terrain.values(), *filter(None, [field.floor])])
    lines: list[Text] = [line(("strong", f"{each.glyph} {each.name}. "), each.summary) for each in kinds]
    return [
        *lines,
        joined(["↑ flying", "× outside the field" * bool(board.bout.margin), "a square is 3 yards"]),
    ]
