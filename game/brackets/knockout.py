"""A knockout draw: who meets whom, with byes for the top seeds and, if wanted, a losers' bracket."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve, field, frozen

WINNERS, LOSERS, FINAL = "winners", "losers", "final"


class Feed(NamedTuple):
    """Where a fighter comes from: `seed` 3, the `winner` of bout 3, or its `loser`."""

    kind: str
    number: int


class Match(NamedTuple):
    """One bout of the draw. They are numbered from 1, in playing order; a bye is not one."""

    number: int
    side: str
    round: int
    feeds: tuple[Feed, Feed]
    fighters: tuple[str, str] = ("", "")
    """Empty until known."""
    winner: str = ""

    @property
    def loser(self) -> str:
        return self.opponent_of(self.winner) if self.winner else ""

    @property
    def is_reset(self) -> bool:
        return self.side == FINAL and self.round == 2

    def opponent_of(self, name: str) -> str:
        return self.fighters[self.fighters[0] == name]


@frozen
class Bracket:
    entrants: tuple[str, ...]
    """Two or more different names, top seed first."""
    double: bool = False
    results: Mapping[int, tuple[str, str]] = field(factory=dict)
    """The winner and the loser, by bout number."""

    @property
    def matches(self) -> list[Match]:
        """Fought or not. The grand final's reset appears only once it is needed."""
        return [self._filled(match) for match in _plan(len(self.entrants), self.double) if self._due(match)]

    @property
    def ready(self) -> list[Match]:
        """The bouts that can be fought now, in playing order."""
        return [match for match in self.matches if all(match.fighters) and not match.winner]

    @property
    def champion(self) -> str:
        return self.matches[-1].winner

    @property
    def eliminated(self) -> list[str]:
        """In playing order."""
        drops = {feed for match in self.matches for feed in match.feeds}
        return [m.loser for m in self.matches if m.winner and Feed("loser", m.number) not in drops]

    def match(self, number: int) -> Match:
        return self._filled(_plan(len(self.entrants), self.double)[number - 1])

    def losses(self, name: str) -> int:
        return sum(loser == name for _, loser in self.results.values())

    def record(self, number: int, winner: str) -> "Bracket":
        match = self.match(number)
        if match.winner or not (self._due(match) and all(match.fighters) and winner in match.fighters):
            raise ValueError(f"{winner} cannot win bout {number} now")
        return evolve(self, results={**self.results, number: (winner, match.opponent_of(winner))})

    def played(self, decide: Callable[[Match], str | None]) -> "Bracket":
        """Ask for each winner in playing order, until the end or until `decide` answers None."""
        bracket = self
        for planned in _plan(len(self.entrants), self.double):
            if planned.number not in bracket.results and bracket._due(planned):
                if (winner := decide(bracket._filled(planned))) is None:
                    break
                bracket = bracket.record(planned.number, winner)
        return bracket

    def title(self, match: Match) -> str:
        """`Last 16`, `Semifinal`, `Losers' stage 2` and so on. The word "round" is kept for a bout's own."""
        if match.side == FINAL:
            return "Grand final reset" if match.is_reset else "Grand final"
        last = max(m.round for m in _plan(len(self.entrants), self.double) if m.side == match.side)
        names = ("final", "semifinal", "quarterfinal")[: 3 if match.side == WINNERS else 1]
        to_go = last - match.round
        if to_go < len(names):
            name = names[to_go]
        elif match.side == LOSERS:
            name = f"stage {match.round}"
        else:
            name = "preliminary" if match.round == 1 else f"last {2 ** (to_go + 1)}"
        return (f"{match.side}' {name}" if self.double else name).capitalize()

    def _due(self, match: Match) -> bool:
        """The reset is fought only if the unbeaten finalist loses the grand final."""
        if not match.is_reset:
            return True
        final = self.match(match.number - 1)
        return bool(final.winner) and final.winner == final.fighters[1]

    def _filled(self, match: Match) -> Match:
        first, second = map(self._name, match.feeds)
        return match._replace(fighters=(first, second), winner=self._name(Feed("winner", match.number)))

    def _name(self, feed: Feed) -> str:
        if feed.kind == "seed":
            return self.entrants[feed.number - 1]
        return self.results.get(feed.number, ("", ""))[feed.kind == "loser"]


def seeding(count: int) -> list[int]:
    """Seeds from the top of the draw to the bottom: 1, 8, 4, 5, 2, 7, 3, 6. One past `count` is a bye."""
    order = [1]
    while len(order) < count:
        order = [seed for top in order for seed in (top, 2 * len(order) + 1 - top)]
    return order


_Line = Sequence[Feed | None]


@lru_cache(maxsize=8)
def _plan(count: int, double: bool) -> tuple[Match, ...]:
    matches: list[Match] = []
    rounds = dict.fromkeys((WINNERS, LOSERS, FINAL), 0)

    def play(side: str, firsts: _Line, seconds: _Line) -> tuple[_Line, _Line]:
        """One round's winners and losers. Whoever has no opponent walks through."""
        pairs = list(zip(firsts, seconds, strict=True))
        rounds[side] += any(map(all, pairs))
        winners: list[Feed | None] = []
        losers: list[Feed | None] = []
        for first, second in pairs:
            if first and second:
                matches.append(Match(len(matches) + 1, side, rounds[side], (first, second)))
            winners.append(Feed("winner", len(matches)) if first and second else first or second)
            losers.append(Feed("loser", len(matches)) if first and second else None)
        return winners, losers

    draw = [Feed("seed", seed) if seed <= count else None for seed in seeding(count)]
    upper, lower = play(WINNERS, draw[::2], draw[1::2])
    while len(upper) > 1:
        if double:
            lower, _ = play(LOSERS, lower[::2], lower[1::2])
        upper, dropped = play(WINNERS, upper[::2], upper[1::2])
        if double:
            lower, _ = play(LOSERS, _crossed(dropped, rounds[WINNERS]), lower)
    if double:
        play(FINAL, *play(FINAL, upper, lower))
    return tuple(matches)


def _crossed(dropped: _Line, from_round: int) -> _Line:
    """Send each round's losers to another part of the draw, away from those they have already met."""
    count = len(dropped)
    # In turn: reversed, reversed within each half, halves swapped, and straight.
    mask = (count - 1, max(0, count // 2 - 1), count // 2, 0)[(from_round - 2) % 4]
    return [dropped[index ^ mask] for index in range(count)]
