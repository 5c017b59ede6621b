"""The plain data that a campaign is made of."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from game.combat.model.events import BoutEnded
from game.combat.model.setup import RING, Entrant, Setup, Stage
from game.fighters.sheet import Sheet
from game.rules.seeds import Seed

_OWN_FIELDS = ("losers", "free_for_all")


class FightKind(StrEnum):
    BOUT = "bout"
    AMBUSH = "ambush"
    SPARRING = "sparring"


class Mark(StrEnum):
    """Something that the hero has done in a bout, which a Z-Soul may judge."""

    FINISHER = "finisher"
    FOUL = "foul"
    CRUTCH = "crutch"
    RECKLESS = "reckless"
    GIVES_GROUND = "gives-ground"
    HELD = "held"
    FALTERED = "faltered"


class Note(NamedTuple):
    """A line of a briefing."""

    text: str
    topic: str = ""
    alarming: bool = False

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}" if self.topic else self.text


@frozen(kw_only=True)
class Terms:
    kind: str = "tournament"
    difficulty: str = "standard"
    seed: Seed = 0
    entrants: int = 0
    """8 or 16; 0 for the usual number."""
    losers: bool = False
    free_for_all: bool = False
    options: tuple[str, ...] = ()
    """The keys of any other options that are on. The two above are read outside their own kinds."""
    villain: str = ""
    """A roster id; by default, one is drawn."""
    rung: int = 0
    """Of the ladder above Standard."""
    start: str = ""
    """A row of starts.toml."""
    reunion: bool = False
    """Whether past heroes may return: only if nobody chose the seed."""

    def has(self, option: str) -> bool:
        return bool(getattr(self, option)) if option in _OWN_FIELDS else option in self.options

    def switched(self, option: str, on: bool) -> "Terms":
        others = tuple(key for key in self.options if key != option)
        changes: dict[str, Any] = (
            {option: on} if option in _OWN_FIELDS else {"options": others + (option,) * on}
        )
        return evolve(self, **changes)

    @property
    def size(self) -> int:
        return self.entrants or (8 if self.free_for_all else 16)


@frozen(kw_only=True)
class Hero:
    sheet: Sheet
    xp: int = 0
    zeni: int = 0
    fitness: int = 0
    wounds: int = 0
    """Percent of Life missing."""
    injuries: tuple[str, ...] = ()
    wear: Mapping[str, int] = field(factory=dict)
    """Break damage, by item."""

    @property
    def name(self) -> str:
        return self.sheet.name


class Legend(NamedTuple):
    """The hero of an earlier run."""

    sheet: Sheet
    story: str


@frozen
class Rival:
    sheet: Sheet
    xp: int = 0
    """Put by."""
    grants: int = 0


@frozen(kw_only=True)
class Fixture:
    """The hero's next official bout."""

    title: str
    foes: tuple[str, ...]
    stage: Stage = RING
    intruder: Entrant | None = None
    """A squad that will break in."""


@frozen(kw_only=True)
class Fight:
    """A bout, with all that is needed to see it again if the hero was not in it."""

    kind: FightKind
    title: str
    setup: Setup
    seed: str
    players: Mapping[str, str]
    """By fighter name, for everyone but the hero."""
    watched: bool = True
    outcome: BoutEnded | None = None

    @property
    def names(self) -> list[str]:
        return [entrant.sheet.name for entrant in self.setup.entrants]

    @property
    def winners(self) -> tuple[str, ...]:
        """Who goes through. If a variant leaves nobody standing, the best-placed rivals do."""
        if self.outcome is None:
            return ()
        rivals = tuple(name for name in self.outcome.ranking if name in self.players)
        return self.outcome.winners or rivals[: self.setup.stage.survivors]


@frozen(kw_only=True)
class Drill:
    condition: str
    intensity: int
    dice: int
    dc: int
    successes: int

    @property
    def passed(self) -> bool:
        return self.successes >= self.dc


@frozen(kw_only=True)
class Workout:
    """One day's training."""

    before: str
    """The bout that it prepared for."""
    drills: tuple[Drill, ...] = ()
    fitness: int = 0
    """Earned, or in the pot while the day goes on."""
    dice_lost: int = 0
