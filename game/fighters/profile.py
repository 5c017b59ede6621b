"""A fighter's figures under a set of effects. Every figure knows its parts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from sys import intern
from typing import NamedTuple

from attrs import Factory, define, fields

from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.stat_names import Stat, Stats
from game.fighters.stats import STATS, StatEntry, dependents
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.effects import Effect, OwnedTrigger, triggers_of
from game.rules.ids import StatId
from game.rules.library import Library
from game.rules.parts import Part, total


class Permits(NamedTuple):
    granted: frozenset[str]
    forbidden: frozenset[str]
    only: frozenset[str] | None

    def under(self, effect: Effect) -> "Permits":
        only = self.only
        if effect.allows:
            only = frozenset(effect.allows) if only is None else only.intersection(effect.allows)
        return Permits(self.granted.union(effect.grants), self.forbidden.union(effect.forbids), only)


_NO_PERMITS = Permits(frozenset(), frozenset(), None)


@define(eq=False)
class Profile:
    """Made by `profile_of`. It never changes once built, so clones of a bout share it."""

    library: Library
    table: Mapping[str, StatEntry]
    own: dict[str, int]
    """The stats that are read off the sheet, not worked out."""
    figures: dict[str, int]
    stats: Stats
    """The same as `figures`, for a stat that the code names."""
    effects: tuple[Effect, ...] = ()
    hooks: tuple[str, ...] = ()
    triggers: tuple[OwnedTrigger, ...] = ()
    permits: Permits = _NO_PERMITS
    rates: tuple[Mapping[str, int], ...] = ()
    criticals: tuple[Mapping[str, int], ...] = ()
    caps: dict[str, Part] = Factory(dict)
    floors: dict[str, int] = Factory(dict)
    halved: dict[str, str] = Factory(dict)
    parts: dict[str, tuple[Part, ...]] = Factory(dict)
    added: dict[str, tuple[Part, ...]] = Factory(dict)
    """The parts that come from effects."""
    pools: dict[str, Pool] = Factory(dict)
    hindered: dict[tuple[str, int], tuple[Pool, tuple[Part, ...]]] = Factory(dict)
    """By stat and fatigue: each pool as it is thrown, once a bout has worked that out."""

    def under(self, effects: Sequence[Effect]) -> "Profile":
        """This profile with further effects. Only what they touch is worked out again."""
        twin = Profile(*_every_field(self))
        twin.figures, twin.parts, twin.added = self.figures.copy(), self.parts.copy(), self.added.copy()
        twin.pools, twin.hindered = {}, {}
        twin._take_on(effects)
        twin._work_out(_touched(tuple(effects), self.library))
        return twin

    def _take_on(self, effects: Sequence[Effect]) -> None:
        self.effects += tuple(effects)
        for effect in effects:
            for key, part in _modifiers(effect, self.library):
                self.added[key] = (*self.added.get(key, ()), part)
            if effect.hooks:
                self.hooks = tuple(dict.fromkeys(self.hooks + effect.hooks))
            if effect.rates:
                self.rates += (effect.rates,)
            if effect.criticals:
                self.criticals += (effect.criticals,)
            if effect.triggers:
                self.triggers += triggers_of(effect)
            if effect.grants or effect.forbids or effect.allows:
                self.permits = self.permits.under(effect)
            if effect.halves or effect.caps or effect.floors:
                self._bound_by(effect)

    def _bound_by(self, effect: Effect) -> None:
        halved = _spread(dict.fromkeys(effect.halves, 0), self.table)
        self.halved = self.halved | {key: effect.name for key, _ in halved}
        self.floors = self.floors | dict(_spread(effect.floors, self.table))
        for key, cap in _spread(effect.caps, self.table):
            if key not in self.caps or cap < self.caps[key].amount:
                self.caps = self.caps | {key: Part(effect.name, cap)}

    def _work_out(self, keys: Iterable[str]) -> None:
        for key in keys:
            parts = self._terms(key)
            value = total(parts)
            if key in self.halved:
                parts.append(Part(self.halved[key], value // 2 - value))
                value //= 2
            if key in self.caps and value > self.caps[key].amount:
                parts.append(Part(self.caps[key].source, self.caps[key].amount - value))
                value = self.caps[key].amount
            floor = self.floors.get(key, self.table[key].floor)
            if floor is not None and value < floor:
                parts.append(Part("minimum", floor - value))
                value = floor
            self.figures[key] = value
            self.parts[key] = tuple(parts)
        self.stats = Stats(self.figures)

    def _terms(self, key: str) -> list[Part]:
        stat, own, added = self.table[key], self.own, self.added
        parts = [Part(stat.name, own[key])] if key in own else stat.base_parts(self.figures, self.table)
        if key in added:
            parts += added[key] if stat.stacks else [max(added[key], key=lambda part: part.amount)]
        return parts

    def unbounded(self, key: StatId) -> Sequence[Part]:
        """The stat before any halving or cap, for an attack that adds to it first."""
        return self._terms(key) if key in self.halved or key in self.caps else self.parts[key]

    def pool(self, key: StatId) -> Pool:
        """The stat as a pool, with its rates, before wounds and fatigue take dice away."""
        if key not in self.pools:
            stats, feels_wounds = self.stats, key != Stat.STEADFAST
            rate = 8 + self._change(self.rates, key) + feels_wounds * stats.wound_rate
            critical = max(8, 10 + self._change(self.criticals, key))
            self.pools[key] = Pool(
                dice=self.figures[key],
                rate=min(9, max(6, rate)),
                critical=NO_CRITICALS if feels_wounds and stats.wound_limit > 0 else critical,
                reroll=min(1, stats.reroll_ones + stats.reroll_checks * self.table[key].check),
            )
        return self.pools[key]

    def _change(self, tables: Sequence[Mapping[str, int]], key: str) -> int:
        """Changes to the pool itself add up; of those to the stats inside it, only the best counts."""
        if not tables:
            return 0
        holds = self.table[key].sources(self.figures)
        inner = min((table.get(name, 0) for table in tables for name in holds), default=0)
        return inner + sum(table.get(key, 0) for table in tables)

    def is_mental(self, key: str) -> bool:
        return self.table[key].mental

    def is_weathered(self, key: str) -> bool:
        return self.table[key].weathered

    def forbidder(self, verb: str) -> str:
        """The name of the effect that rules this action out."""
        return next(e.name for e in self.effects if verb in e.forbids or (e.allows and verb not in e.allows))


_every_field = attrgetter(*(each.name for each in fields(Profile)))


def profile_of(sheet: Sheet, effects: Sequence[Effect], library: Library) -> Profile:
    table = library[STATS]
    figures = dict.fromkeys(map(intern, table), 0)
    profile = Profile(library, table, _own_figures(sheet, table), figures, Stats({}))
    profile._take_on(effects)
    profile._work_out(table)
    return profile


def _spread(named: Mapping[str, int], table: Mapping[str, StatEntry]) -> list[tuple[str, int]]:
    """With each shorthand replaced by the stats that it covers."""
    return [(stat, amount) for key, amount in named.items() for stat in table[key].covers or (key,)]


@lru_cache(maxsize=1024)
def _modifiers(effect: Effect, library: Library) -> list[tuple[str, Part]]:
    return [(key, Part(effect.name, n)) for key, n in _spread(effect.modifiers, library[STATS]) if n]


@lru_cache(maxsize=1024)
def _touched(effects: tuple[Effect, ...], library: Library) -> tuple[str, ...]:
    named = frozenset(key for e in effects for key in (*e.modifiers, *e.halves, *e.caps, *e.floors))
    return dependents(named, library)


def _own_figures(sheet: Sheet, table: Mapping[str, StatEntry]) -> dict[str, int]:
    figures = {name: sheet.dots(name) for name in (*ATTRIBUTES, *SKILLS)}
    figures[Stat.POWER_LEVEL] = sheet.power_level
    if sheet.is_squad:
        third = sheet.menace // 3
        figures |= {key: sheet.menace // 2 for key, stat in table.items() if stat.check}
        figures |= dict.fromkeys(
            (Stat.PHYSICAL_ATTACK, Stat.ENERGY_ATTACK, Stat.DEFENSE, Stat.KI, Stat.INFLUX), 0
        )
        figures |= dict.fromkeys((Stat.PHYSICAL_DAMAGE, Stat.ENERGY_DAMAGE, Stat.INITIATIVE), third)
        figures |= {Stat.LIFE: sheet.squad_life, Stat.ENERGY_VALUE: 3, Stat.SPEED: 4, Stat.ACTIONS: 4}
    return figures
