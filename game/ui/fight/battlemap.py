"""The field from above, two columns to a square. A small window shows the part around the player."""

from collections.abc import Collection

from game.combat.model.setup import Square
from game.ui.boxes import Block
from game.ui.fight.board import Board
from game.ui.text import Fragment, Line, Style, Text, fit, joined, line

_TERRAIN_STYLES: dict[str, Style] = {"water": "ki", "forest": "life"}
_PATCH = "="


def _square(board: Board, square: Square, within_reach: Collection[Square]) -> Line:
    """The second column is for a mark on the ground, a flier or the target."""
    bout, marked = board.bout, square in board.marked
    for fighter in bout.fighters:
        if fighter.standing and fighter.square == square:
            aimed = fighter is board.target and len(bout.fighters) > 2
            style = "target" if aimed else board.side(fighter)
            after = "↑" if fighter.airborne else "◀" if aimed else " "
            return [
                (style, board.marks[fighter.index]),
                ("bad", "!") if marked else (board.side(fighter), after),
            ]
    return fit([_ground(board, square, within_reach), *line(("bad", "!" * marked))], 2)


def _ground(board: Board, square: Square, within_reach: Collection[Square]) -> Fragment:
    bout = board.bout
    covered = any(patch.square == square for patch in bout.patches)
    if square in within_reach:
        return "ki" if covered else "good", "o"
    if covered:
        return "ki", _PATCH
    if not bout.field.holds(square, bout.margin):
        return "bad", "×"
    if terrain := bout.field.terrain.get(square):
        return _TERRAIN_STYLES.get(terrain.id, ""), terrain.glyph
    return "edge", bout.field.floor.glyph if bout.field.floor else "·"


def _window(mine: int, theirs: int, size: int, whole: int) -> range:
    """Between the two if both fit, and always holding mine."""
    start = max(mine - size + 1, min(mine, (mine + theirs + 1 - size) // 2))
    start = max(0, min(start, whole - size))
    return range(start, min(whole, start + size))


def map_width(board: Board) -> int:
    return 2 * board.bout.field.width + 1


def small_map(board: Board, width: int, height: int) -> Block:
    """An arrow in the margin says that the field goes on."""
    field, me, target = board.bout.field, board.me.square, board.target.square
    across = _window(me[0], target[0], (width - 1) // 2, field.width)
    down = _window(me[1], target[1], height, field.height)
    margin = [" "] * len(down)
    beyond = (down.start, across.start, across.stop < field.width, down.stop < field.height)
    for row, arrow, hidden in zip((0, 1, -2, -1), "↑←→↓", beyond, strict=True):
        margin[row % len(margin)] = arrow if hidden else margin[row % len(margin)]
    rows = [
        line(("dim", arrow), *(part for x in across for part in _square(board, (x, y), ())))
        for arrow, y in zip(margin, down, strict=True)
    ]
    return [*[line()] * ((height - len(rows)) // 2), *rows]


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
    grounds = dict.fromkeys(patch.ground for patch in board.bout.patches)
    return [
        *lines,
        *(line(("ki", f"{_PATCH} "), ground.capitalize()) for ground in grounds),
        *[line(("bad", "! "), "Marked: what an enemy has readied will land here")] * bool(board.marked),
        joined(["↑ flying", "× outside the field" * bool(board.bout.margin), "a square is 3 yards"]),
    ]
