"""Named stats, and how each is built from attributes and skills."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import Annotated

from attrs import frozen

from game.fighters.stat_names import Stat, Stats
from game.rules.effects import Entry
from game.rules.library import Library, Table
from game.rules.parts import Part
from game.rules.schema import IdIn, Layout, Positive, StatKey


@frozen(kw_only=True, eq=False)
class StatEntry(Entry):
    """Stats are worked out in the order of their table, so each may use those above it."""

    name: str
    base: int = 0
    sum: tuple[StatKey, ...] = ()
    higher: tuple[Annotated[tuple[StatKey, ...], Layout.FILLED], ...] = ()
    """Adds the highest of each group."""
    lower: tuple[Annotated[tuple[StatKey, ...], Layout.FILLED], ...] = ()
    times: Annotated[str, IdIn("stats", or_blank=True)] = ""
    """The stat that multiplies each of `sum`."""
    per: Positive = 1
    """What each of `sum` is divided by."""
    floor: int | None = None
    stacks: bool = True
    """If not, only the largest modifier counts."""
    covers: tuple[StatKey, ...] = ()
    """Shorthand: a modifier to this stat goes to each of these."""
    check: bool = False
    """A pool for which a goon squad throws half its Menace."""
    mental: bool = False
    ring_outs_only: bool = False
    """Nothing rolls it under rules that have none."""
    weathered: bool = False
    """Bad weather takes dice from it."""

    def sources(self, values: Mapping[str, int]) -> list[str]:
        """The stats that go into this one."""
        highest = (max(group, key=values.__getitem__) for group in self.higher)
        lowest = (min(group, key=values.__getitem__) for group in self.lower)
        return [*self.sum, *highest, *lowest]

    def base_parts(self, values: Mapping[str, int], stats: Mapping[str, "StatEntry"]) -> list[Part]:
        parts = [Part("base", self.base)] if self.base else []
        scale = values[self.times] if self.times else 1
        for source in self.sources(values) if self.higher or self.lower else self.sum:
            if amount := values[source] * scale // self.per:
                parts.append(Part(stats[source].name, amount))
        return parts


STATS = Table("stats", StatEntry, relied_on=(*Stat, *Stats.__annotations__))


@lru_cache(maxsize=2048)
def dependents(keys: frozenset[str], library: Library) -> tuple[str, ...]:
    """These stats and every one built from them, in the order that they are worked out."""
    found = set[str]().union(*(_built_from(key, library) for key in keys))
    return tuple(filter(found.__contains__, library[STATS]))


@lru_cache(maxsize=1024)
def _built_from(source: str, library: Library) -> set[str]:
    table = library[STATS]
    found = set(table[source].covers or (source,))
    for key, stat in table.items():
        if not found.isdisjoint(chain((stat.times,), stat.sum, *stat.higher, *stat.lower)):
            found.add(key)
    return found
