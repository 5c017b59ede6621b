"""Effects: anything that changes a fighter's numbers, and says where the change came from."""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import NamedTuple

from attrs import field, frozen


class Part(NamedTuple):
    """One term of a total."""

    source: str
    amount: int


_amount = itemgetter(1)


def total(parts: Iterable[Part]) -> int:
    return sum(map(_amount, parts))


@frozen(kw_only=True, eq=False)
class Entry:
    """A row of a content table."""

    id: str = ""
    name: str
    page: int = 0
    summary: str = ""


@frozen(kw_only=True, eq=False)
class Effect(Entry):
    """A trait, merit, form, item, stance, wound or weather, as it bears on one fighter."""

    modifiers: Mapping[str, int] = field(factory=dict)
    """Added to the named stats."""
    halves: tuple[str, ...] = ()
    caps: Mapping[str, int] = field(factory=dict)
    floors: Mapping[str, int] = field(factory=dict)
    rates: Mapping[str, int] = field(factory=dict)
    """Changes the success rate of a pool, or of every pool that holds an attribute or skill."""
    criticals: Mapping[str, int] = field(factory=dict)
    hooks: tuple[str, ...] = ()
    """Named code, for what a number cannot say."""
    grants: tuple[str, ...] = ()
    """Actions that not everyone has."""
    forbids: tuple[str, ...] = ()
    allows: tuple[str, ...] = ()
    """If any are listed, every other action is forbidden."""
