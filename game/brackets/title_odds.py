"""Title odds from few fights. Each pairing's record serves every run in which it comes up.

Runs that draw their results from those records cost almost nothing. They give the odds, and how far each
pairing's uncertainty moves them (the delta method), which says where more fights are worth having.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from math import ceil, fsum
from random import Random
from typing import NamedTuple

from game.brackets.bracket import Bracket, Match
from game.brackets.pairing_records import Estimate, Pairing, Records, Sample
from game.rules.intervals import wilson

Fight = Callable[[Mapping[Pairing, range]], Iterable[Sample]]
"""Fights these numbered bouts of each pairing."""

FIRST_RUNS = 20
"""So many are always fought whole."""
LARGEST_FIELD = 32
"""In a larger one, too few pairings come up twice."""
_DRAWN_A_RUN = 20
_LEAST_DRAWN = 4_000
_STEPS = 300


class Odds(NamedTuple):
    shares: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    """At 95%."""
    runs: int
    bouts: int
    """How many were really fought."""


def whole_runs(runs: Iterable[Bracket]) -> Odds:
    """Each entrant's share of the titles in these finished brackets."""
    titles: Counter[str] = Counter()
    bouts = 0
    for run in runs:
        titles.update(dict.fromkeys(run.entrants, 0) | {run.champion: 1})
        bouts += len(run.results)
    count = titles.total()
    shares = {name: won / count for name, won in titles.items()}
    return Odds(shares, {name: wilson(won, count) for name, won in titles.items()}, count, bouts)


class _Forecast(NamedTuple):
    shares: dict[str, float]
    doubts: dict[str, dict[Pairing, float]]
    """The variance that each pairing would give an entrant's share, were it known from one bout."""
    drawn: int

    def variance(self, name: str, fought: Counter[Pairing]) -> float:
        share = self.shares[name]
        of_records = fsum(doubt / (fought[pairing] + 1) for pairing, doubt in self.doubts[name].items())
        return max(0, of_records) + share * (1 - share) / self.drawn


def reusing_pairings(draw: Bracket, first: Iterable[Sample], runs: int, seed: str, fight: Fight) -> Odds:
    """As close as `runs` whole runs can promise to be. The `first` bouts have been fought already."""
    records, target = Records(draw.entrants), 0.25 / runs
    records.add(first)
    while True:
        drawn = max(_LEAST_DRAWN, _DRAWN_A_RUN * runs)
        forecast = _forecast(draw, records.estimate(), drawn, Random(f"{seed}/odds/{records.fought.total()}"))
        if not (more := _worth_fighting(forecast, records.fought, target, runs)):
            break
        records.add(
            fight({each: range(records.fought[each], records.fought[each] + n) for each, n in more.items()})
        )
    intervals = {}
    for name, share in forecast.shares.items():
        # As so many whole runs would give, though never as more than were asked for.
        variance = forecast.variance(name, records.fought)
        worth = min(runs, share * (1 - share) / variance) if variance and 0 < share < 1 else runs
        intervals[name] = wilson(share * worth, worth)
    return Odds(forecast.shares, intervals, runs, records.fought.total())


def _forecast(draw: Bracket, estimate: Estimate, drawn: int, dice: Random) -> _Forecast:
    """A pairing matters to an entrant as far as the surprise of its result goes with that entrant's title."""
    chances, titles = estimate.chances, dict.fromkeys(draw.entrants, 0)
    # By champion and pairing, the sums of that surprise and of its square.
    sums: dict[str, dict[Pairing, float]] = {name: defaultdict(float) for name in titles}
    squares: dict[str, dict[Pairing, float]] = {name: defaultdict(float) for name in titles}
    surprises: list[tuple[Pairing, float]] = []

    def decide(match: Match) -> str:
        first_wins = dice.random() < (chance := chances[match.fighters])
        surprises.append((match.fighters, first_wins - chance))
        return match.fighters[not first_wins]

    for _ in range(drawn):
        surprises.clear()
        titles[champion := draw.played(decide).champion] += 1
        for pairing, amount in surprises:
            sums[champion][pairing] += amount
            squares[champion][pairing] += amount * amount
    shares = {name: won / drawn for name, won in titles.items()}
    doubts: dict[str, dict[Pairing, float]] = {name: {} for name in titles}
    for pairing in dict.fromkeys(pairing for each in sums.values() for pairing in each):
        all_sums, all_squares = (fsum(each[name][pairing] for name in titles) for each in (sums, squares))
        for name, share in shares.items():
            together = (sums[name][pairing] - share * all_sums) / drawn
            # What the square of `together` would come to by chance alone.
            noise = ((1 - 2 * share) * squares[name][pairing] + share * share * all_squares) / drawn**2
            spread = chances[pairing] * (1 - chances[pairing])
            doubts[name][pairing] = estimate.unexplained * (together * together - noise) / spread
    return _Forecast(shares, doubts, drawn)


def _worth_fighting(
    forecast: _Forecast, fought: Counter[Pairing], target: float, least: int
) -> Counter[Pairing]:
    """The bouts that do most to bring every variance to the `target`, and that make at least `least` in all.

    It at most doubles what has been fought, since what looks worth knowing changes with what is known.
    """
    planned, so_far = fought.copy(), fought.total()
    variances = {name: forecast.variance(name, planned) for name in forecast.shares}
    step = ceil(so_far / _STEPS)

    def gain(pairing: Pairing) -> float:
        return 1 / (planned[pairing] + 1) - 1 / (planned[pairing] + step + 1)

    for total in range(so_far, 2 * so_far, step):
        loose = [name for name, variance in variances.items() if variance > target]
        if not loose and total >= least:
            break
        doubts = [forecast.doubts[name] for name in loose or variances]
        _, best = max(
            (gain(pairing) * fsum(each[pairing] for each in doubts), pairing) for pairing in doubts[0]
        )
        for name in variances:
            variances[name] -= gain(best) * forecast.doubts[name][best]
        planned[best] += step
    return planned - fought
