"""Everyone meets everyone once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb

from game.brackets.bracket import BRACKET_FORMATS, ROUND_ROBIN, Bracket, Match, Standing, between_seeds
from game.brackets.standings import BY_SEED, Results, added_up, fixed, head_to_head, placed, ranked, wins_of

TIE_BREAKS = (
    "wins",
    "head-to-head (wins among those level)",
    "Sonneborn-Berger (the wins of those beaten)",
    BY_SEED,
)


class RoundRobin:
    def problems(self, bracket: Bracket) -> Iterator[str]:
        yield from ()

    def describe(self, bracket: Bracket) -> str:
        return "round robin"

    def most_bouts(self, bracket: Bracket) -> int:
        return comb(len(bracket.entrants), 2)

    def plan(self, bracket: Bracket) -> Sequence[Match]:
        return _plan(len(bracket.entrants))

    def title(self, bracket: Bracket, match: Match) -> str:
        return f"Round {match.round}"

    def champion(self, bracket: Bracket) -> str:
        return self.standings(bracket)[0].name if len(bracket.results) == self.most_bouts(bracket) else ""

    def standings(self, bracket: Bracket) -> list[Standing]:
        return league_table(bracket.entrants, bracket.results.values())

    def tie_breaks(self, bracket: Bracket) -> list[str]:
        return list(TIE_BREAKS)


BRACKET_FORMATS.add(ROUND_ROBIN, RoundRobin())


def league_table(names: Sequence[str], results: Results) -> list[Standing]:
    wins = wins_of(results)
    beaten = added_up(results, wins)
    measures = [fixed("", wins), head_to_head(results), fixed("Sonneborn-Berger", beaten)]
    return placed(ranked(names, measures), results, {"Sonneborn-Berger": beaten})


def all_play_all(seeds: Sequence[int]) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each pair with its round. The first stays put and the rest circle it, so the top two meet last."""
    first, *circle = [*seeds, *[0] * (len(seeds) % 2)]
    for round in range(1, len(circle) + 1):
        line = [first, *circle]
        for table in range(len(line) // 2):
            one, other = line[table], line[-1 - table]
            if one and other:
                # The one who stays put would otherwise always have the same corner.
                yield round, (other, one) if table == 0 and round % 2 == 0 else (one, other)
        circle.insert(0, circle.pop())


@lru_cache(maxsize=4)
def _plan(count: int) -> tuple[Match, ...]:
    pairs = all_play_all(range(1, count + 1))
    return tuple(between_seeds(number, *each) for number, each in enumerate(pairs, 1))
