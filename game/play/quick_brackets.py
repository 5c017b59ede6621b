"""A quick bracket as plain data: its fighters, its draw, and how each bout went."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import evolve, field, frozen

from game.brackets.bracket import Bracket, Match, Part
from game.combat.model.setup import Entrant, Setup
from game.fighters.sheet import Sheet
from game.play.other_bouts import OtherBout
from game.play.seats import HUMAN


class Leg(NamedTuple):
    """One fight. A bout of the draw is one leg, or the best of several."""

    winner: str
    how: str = ""
    """Empty in a save from release 1.0, which kept only the winner."""
    rounds: int = 0
    choices: str = ""
    """One a line. With the seed they repeat the fight, whoever played it."""

    @property
    def ending(self) -> str:
        return f"{self.how}, round {self.rounds}" if self.how else ""


@frozen
class QuickBracket:
    sheets: tuple[Sheet, ...]
    players: tuple[str, ...]
    """One for each of the `sheets`."""
    seed: str
    draw: Bracket
    game: str = ""
    """The id of the saved game that it is. With one, its bouts are recorded."""
    teams: Mapping[str, tuple[str, ...]] = field(factory=dict)
    """The fighters of each entrant that is not itself one."""
    best_of: int = 1
    legs: Mapping[int, tuple[Leg, ...]] = field(factory=dict)
    """By bout number, including those of a bout that is still open."""

    @cached_property
    def _seats(self) -> dict[str, tuple[Sheet, str]]:
        return {sheet.name: (sheet, player) for sheet, player in zip(self.sheets, self.players, strict=True)}

    def members(self, entrant: str) -> list[tuple[Sheet, str]]:
        """Each with its player."""
        return [self._seats[name] for name in self.teams.get(entrant, (entrant,))]

    @cached_property
    def humans(self) -> list[str]:
        """The entrants that a person fights for."""
        return [name for name in self.draw.entrants if any(key == HUMAN for _, key in self.members(name))]

    def is_by_hand(self, match: Match) -> bool:
        return any(name in self.humans for name in match.fighters)

    def setup_of(self, match: Match, leg: int = 1) -> Setup:
        """The corners change from one leg to the next."""
        sides = match.fighters if leg % 2 else match.fighters[::-1]
        return Setup(
            tuple(
                Entrant(sheet=sheet, team=side if side in self.teams else "")
                for side in sides
                for sheet, _ in self.members(side)
            )
        )

    def players_of(self, match: Match) -> dict[str, str]:
        return {sheet.name: player for side in match.fighters for sheet, player in self.members(side)}

    def seed_of(self, match: Match, leg: int = 1) -> str:
        """A bout for third place puts the final's number back, but leaves it its dice."""
        label: int | str = match.number
        if match.part is Part.THIRD_PLACE:
            label = "third"
        elif self.draw.third_place and match.number == self.draw.system.most_bouts(self.draw):
            label = match.number - 1
        return f"{self.seed}/bout/{label}" + f"/{leg}" * (leg > 1)

    def title_of(self, match: Match, leg: int = 1) -> str:
        which = f", leg {leg}" * (self.best_of > 1)
        return f"{self.draw.title(match)}{which}: {' v '.join(match.fighters)}"

    def other_bout(self, match: Match, number: int, leg: Leg) -> OtherBout:
        setup, seed = self.setup_of(match, number), self.seed_of(match, number)
        title, players = self.title_of(match, number), self.players_of(match)
        return OtherBout(title, setup, seed, players, (leg.winner,), choices=leg.choices)

    def legs_of(self, match: Match) -> tuple[Leg, ...]:
        return self.legs.get(match.number, (Leg(match.winner),) if match.winner else ())

    def winner_of(self, legs: Sequence[Leg]) -> str:
        """Empty until someone has won most of them."""
        wins = Counter(leg.winner for leg in legs)
        return next((name for name, count in wins.items() if 2 * count > self.best_of), "")

    def with_legs(self, legs: Mapping[int, tuple[Leg, ...]]) -> "QuickBracket":
        """All those so far of some bouts that are ready."""
        winners = {number: name for number, each in legs.items() if (name := self.winner_of(each))}
        return evolve(self, draw=self.draw.record_all(winners), legs={**self.legs, **legs})

    def score(self, match: Match) -> tuple[int, int]:
        """Legs won, in the order of the fighters."""
        wins = Counter(leg.winner for leg in self.legs_of(match))
        return wins[match.fighters[0]], wins[match.fighters[1]]

    def ending(self, match: Match) -> str:
        """`knockout, round 4`, or `2-1: knockout, lost, decision`, as the winner saw it."""
        legs = self.legs_of(match)
        if self.best_of == 1 or not match.winner:
            return legs[0].ending if match.winner else ""
        each = ", ".join(leg.how if leg.winner == match.winner else f"lost by {leg.how}" for leg in legs)
        return f"{max(self.score(match))}-{min(self.score(match))}: {each}"

    @property
    def description(self) -> str:
        return self.draw.system.describe(self.draw) + f", best of {self.best_of}" * (self.best_of > 1)
