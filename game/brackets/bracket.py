"""A bracket as plain data, and the formats that say who meets whom in one."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from itertools import count
from typing import NamedTuple, Protocol

from attrs import evolve, field, frozen

from game.rules.errors import UserError, unknown
from game.rules.registry import Registry

SINGLE, DOUBLE = "single", "double"


class Side(StrEnum):
    WINNERS = "winners"
    LOSERS = "losers"
    FINAL = "final"


class Source(StrEnum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"


class Feed(NamedTuple):
    """Where a fighter comes from: seed 3, the winner of bout 3, or its loser."""

    source: Source
    number: int


class Match(NamedTuple):
    """One bout of the draw. They are numbered from 1, in playing order; a bye is not one."""

    number: int
    side: Side
    round: int
    feeds: tuple[Feed, Feed]
    fighters: tuple[str, str] = ("", "")
    """Empty until known."""
    winner: str = ""

    @property
    def loser(self) -> str:
        return self.opponent_of(self.winner) if self.winner else ""

    def opponent_of(self, name: str) -> str:
        return self.fighters[self.fighters[0] == name]


class BracketFormat(Protocol):
    """It keeps nothing: every answer follows from the entrants and the results so far."""

    def match(self, bracket: "Bracket", number: int) -> Match | None:
        """With only its feeds filled in. None past the last bout that is so far known to be needed."""

    def title(self, bracket: "Bracket", match: Match) -> str: ...

    def champion(self, bracket: "Bracket") -> str:
        """Empty until there is one."""

    def eliminated(self, bracket: "Bracket") -> list[str]:
        """In the order that they went out."""


BRACKET_FORMATS: Registry[str, BracketFormat] = Registry("bracket format")


@frozen
class Bracket:
    entrants: tuple[str, ...]
    """Two or more different names, top seed first."""
    format: str = SINGLE
    results: Mapping[int, tuple[str, str]] = field(factory=dict)
    """The winner and the loser, by bout number."""

    def __attrs_post_init__(self) -> None:
        if self.format not in BRACKET_FORMATS:
            raise UserError(unknown("bracket format", self.format, BRACKET_FORMATS))

    @property
    def matches(self) -> list[Match]:
        """Fought or not, as far as they are known to be needed."""
        matches: list[Match] = []
        while match := self._find(len(matches) + 1):
            matches.append(match)
        return matches

    @property
    def ready(self) -> list[Match]:
        """The bouts that can be fought now, in playing order."""
        return [match for match in self.matches if all(match.fighters) and not match.winner]

    @property
    def champion(self) -> str:
        return BRACKET_FORMATS[self.format].champion(self)

    @property
    def eliminated(self) -> list[str]:
        return BRACKET_FORMATS[self.format].eliminated(self)

    def title(self, match: Match) -> str:
        return BRACKET_FORMATS[self.format].title(self, match)

    def match(self, number: int) -> Match:
        if match := self._find(number):
            return match
        raise ValueError(f"there is no bout {number} now")

    def losses(self, name: str) -> int:
        return sum(loser == name for _, loser in self.results.values())

    def record(self, number: int, winner: str) -> "Bracket":
        match = self._find(number)
        if not (match and not match.winner and all(match.fighters) and winner in match.fighters):
            raise ValueError(f"{winner} cannot win bout {number} now")
        return evolve(self, results={**self.results, number: (winner, match.opponent_of(winner))})

    def played(self, decide: Callable[[Match], str | None]) -> "Bracket":
        """Ask for each winner in playing order, until the end or until `decide` answers None."""
        bracket = self
        for number in count(1):
            if number not in bracket.results:
                match = bracket._find(number)
                if match is None or (winner := decide(match)) is None:
                    break
                bracket = bracket.record(number, winner)
        return bracket

    def name_of(self, feed: Feed) -> str:
        """Empty until known."""
        if feed.source is Source.SEED:
            return self.entrants[feed.number - 1]
        return self.results.get(feed.number, ("", ""))[feed.source is Source.LOSER]

    def _find(self, number: int) -> Match | None:
        if (match := BRACKET_FORMATS[self.format].match(self, number)) is None:
            return None
        first, second = map(self.name_of, match.feeds)
        return match._replace(fighters=(first, second), winner=self.name_of(Feed(Source.WINNER, number)))
