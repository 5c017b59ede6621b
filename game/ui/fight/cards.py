"""The meters and notes of the two in front, and the gauge of a struggle."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby, zip_longest

from game.combat.fighter.thresholds import boundaries
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.tallies import written_tally
from game.rules.wording_tables import GAUGES
from game.ui.boxes import Block
from game.ui.fight.board import Board
from game.ui.fight.status_text import alerts, guise, pips, states
from game.ui.saga_rules import is_saga
from game.ui.text import Line, Style, Text, bar, cells, clip, counted, fit, joined, line, unstyled, wrap

_NAME_BESIDE = 64
"""The width from which a name shares a row with its Life."""
_TALL = 14
"""Rows of stage from which there is room for what a fighter knows."""


class Means(StrEnum):
    ACTIONS = "Actions"
    INFLUX = "Influx"
    DEFENSE = "Defense"
    RUSH = "Rush"
    SOUL = "Soul"
    POWER_LEVEL = "Power Level"
    MENACE = "Menace"


def meter(value: int, most: int, width: int, style: Style, ticks: Sequence[int] = (), was: int = 0) -> Line:
    """A bar that is notched at each threshold, and shaded where `was` has just been lost."""
    size = max(1, width - len(ticks))
    filled, recent = (_filled(amount, most, size) for amount in (value, was))
    notches = [round(size * tick / most) for tick in ticks]
    drawn: Line = []
    for cell in range(size):
        drawn += [("edge", "│")] * notches.count(cell)
        drawn.append((style, "█") if cell < filled else ("bad", "▒") if cell < recent else ("edge", "░"))
    return fit([(ink, glyph * len([*run])) for (ink, glyph), run in groupby(drawn)], width)


def _filled(value: int, most: int, size: int) -> int:
    """A meter looks empty or full only when it is."""
    return size if value >= most else max(int(value > 0), min(size - 1, round(size * value / most)))


def life_bars(board: Board, width: int) -> Block:
    """Face to face, each draining toward its owner's name."""
    half = (width - 4) // 2
    names = [line((board.side(each), each.name)) for each in board.pair]
    named = min(max(map(cells, names)), half * 3 // 7) if width >= _NAME_BESIDE else half
    left, right = fit(names[0], named), fit(names[1], named, ">")
    gap = " " * (width - 2 - 2 * half)
    if width < _NAME_BESIDE:
        mine, theirs = (_life(board, each, half) for each in board.pair)
        return [line(" ", *left, gap, *right), line(" ", *mine, gap, *theirs[::-1])]
    mine, theirs = (_life(board, each, half - named - 1) for each in board.pair)
    return [line(" ", *left, " ", *mine, gap, *theirs[::-1], " ", *right)]


def _life(board: Board, fighter: Combatant, width: int) -> Line:
    life, most = board.life(fighter), fighter.max_life
    reading = board.out_of(life, most)
    room = max(1, width - len(reading) - 1)
    ticks = [] if fighter.stats.no_thresholds or room < 8 else boundaries(most, fighter.stats.life_thresholds)
    style: Style = ("life", "life", "warn", "bad")[fighter.life_level]
    drawn = meter(life, most, room, style, ticks, board.before.get(fighter.name, 0))
    return fit(line(*drawn, " ", ("strong", reading)), width)


def _ki(board: Board, fighter: Combatant, metered: bool) -> Line:
    drawn = line(*meter(fighter.ki, fighter.max_ki, 6, "ki"), " ") if metered else line()
    return line(("dim", "Ki "), *drawn, ("strong", board.out_of(fighter.ki, fighter.max_ki).strip()))


def _means(board: Board, fighter: Combatant) -> dict[Means, Line]:
    """What it has left to fight with this round."""
    stats, mine = fighter.stats, fighter is board.me
    figures = {
        Means.ACTIONS: pips(fighter.actions_left, stats.actions) if mine else "",
        Means.INFLUX: board.out_of(fighter.influx_left, stats.influx).strip(),
        Means.DEFENSE: f"{fighter.defense}/{stats.defense}",
        Means.RUSH: str(fighter.rushes),
        Means.SOUL: str(fighter.soul_points or ""),
        Means.POWER_LEVEL: str(fighter.sheet.power_level),
    }
    if fighter.sheet.is_squad:
        figures = {Means.MENACE: f"{fighter.menace}/{fighter.sheet.menace}"}
    return {name: line(("dim", f"{name} "), value) for name, value in figures.items() if value}


def _notes(board: Board, fighter: Combatant, metered: bool, in_full: bool = False) -> list[Line]:
    """Most pressing first. A saga turn is one choice, so its budget is left to a large window."""
    bout = board.bout
    ailments, urgent = states(bout, fighter, board.me), len(alerts(bout, fighter, board.me))
    if not fighter.standing:
        return ailments
    means = _means(board, fighter)
    shown = [Means.RUSH, Means.SOUL]
    if in_full or not is_saga(bout.rules):
        shown = [each for each in Means if in_full or each is not Means.POWER_LEVEL]
    return [
        *[_ki(board, fighter, metered)] * bool(fighter.max_ki),
        *ailments[:urgent],
        *(_follower(board, each) for each in bout.followers(fighter)),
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


def notes_over(board: Board | None, caption: str, width: int, height: int) -> Block:
    """The rows of a stage: clear, but for a caption at the top and each fighter's notes down its edge."""
    mine: Block = []
    theirs: Block = []
    if board:
        notes = (_notes(board, each, True, height >= _TALL and width > 100) for each in board.pair)
        mine, theirs = (_packed(each, width // 5 + 1, width // 2 - 3, height) for each in notes)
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


def in_words(board: Board, fighter: Combatant) -> list[Text]:
    """The card, for a front end that draws nothing."""
    bout, scaled = board.bout, board.figure
    meters = [f"Life {scaled(fighter.life)}/{scaled(fighter.max_life)}"]
    meters += [f"Ki {scaled(fighter.ki)}/{scaled(fighter.max_ki)}"] if fighter.max_ki else []
    means = [unstyled(each) for key, each in _means(board, fighter).items() if key is not Means.ACTIONS]
    x, y = fighter.square
    if fighter is board.me:
        where = [f"at {x},{y}", f"{counted(fighter.actions_left, 'action')} left"]
    else:
        gap = distance(fighter.square, board.me.square)
        where = [f"at {x},{y}", "beside you" if gap == 1 else f"{gap} squares away"]
    notes = [
        *where * fighter.standing,
        *guise(bout, fighter),
        *map(unstyled, states(bout, fighter, board.me)),
    ]
    return [f"{fighter.name}: {', '.join(meters + means)}", f"    {'; '.join(notes)}"]


def gauges(board: Board, width: int, plain: bool = False) -> Iterator[Line]:
    bout, tally = board.bout, written_tally(board.bout.tally)
    for gauge in bout.rules[GAUGES].values():
        if not (length := tally.get(gauge.length)):
            continue
        left, right = (bout.fighters[tally.get(key, 0)] for key in (gauge.left, gauge.right))
        first, second = (board.figure(tally.get(key, 0)) for key in (gauge.left_power, gauge.right_power))
        centre = max(0, min(length, tally.get(gauge.centre, 0)))
        if plain:
            meets = f"they meet {centre} from {left.name} and {length - centre} from {right.name}"
            yield from wrap(
                f"{gauge.name}: {left.name} {first} against {right.name} {second}; {meets}.", width
            )
            continue
        start = line((board.side(left), f" {board.marks[left.index]} {first} "))
        end = line((board.side(right), f" {second} {board.marks[right.index]}"), ("dim", f"  {gauge.name} "))
        size = max(3, width - cells(start) - cells(end))
        yield [*start, *beams(centre / length, size, board.side(left), board.side(right)), *end]


def beams(share: float, width: int, left: Style, right: Style) -> Line:
    """Two streams that meet `share` of the way along."""
    reach = round(share * (width - 3))
    return [(left, "═" * reach + "▶"), ("warn", "✦"), (right, "◀" + "═" * (width - 3 - reach))]
