"""A few rounds in which nobody goes out, each paired between those with the same score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.brackets.bracket import BRACKET_FORMATS, SWISS, Bracket, Match, Standing, between_seeds
from game.brackets.matching import cheapest_pairs
from game.brackets.standings import BY_SEED, added_up, fixed, head_to_head, placed, ranked, wins_of

_Pairs = tuple[tuple[int, int], ...]
"""Of seeds."""
_NOBODY = 0
"""The seed that the holder of a bye beats."""
_ALL_PAIRS_UP_TO = 64
_NEAR = 8
"""Weighing every pair of a large field takes seconds a round, so near ones are tried first."""


class _Round(NamedTuple):
    pairs: _Pairs
    bye: int


class Swiss:
    def problems(self, bracket: Bracket) -> Iterator[str]:
        count = len(bracket.entrants)
        if bracket.rounds > (most := count - 1 + count % 2):
            yield f"{count} entrants have all met after {most} rounds, so {bracket.rounds} are too many"

    def describe(self, bracket: Bracket) -> str:
        return f"Swiss, {_length(bracket)} round{'s' * (_length(bracket) > 1)}"

    def most_bouts(self, bracket: Bracket) -> int:
        return _length(bracket) * (len(bracket.entrants) // 2)

    def plan(self, bracket: Bracket) -> Sequence[Match]:
        pairs = ((number, pair) for number, each in enumerate(_rounds(bracket), 1) for pair in each.pairs)
        return [between_seeds(number, *each) for number, each in enumerate(pairs, 1)]

    def title(self, bracket: Bracket, match: Match) -> str:
        return f"Round {match.round}"

    def champion(self, bracket: Bracket) -> str:
        return self.standings(bracket)[0].name if len(bracket.results) == self.most_bouts(bracket) else ""

    def standings(self, bracket: Bracket) -> list[Standing]:
        results = bracket.results.values()
        byes = Counter(bracket.entrants[each.bye - 1] for each in _rounds(bracket) if each.bye)
        points = wins_of(results) + byes
        beaten = added_up(results, points)
        met = beaten + added_up(((loser, winner) for winner, loser in results), points)
        measures = [
            fixed("", points),
            fixed("Buchholz", met),
            head_to_head(results),
            fixed("Sonneborn-Berger", beaten),
        ]
        figures = {"Byes": byes, "Points": points} if byes else {}
        figures |= {"Buchholz": met, "Sonneborn-Berger": beaten}
        return placed(ranked(bracket.entrants, measures), results, figures)

    def tie_breaks(self, bracket: Bracket) -> list[str]:
        return [
            "points (one for a win or a bye)",
            "Buchholz (the points of those met)",
            "head-to-head (wins among those level)",
            "Sonneborn-Berger (the points of those beaten)",
            BY_SEED,
        ]


BRACKET_FORMATS.add(SWISS, Swiss())


def _length(bracket: Bracket) -> int:
    return bracket.rounds or (len(bracket.entrants) - 1).bit_length()


def _rounds(bracket: Bracket) -> Iterator[_Round]:
    """Up to the first that is not finished."""
    seeds = {name: seed for seed, name in enumerate(bracket.entrants, 1)}
    history: _Pairs = ()
    for index in range(_length(bracket)):
        yield (paired := _pair(len(seeds), history))
        numbers = range(index * len(paired.pairs) + 1, (index + 1) * len(paired.pairs) + 1)
        if any(number not in bracket.results for number in numbers):
            return
        history += tuple((seeds[won], seeds[lost]) for won, lost in map(bracket.results.__getitem__, numbers))
        history += ((paired.bye, _NOBODY),) * bool(paired.bye)


@lru_cache(maxsize=512)
def _pair(count: int, history: _Pairs) -> _Round:
    """Fewest repeats, of a pairing or a bye; then the nearest scores; then top half against bottom half."""
    points = Counter(winner for winner, _ in history)
    met = Counter(history) + Counter((loser, winner) for winner, loser in history)
    order = sorted(range(1, count + 1), key=lambda seed: -points[seed])
    level = Counter(points[seed] for seed in order)
    # Each concern outweighs all that the lesser ones can add up to.
    a_point = count**3
    a_repeat = a_point * count * (max(points.values(), default=0) + 1) ** 2

    def cost(upper: int, lower: int) -> int:
        one = order[upper]
        if lower == count:
            return met[one, _NOBODY] * a_repeat + (points[one] + 1) ** 2 * a_point + count * (count - upper)
        gap = points[one] - points[order[lower]]
        ideal = 1 if gap else level[points[one]] // 2
        return met[one, order[lower]] * a_repeat + gap**2 * a_point + (lower - upper - ideal) ** 2

    def near(upper: int) -> list[int]:
        ideal = upper + level[points[order[upper]]] // 2
        wanted = {*range(upper + 1, upper + _NEAR), *range(ideal - _NEAR, ideal + _NEAR), count}
        return sorted(lower for lower in wanted if upper < lower < places)

    places, pairs = count + count % 2, []
    if count > _ALL_PAIRS_UP_TO:
        pairs = cheapest_pairs(places, {(a, b): cost(a, b) for a in range(count) for b in near(a)})
    if not pairs or any(cost(*pair) >= a_repeat for pair in pairs):
        pairs = cheapest_pairs(places, {pair: cost(*pair) for pair in combinations(range(places), 2)})
    return _Round(
        tuple((order[upper], order[lower]) for upper, lower in pairs if lower < count),
        next((order[upper] for upper, lower in pairs if lower == count), _NOBODY),
    )
