"""A fighter's figures under a set of effects. Every figure knows its parts."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.stat_names import Stat, Stats
from game.fighters.stats import STATS, StatEntry, dependents
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.effects import Effect, OwnedTrigger, Part, total, triggers_of
from game.rules.ids import StatId
from game.rules.library import Library


class Permits(NamedTuple):
    granted: frozenset[str]
    forbidden: frozenset[str]
    only: frozenset[str] | None

    def under(self, effect: Effect) -> "Permits":
        only = self.only
        if effect.allows:
            only = frozenset(effect.allows) if only is None else only.intersection(effect.allows)
        return Permits(self.granted.union(effect.grants), self.forbidden.union(effect.forbids), only)


class Profile:
    """Never changes once built, so clones of a bout share it."""

    def __init__(self, sheet: Sheet, effects: Sequence[Effect], library: Library) -> None:
        self._library = library
        self._table = library[STATS]
        self._own = _own_figures(sheet, self._table)
        self.effects: tuple[Effect, ...] = ()
        self.hooks: tuple[str, ...] = ()
        self.triggers: tuple[OwnedTrigger, ...] = ()
        self.permits = Permits(frozenset(), frozenset(), None)
        self.caps: dict[str, Part] = {}
        self._keep(dict.fromkeys(map(intern, self._table), 0))
        self._rates: tuple[Mapping[str, int], ...] = ()
        self._criticals: tuple[Mapping[str, int], ...] = ()
        self.parts: dict[str, tuple[Part, ...]] = {}
        self._added: dict[str, tuple[Part, ...]] = {}
        self.halved: dict[str, str] = {}
        self._floors: dict[str, int] = {}
        self._take_on(effects)
        self._work_out(self._table)

    def under(self, effects: Sequence[Effect]) -> "Profile":
        """This profile with further effects. Only what they touch is worked out again."""
        twin = object.__new__(Profile)
        vars(twin).update(vars(self))
        twin._keep(self.figures.copy())
        twin.parts, twin._added = self.parts.copy(), self._added.copy()
        twin._take_on(effects)
        twin._work_out(_touched(tuple(effects), self._library))
        return twin

    def _keep(self, figures: dict[str, int]) -> None:
        self.stats = Stats(figures)
        self.figures = figures
        """The same, for an id that comes from content."""

    def _take_on(self, effects: Sequence[Effect]) -> None:
        self.effects += tuple(effects)
        self._pools: dict[str, Pool] = {}
        self.hindered: dict[tuple[str, int], tuple[Pool, tuple[Part, ...]]] = {}
        """By stat and fatigue: each pool as it is thrown, once a bout has worked that out."""
        for effect in effects:
            for key, part in _modifiers(effect, self._library):
                self._added[key] = (*self._added.get(key, ()), part)
            if effect.hooks:
                self.hooks = tuple(dict.fromkeys(self.hooks + effect.hooks))
            if effect.rates:
                self._rates += (effect.rates,)
            if effect.criticals:
                self._criticals += (effect.criticals,)
            if effect.triggers:
                self.triggers += triggers_of(effect)
            if effect.grants or effect.forbids or effect.allows:
                self.permits = self.permits.under(effect)
            if effect.halves or effect.caps or effect.floors:
                self._bound_by(effect)

    def _bound_by(self, effect: Effect) -> None:
        halved = _spread(dict.fromkeys(effect.halves, 0), self._table)
        self.halved = self.halved | {key: effect.name for key, _ in halved}
        self._floors = self._floors | dict(_spread(effect.floors, self._table))
        for key, cap in _spread(effect.caps, self._table):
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
            floor = self._floors.get(key, self._table[key].floor)
            if floor is not None and value < floor:
                parts.append(Part("minimum", floor - value))
                value = floor
            self.figures[key] = value
            self.parts[key] = tuple(parts)

    def _terms(self, key: str) -> list[Part]:
        stat, own, added = self._table[key], self._own, self._added
        parts = [Part(stat.name, own[key])] if key in own else stat.base_parts(self.figures, self._table)
        if key in added:
            parts += added[key] if stat.stacks else [max(added[key], key=lambda part: part.amount)]
        return parts

    def unbounded(self, key: StatId) -> Sequence[Part]:
        """The stat before any halving or cap, for an attack that adds to it first."""
        return self._terms(key) if key in self.halved or key in self.caps else self.parts[key]

    def pool(self, key: StatId) -> Pool:
        """The stat as a pool, with its rates, before wounds and fatigue take dice away."""
        if key not in self._pools:
            stats, feels_wounds = self.stats, key != Stat.STEADFAST
            rate = 8 + self._change(self._rates, key) + feels_wounds * stats.wound_rate
            critical = max(8, 10 + self._change(self._criticals, key))
            self._pools[key] = Pool(
                dice=self.figures[key],
                rate=min(9, max(6, rate)),
                critical=NO_CRITICALS if feels_wounds and stats.wound_limit > 0 else critical,
                reroll=min(1, stats.reroll_ones + stats.reroll_checks * self._table[key].check),
            )
        return self._pools[key]

    def _change(self, tables: Sequence[Mapping[str, int]], key: str) -> int:
        """Changes to the pool itself add up; of those to the stats inside it, only the best counts."""
        if not tables:
            return 0
        holds = self._table[key].sources(self.figures)
        inner = min((table.get(name, 0) for table in tables for name in holds), default=0)
        return inner + sum(table.get(key, 0) for table in tables)

    def is_mental(self, key: str) -> bool:
        return self._table[key].mental

    def is_weathered(self, key: str) -> bool:
        return self._table[key].weathered

    def forbidder(self, verb: str) -> str:
        """The name of the effect that rules this action out."""
        return next(e.name for e in self.effects if verb in e.forbids or (e.allows and verb not in e.allows))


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
    """The stats that are read off the sheet, not worked out."""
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
