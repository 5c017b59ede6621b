"""A bracket as plain data, and the formats that say who meets whom in one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Protocol

from attrs import evolve, field, frozen

from game.rules.errors import UserError, unknown
from game.rules.registry import Registry

SINGLE, DOUBLE, ROUND_ROBIN, SWISS, GROUPS = "single", "double", "round-robin", "swiss", "groups"


class Side(StrEnum):
    WINNERS = "winners"
    LOSERS = "losers"
    FINAL = "final"


class Part(StrEnum):
    """Of the event. Only a knockout has more than one side."""

    KNOCKOUT = "knockout"
    THIRD_PLACE = "third-place"
    LEAGUE = "league"
    GROUP = "group"


class Source(StrEnum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"
    GROUP = "group"


class Feed(NamedTuple):
    """Where a fighter comes from: seed 3, the winner of bout 3, its loser, or a place in group 3."""

    source: Source
    number: int
    place: int = 0


class Match(NamedTuple):
    """One bout of the draw. They are numbered from 1, in playing order; a bye is not one."""

    number: int
    side: Side
    round: int
    feeds: tuple[Feed, Feed]
    fighters: tuple[str, str] = ("", "")
    """Empty until known."""
    winner: str = ""
    part: Part = Part.KNOCKOUT
    group: int = 0

    @property
    def loser(self) -> str:
        return self.opponent_of(self.winner) if self.winner else ""

    def opponent_of(self, name: str) -> str:
        return self.fighters[self.fighters[0] == name]


class Standing(NamedTuple):
    place: int
    name: str
    wins: int
    losses: int
    figures: Mapping[str, int | str]
    """Whatever else the format ranks by, under its heading."""
    ahead_on: str
    """The tie-break that puts it above the next, if it took one."""


class BracketFormat(Protocol):
    """It keeps nothing: every answer follows from the entrants and the results so far."""

    def problems(self, bracket: "Bracket") -> Iterator[str]:
        """Why it cannot be drawn with this field and these options."""

    def describe(self, bracket: "Bracket") -> str: ...

    def most_bouts(self, bracket: "Bracket") -> int: ...

    def plan(self, bracket: "Bracket") -> Sequence[Match]:
        """The bouts so far known to be needed, with their feeds. It names only those from a group."""

    def title(self, bracket: "Bracket", match: Match) -> str: ...

    def champion(self, bracket: "Bracket") -> str:
        """Empty until there is one."""

    def standings(self, bracket: "Bracket") -> list[Standing]:
        """Everyone, with no place shared."""

    def tie_breaks(self, bracket: "Bracket") -> list[str]:
        """What `standings` ranks by, in order."""


BRACKET_FORMATS: Registry[str, BracketFormat] = Registry("bracket format")


@frozen
class Bracket:
    entrants: tuple[str, ...]
    """Two or more different names, top seed first."""
    format: str = SINGLE
    results: Mapping[int, tuple[str, str]] = field(factory=dict)
    """The winner and the loser, by bout number."""
    third_place: bool = False
    groups: int = 0
    """With any, they come first, and `format` is the knockout that they feed."""
    advance: int = 2
    """From each group."""
    rounds: int = 0
    """Of a Swiss; 0 for as many as leave one entrant unbeaten."""

    def __attrs_post_init__(self) -> None:
        if self.format not in BRACKET_FORMATS:
            raise UserError(unknown("bracket format", self.format, BRACKET_FORMATS))

    @property
    def system(self) -> BracketFormat:
        return BRACKET_FORMATS[GROUPS if self.groups else self.format]

    def problems(self) -> Iterator[str]:
        if self.third_place and self.format != SINGLE:
            yield "only single elimination has a bout for third place; the other formats settle it anyway"
        if self.rounds and self.format != SWISS:
            yield "only a Swiss takes a number of rounds"
        yield from self.system.problems(self)

    @cached_property
    def matches(self) -> list[Match]:
        """Fought or not, as far as they are known to be needed."""
        return [self._named(match, self.results) for match in self.system.plan(self)]

    @property
    def ready(self) -> list[Match]:
        """The bouts that can be fought now, in playing order."""
        return [match for match in self.matches if all(match.fighters) and not match.winner]

    @property
    def champion(self) -> str:
        return self.system.champion(self)

    @property
    def standings(self) -> list[Standing]:
        return self.system.standings(self)

    @property
    def eliminated(self) -> list[str]:
        """From a knockout, in the order that they went out."""
        fought = [match for match in self.matches if match.winner and match.part is Part.KNOCKOUT]
        drops = {feed for match in self.matches if match.part is Part.KNOCKOUT for feed in match.feeds}
        return [match.loser for match in fought if Feed(Source.LOSER, match.number) not in drops]

    def title(self, match: Match) -> str:
        return self.system.title(self, match)

    def match(self, number: int) -> Match:
        if not 1 <= number <= len(self.matches):
            raise ValueError(f"there is no bout {number} now")
        return self.matches[number - 1]

    def losses(self, name: str) -> int:
        return sum(loser == name for _, loser in self.results.values())

    def record(self, number: int, winner: str) -> "Bracket":
        return self.record_all({number: winner})

    def record_all(self, winners: Mapping[int, str]) -> "Bracket":
        """By bout number. Every one of them must be ready."""
        results = dict(self.results)
        for number, winner in winners.items():
            results[number] = _result(self.match(number), winner)
        return evolve(self, results=results)

    def played(self, decide: Callable[[Match], str | None]) -> "Bracket":
        """Ask for each winner in playing order, until the end or until `decide` answers None."""
        bracket, results = self, dict(self.results)
        while True:
            for planned in bracket.system.plan(bracket):
                if planned.number not in results:
                    match = self._named(planned, results)
                    if not all(match.fighters):
                        break
                    if (winner := decide(match)) is None:
                        return evolve(self, results=results)
                    results[match.number] = _result(match, winner)
            if len(results) == len(bracket.results):
                return bracket
            bracket = evolve(self, results=dict(results))

    def _named(self, match: Match, results: Mapping[int, tuple[str, str]]) -> Match:
        number, side, round, feeds, (first, second), _, part, group = match
        fighters = first or self._name_of(feeds[0], results), second or self._name_of(feeds[1], results)
        winner = results[number][0] if number in results else ""
        return Match(number, side, round, feeds, fighters, winner, part, group)

    def _name_of(self, feed: Feed, results: Mapping[int, tuple[str, str]]) -> str:
        source, number, _ = feed
        if source is Source.SEED:
            return self.entrants[number - 1]
        if source is Source.GROUP or number not in results:
            return ""
        return results[number][source is Source.LOSER]


def _result(match: Match, winner: str) -> tuple[str, str]:
    if match.winner or not all(match.fighters) or winner not in match.fighters:
        raise ValueError(f"{winner} cannot win bout {match.number} now")
    return winner, match.opponent_of(winner)


def between_seeds(number: int, round: int, seeds: tuple[int, int], group: int = 0) -> Match:
    """A bout of a league or a group."""
    feeds = Feed(Source.SEED, seeds[0]), Feed(Source.SEED, seeds[1])
    return Match(number, Side.WINNERS, round, feeds, part=Part.GROUP if group else Part.LEAGUE, group=group)
