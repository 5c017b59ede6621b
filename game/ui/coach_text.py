"""The coach's review, as a chart and in words."""

from bisect import bisect_right
from itertools import groupby

from game.play.coach.moments import Moment, Verdict
from game.play.coach.record import JUDGE, Turn
from game.play.coach.review import Review
from game.rules.library import Library
from game.rules.plurals import counted
from game.ui.fight.labels import label
from game.ui.text import Line, Style, Text, line, sentence, styled

CHART_ROWS = 6
_AXIS = 6
_WIDEST_TURN = 6
_ROUGH = "In a crowd the chances are rough, and others' dice can outweigh your own."


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def chart(review: Review, width: int, rows: int = CHART_ROWS) -> list[Line]:
    """A bar for each turn, over the rounds and the numbers of the choices that mattered."""
    turns, room = review.turns, max(2, width - _AXIS)
    count = min(room, len(turns) * min(_WIDEST_TURN, max(1, room // len(turns))))
    # Too many turns for the width are thinned evenly, keeping the first and the last.
    thinned = count < len(turns)
    shown = [
        n * (len(turns) - 1) // (count - 1) if thinned else n * len(turns) // count for n in range(count)
    ]
    columns = [turns[n] for n in shown]
    scale = {rows - 1: "100% ┤", (rows - 1) // 2: " 50% ┤", 0: "  0% ┤"}
    drawn = [
        line(("dim", scale.get(row, "     │")), *(_cell(turn.chance, row, rows) for turn in columns))
        for row in reversed(range(rows))
    ]
    rounds = {columns.index(next(same)): str(number) for number, same in groupby(columns, _round_of)}
    steps = [turn.step for turn in columns]
    marks = [steps.index(steps[bisect_right(steps, each.step) - 1]) for each in review.moments]
    numbers = {column: f"▲{number}" for number, column in enumerate(marks, 1)}
    return [
        *drawn,
        styled(f"round {_placed(rounds, room)}", "dim"),
        *[styled(" " * _AXIS + _placed(numbers, room, shift=True), "key")] * bool(numbers),
    ]


def _round_of(turn: Turn) -> int:
    return turn.round


def _cell(chance: float, row: int, rows: int) -> tuple[Style, str]:
    halves = max(chance > 0, round(2 * rows * chance)) - 2 * row
    if halves <= 0:
        return "edge", "·" if row in (0, (rows - 1) // 2) else " "
    return "hero" if chance >= 0.5 else "foe", "█" if halves > 1 else "▄"


def _placed(texts: dict[int, str], room: int, shift: bool = False) -> str:
    """Each at its column. One that would touch the last is left out or, with `shift`, follows it."""
    row = ""
    for column, text in texts.items():
        if shift or not row or column > len(row):
            row = row.ljust(min(column, room - len(text))) + text
    return row[:room]


def by_round(review: Review) -> list[str]:
    """The chart, in words."""
    return [
        f"Round {number}: {', '.join(f'{percent(turn.chance)}%' for turn in turns)}"
        for number, turns in groupby(review.turns, _round_of)
    ]


def luck_and_play(review: Review) -> list[Text]:
    """The figures add up as they are shown."""
    first, last = (percent(review.turns[n].chance) for n in (0, -1))
    luck = round(100 * review.luck)
    whose = "both sides'" if review.is_duel else "everyone's"
    told = line(f"From {first}% to {last}%: about ", _points(luck), f" from {whose} dice, and ")
    told += line(_points(last - first - luck), " from their play.")
    return [told, *[styled(_ROUGH, "dim")] * (not review.is_duel)]


def _points(points: int) -> tuple[Style, str]:
    return "good" if points > 0 else "bad" if points else "", f"{points:+}" if points else "0"


def verdict(moment: Moment) -> Line:
    if moment.verdict in (Verdict.SAME, Verdict.CLOSE):
        return styled("agreed" if moment.verdict is Verdict.SAME else "too close to call", "dim")
    points = counted(round(100 * abs(moment.gain)), "point")
    return line(
        ("bad", f"cost {points}") if moment.verdict is Verdict.WORSE else ("good", f"gained {points}")
    )


def advised(moment: Moment, rules: Library) -> str:
    return ", then ".join(label(each, rules) for each in (moment.advice.choice, moment.sequel) if each)


def explanation(moment: Moment, rules: Library) -> list[Text]:
    least, most = (max(1, round(100 * (abs(moment.gain) + way * moment.margin))) for way in (-1, 1))
    size = f"{least} to {most} points" if least < most else counted(most, "point")
    found = {
        Verdict.SAME: "",
        Verdict.CLOSE: " On the same dice, neither did clearly better.",
        Verdict.WORSE: f" On the same dice, {JUDGE}'s did {size} better.",
        Verdict.BETTER: f" On the same dice, {JUDGE}'s did {size} worse.",
    }[moment.verdict]
    return [
        f"{JUDGE.title()}: {advised(moment, rules)}. {sentence(moment.advice.reason)}",
        f"The chance went from {percent(moment.before)}% to {percent(moment.after)}%.{found}",
    ]


def report(review: Review, rules: Library, width: int, drawn: bool) -> list[Text]:
    """All of it, for a command to print."""
    told: list[Text] = [f"{review.fighter}'s chance to win, turn by turn"]
    told += [*(chart(review, width) if drawn else by_round(review)), *luck_and_play(review)]
    for number, each in enumerate(review.moments, 1):
        heading = f"{number}. Round {each.round}, step {each.step + 1}: {label(each.choice, rules)} ("
        told += ["", line(heading, *verdict(each), ")"), *explanation(each, rules)]
    return told
