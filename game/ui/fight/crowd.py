"""Everyone in a bout of three or more, by name and in the order of their turns."""

from game.combat.model.combatant import Combatant
from game.ui.boxes import Block
from game.ui.fight.board import Board
from game.ui.fight.status_text import alerts
from game.ui.text import Line, bar, cells, fit, joined, line

_ENTRY_WIDTH, _STRIP_ROWS = 20, 2


def roll_call(board: Board, width: int, rows: int) -> Block:
    """One to a row, beside the stage."""
    return _entries(board, width, rows)


def strip(board: Board, width: int) -> Block:
    """Several to a row, where there is no stage."""
    across = max(1, width // _ENTRY_WIDTH)
    entries = _entries(board, width // across, across * _STRIP_ROWS) if board.is_crowd else []
    return [joined(entries[start : start + across], "") for start in range(0, len(entries), across)]


def _entries(board: Board, width: int, most: int) -> Block:
    """The fallen give way first, and never the viewer or the target."""
    bout = board.bout
    turn = {index: place for place, index in enumerate(bout.order)}
    crowd = [each for each in bout.fighters if not each.is_follower and (each.standing or each.fell)]
    crowd.sort(key=lambda each: turn.get(each.index, len(turn)))
    if len(crowd) > most:
        crowd = [each for each in crowd if each.standing]
    if len(crowd) <= most:
        return [_entry(board, each, width) for each in crowd]
    kept = sorted(crowd, key=lambda each: each not in (board.me, board.target))[: most - 1]
    more = line(("dim", f" and {len(crowd) - len(kept)} more (f)"))
    return [*(_entry(board, each, width) for each in crowd if each in kept), more]


def _entry(board: Board, fighter: Combatant, width: int) -> Line:
    """The target is marked as it is on the map."""
    style, aimed = board.side(fighter) if fighter.standing else "dim", fighter is board.target
    size = width // 5
    life = line(("dim", "out"))
    if fighter.standing:
        # Whole blocks would run together with those of the rows above and below.
        (_, left), (_, lost) = bar(board.life(fighter), fighter.max_life, size)
        life = line(("life", "■" * len(left)), ("edge", "·" * len(lost)))
    warned = fighter.standing and alerts(board.bout, fighter, board.me)
    mark = line(
        " ", ("target" if aimed else style, board.marks[fighter.index]), (style, "◀" if aimed else " ")
    )
    room = width - size - cells(mark) - 2
    name = fit([(style, _shortened(fighter.name, room))], room)
    return [*mark, *name, ("warn", "!" if warned else " "), *fit(life, size), ("", " ")]


def _shortened(name: str, room: int) -> str:
    """`C. Torrin`, which tells more than the start of `Captain Torrin` does."""
    first, _, rest = name.partition(" ")
    if cells(name) <= room or not rest:
        return name
    return next(
        (each for each in (rest * (first == "The"), f"{first[0]}. {rest}") if 0 < cells(each) <= room), first
    )
