"""Ranks entrants by a list of measures, and says which one parted each from the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.brackets.bracket import Standing

Results = Collection[tuple[str, str]]
"""The winner and the loser of each bout."""

SEED = "seed"
BY_SEED = "the higher seed"


class Measure(NamedTuple):
    name: str
    """Empty for one that ranks without breaking a tie."""
    scores: Callable[[Sequence[str]], Mapping[str, float]]
    """Of those who are still level. More is better."""


def fixed(name: str, scores: Mapping[str, float]) -> Measure:
    return Measure(name, lambda _: scores)


def wins_of(results: Results) -> Counter[str]:
    return Counter(winner for winner, _ in results)


def head_to_head(results: Results) -> Measure:
    beaten = defaultdict(list)
    for winner, loser in results:
        beaten[winner].append(loser)

    def scores(level: Sequence[str]) -> dict[str, int]:
        among = set(level)
        return {name: sum(loser in among for loser in beaten[name]) for name in level}

    return Measure("head-to-head", scores)


def added_up(pairs: Iterable[tuple[str, str]], points: Counter[str]) -> Counter[str]:
    """For the first of each pair, the points of all its seconds."""
    total: Counter[str] = Counter()
    for name, other in pairs:
        total[name] += points[other]
    return total


def ranked(names: Sequence[str], measures: Sequence[Measure]) -> Iterator[tuple[str, str]]:
    """Best first, each with what put it above the next. `names` is by seed, which is the last resort."""
    if len(names) == 1 or not measures:
        yield from ((name, SEED) for name in names[:-1])
        yield names[-1], ""
        return
    scores = measures[0].scores(names)
    order = sorted(names, key=lambda name: -scores[name])
    for _, level in groupby(order, scores.__getitem__):
        *others, (last, _) = ranked(list(level), measures[1:])
        yield from others
        yield last, "" if last == order[-1] else measures[0].name


def placed(
    order: Iterable[tuple[str, str]],
    results: Results,
    figures: Mapping[str, Mapping[str, int] | Mapping[str, str]],
) -> list[Standing]:
    """`figures` is by heading, and then by name."""
    wins, losses = wins_of(results), Counter(loser for _, loser in results)
    return [
        Standing(place, name, wins[name], losses[name], {key: of[name] for key, of in figures.items()}, why)
        for place, (name, why) in enumerate(order, 1)
    ]
