"""The events and mentors that are on offer between bouts."""

from collections.abc import Mapping
from typing import Annotated

from attrs import field, frozen

from game.rules.effects import ConditionKey, Entry
from game.rules.library import Library, Table
from game.rules.schema import Amount, Count, IdIn, Layout, Percent, Positive, Word

Dot = Annotated[str, Word.DOT]


@frozen(kw_only=True, eq=False)
class Lesson:
    """A technique that is taught."""

    name: Annotated[str, Layout.NAME]
    kind: Annotated[str, IdIn("technique-kinds")]
    advantages: Mapping[Annotated[str, IdIn("advantages")], Positive] = field(factory=dict)


@frozen(kw_only=True, eq=False)
class Outcome:
    told: str = ""
    """A line of story, which may name {hero} and {villain}."""
    xp: Count = 0
    zeni: Count = 0
    soul: Amount = 0
    wounds: Percent = 0
    """Of full Life."""
    mends: bool = False
    """Heals every hurt."""
    days: Count = 0
    dots: Mapping[Dot, Positive] = field(factory=dict)
    """One past the Game Path's cap becomes XP."""
    boon: ConditionKey = ""
    """For the next official bout. It need not be a kind one."""
    gift: ConditionKey = ""
    """For the rest of the run."""
    gear: Annotated[str, IdIn("gear", or_blank=True)] = ""
    form: Annotated[str, IdIn("forms", or_blank=True)] = ""
    technique: Lesson | None = None
    scouts: bool = False
    """All that can be found out about the next opponents."""
    later: Annotated[str, IdIn("events", or_blank=True)] = ""
    """The event that calls at the next camp."""


@frozen(kw_only=True, eq=False)
class Way:
    """One thing that can be done about an event."""

    name: str
    zeni: Count = 0
    """Paid first."""
    test: tuple[Dot, ...] = ()
    """A die for each dot of these, against `dc`."""
    dc: Positive = 1
    won_within: Count = 0
    """In place of a test: the last bout was won in so many rounds."""
    then: Outcome
    otherwise: Outcome = Outcome()

    @property
    def tested(self) -> str:
        return " + ".join(key.title() for key in self.test)


@frozen(kw_only=True, eq=False)
class Happening(Entry):
    ways: Annotated[Mapping[str, Way], Layout.FILLED]
    follows: bool = False
    """It only comes of an earlier choice."""

    @property
    def has_sequel(self) -> bool:
        return any(way.then.later or way.otherwise.later for way in self.ways.values())


EVENTS = Table("events", Happening)
MENTORS = Table("mentors", Happening)


def happening(key: str, library: Library) -> Happening:
    return library[EVENTS].get(key) or library[MENTORS][key]
