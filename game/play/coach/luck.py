"""How much of the change in a chance to win was the dice's doing.

A choice's luck is the chance that it left, less the average over the ways that its dice could have fallen. So
luck averages nothing over many bouts, however well or badly the chance is judged.
"""

from itertools import pairwise
from statistics import fmean

from game.play.coach.record import Record, is_settled
from game.play.coach.trials import Spread, trials, usual_choice
from game.rules.decisions import Choice
from game.rules.dice import SeededDice

TRIALS = 400
"""For a whole bout. Counting trials, not time, gives the same review every time."""
_FEWEST = 2


def luck_by_step(record: Record, budget: int = TRIALS) -> dict[int, float]:
    """By the step at which it had all come out."""
    usual, steps = _unusual_reactions(record), record.replay.steps
    last = len(record.choices)
    stops = [n for n, bout in enumerate(record.positions) if n in (0, last, *usual) or is_settled(bout)]
    thrown = [(a, b) for a, b in pairwise(stops) if any(step.dice for step in steps[a + 1 : b + 1])]
    count = max(_FEWEST, budget // max(1, len(thrown) + len(usual)))

    def expected(step: int, choice: Choice) -> float:
        spread = Spread(f"{record.replay.stream}/luck/{step}", count)
        return fmean(each.chance for each in trials(record, record.positions[step], choice, spread))

    def reached(step: int) -> float:
        return expected(step, usual[step]) if step in usual else record.chance_at(step)

    return {end: reached(end) - expected(start, record.choices[start]) for start, end in thrown}


def _unusual_reactions(record: Record) -> dict[int, Choice]:
    """Where trials would have answered otherwise, and how. The difference that this made is play."""
    thinking = SeededDice(f"{record.replay.stream}/luck")
    return {
        step: usual
        for step, (bout, made) in enumerate(zip(record.positions, record.choices, strict=False))
        if not is_settled(bout) and (usual := usual_choice(bout, thinking)) != made
    }
