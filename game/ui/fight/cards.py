"""The Life of the two in front, what each has left to fight with, and the gauge of a struggle."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby

from game.combat.fighter.thresholds import boundaries
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.tallies import written_tally
from game.rules.plurals import counted
from game.rules.wording_tables import GAUGES
from game.ui.boxes import Block
from game.ui.fight.board import Board
from game.ui.fight.status_text import guise, pips, states
from game.ui.text import Line, Style, Text, cells, fit, line, unstyled, wrap

_NAME_BESIDE = 64
"""The width from which a name shares a row with its Life."""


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


def means_of(board: Board, fighter: Combatant) -> dict[Means, Line]:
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


def in_words(board: Board, fighter: Combatant) -> list[Text]:
    """The card, for a front end that draws nothing."""
    bout, scaled = board.bout, board.figure
    meters = [f"Life {scaled(fighter.life)}/{scaled(fighter.max_life)}"]
    meters += [f"Ki {scaled(fighter.ki)}/{scaled(fighter.max_ki)}"] if fighter.max_ki else []
    means = [unstyled(each) for key, each in means_of(board, fighter).items() if key is not Means.ACTIONS]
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
