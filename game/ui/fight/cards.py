"""A fighter's card, the strip that lists a crowd, and the gauge of a struggle."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from game.combat.fighter.thresholds import boundaries
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.tallies import written_tally
from game.rules.wording_tables import GAUGES
from game.ui.boxes import Block, box
from game.ui.fight.board import Board
from game.ui.fight.status_text import alerts, guise, pips, states
from game.ui.text import Line, Style, Text, bar, cells, clip, counted, fit, joined, line, unstyled, wrap

_FULL_CARD = 8
_NAMED_WIDTH = 20
_BARE_WIDTH = 9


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
    return fit(drawn, width)


def _filled(value: int, most: int, size: int) -> int:
    """A meter looks empty or full only when it is."""
    return size if value >= most else max(int(value > 0), min(size - 1, round(size * value / most)))


def gauged(board: Board, fighter: Combatant, is_life: bool, width: int, figure_width: int = 0) -> Line:
    """A meter that is stacked with the other has a `figure_width`, and lines up with it."""
    name = "Life" if is_life else "Ki".ljust(4 * bool(figure_width))
    value, most = (fighter.life, fighter.max_life) if is_life else (fighter.ki, fighter.max_ki)
    shift = fighter.stats.life_thresholds if is_life else fighter.stats.ki_thresholds
    reading = board.out_of(value, most).rjust(figure_width)
    room = max(1, width - len(name) - len(reading) - 2)
    ticks = [] if fighter.stats.no_thresholds or room < 8 else boundaries(most, shift)
    style: Style = ("life", "life", "warn", "bad")[fighter.life_level] if is_life else "ki"
    was = board.before.get(fighter.name, 0) if is_life else 0
    return line(("dim", f"{name} "), *meter(value, most, room, style, ticks, was), ("strong", f" {reading}"))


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


def _flowed(pieces: Sequence[Line], width: int, between: str) -> list[Line]:
    rows: list[Line] = []
    for piece in pieces:
        if rows and cells(rows[-1]) + len(between) + cells(piece) <= width:
            rows[-1] = joined([rows[-1], piece], between)
        else:
            rows.append(piece)
    return rows


def card(board: Board, fighter: Combatant, width: int, height: int) -> Block:
    """What the frame has no room for goes inside, and the other way about."""
    inner, bout, small = width - 4, board.bout, height < _FULL_CARD
    listed = _means(board, fighter)
    means = _flowed(list(listed.values()), inner, "  ")
    spare = [listed[key] for key in (Means.RUSH, Means.SOUL) if key in listed]
    reserves = [each for each in spare if small and unstyled(each) not in unstyled(means[0])]
    guises: list[Line] = [[("warn", name)] for name in guise(bout, fighter)]
    title = clip(f"{board.marks[fighter.index]} {fighter.name}", inner - 2 - 16 * bool(guises or reserves))
    aside: Line = []
    for piece in [*reserves, *guises, line("Villain" * (fighter.sheet.role == "villain"))]:
        if cells(longer := joined([aside, piece])) <= inner - cells(title) - 5:
            aside, guises = longer, [each for each in guises if each is not piece]
    ailments = states(bout, fighter, board.me)
    urgent = len(alerts(bout, fighter, board.me))
    ailments[urgent:urgent] = guises
    if small:
        lines = [_both_meters(board, fighter, inner), means[0], joined(ailments)]
    else:
        lines = _full_card(board, fighter, inner, [*means, *_flowed(ailments, inner, " · ")], height - 2)
    return box(lines, width, height, title, aside, board.side(fighter))


def _both_meters(board: Board, fighter: Combatant, width: int) -> Line:
    if not fighter.max_ki:
        return gauged(board, fighter, True, width)
    cut = width * 11 // 20
    return [
        *gauged(board, fighter, True, cut),
        ("", "  "),
        *gauged(board, fighter, False, width - cut - 2),
    ]


def _full_card(board: Board, fighter: Combatant, width: int, facts: list[Line], height: int) -> list[Line]:
    figures = len(board.out_of(fighter.max_life, fighter.max_life))
    meters = (True, False) if fighter.max_ki else (True,)
    lines = [gauged(board, fighter, is_life, width, figures) for is_life in meters]
    lines += [[], *facts] if len(lines) + len(facts) < height else facts
    if fighter.loadout.techniques and len(lines) < height:
        known = line(
            ("dim", "Knows " if fighter is board.me else "Seen "), ", ".join(fighter.loadout.techniques)
        )
        lines += [*[line()] * (height - 1 - len(lines)), known]
    return lines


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


def strip(board: Board, width: int, most_rows: int) -> list[Line]:
    """Everyone in the order of their turns. Names give way first, and then the fallen."""
    bout = board.bout
    order = [bout.fighters[index] for index in bout.order]
    crowd = [*order, *(each for each in bout.fighters if each.fell and each not in order)]
    named = len(crowd) <= width // _NAMED_WIDTH * most_rows
    across = max(1, width // (_NAMED_WIDTH if named else _BARE_WIDTH))
    if len(crowd) > across * most_rows:
        crowd = [each for each in crowd if each.standing]
    across = min(across, -(-len(crowd) // -(-len(crowd) // across))) if crowd else 1
    size = min(width // across, 34)
    entries = [_entry(board, each, size, named) for each in crowd]
    if (hidden := len(entries) - across * most_rows) > 0:
        entries[-hidden - 1 :] = [line(("dim", f" +{hidden + 1}"))]
    return [joined(entries[start : start + across], "") for start in range(0, len(entries), across)]


def _entry(board: Board, fighter: Combatant, width: int, named: bool) -> Line:
    style = board.side(fighter) if fighter.standing else "dim"
    size = min(8, width // 4) if named else min(8, width - 5)
    life = bar(fighter.life, fighter.max_life, size, "life") if fighter.standing else line(("dim", "out"))
    warned = fighter.standing and alerts(board.bout, fighter, board.me)
    pointer = "▶" if fighter is board.target else " "
    head = line(("key", pointer), (style, f"{board.marks[fighter.index]} "), *fit(life, size))
    return fit([*head, ("warn", "!" if warned else " "), (style, fighter.name if named else "")], width)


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
