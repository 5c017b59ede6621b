"""Remembers what has been worked out for one fighter against another, under a key that cannot go stale.

The work is never shown the bout, only stand-ins that are made from the key, so its answer can depend on
nothing else. A rule that asks them for more finds it missing, and the work is then done on the real bout.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState, Gap
from game.combat.model.tables import Terrain
from game.combat.model.tallies import Tally, TallyKey
from game.fighters.profile import Profile
from game.rules.ruleset import Ruleset

R = TypeVar("R")

_FACTS = ("index", "loadout", "profile", "fatigue_penalty", "max_life", "life_level")
_facts_of = attrgetter(*_FACTS)
_ASSAULTING = Tally.ASSAULTING
_MISSING = (AttributeError, LookupError, TypeError)


class _Fighter:
    """Borrows from a real one only what follows from the facts."""

    index: int
    profile: Profile
    sheet = vars(Combatant)["sheet"]
    devastated = vars(Combatant)["devastated"]
    defense_after = vars(Combatant)["defense_after"]

    def __init__(self, facts: tuple[Any, ...], tallied: Mapping[tuple[TallyKey, int], bool]) -> None:
        vars(self).update(zip(_FACTS, facts, strict=True))
        self.stats, self._tallied = self.profile.stats, tallied

    def tally_is(self, key: TallyKey, value: int) -> bool:
        return self._tallied[key, value]


class _Pair:
    """It has no length, since the bout may hold others."""

    def __init__(self, me: _Fighter, foe: _Fighter) -> None:
        self._by_index = {me.index: me, foe.index: foe}

    def __getitem__(self, index: int) -> _Fighter:
        return self._by_index[index]


class Situation:
    """Stands in for the bout, at ordinary stakes, and keeps the answers."""

    stakes = 100

    def __init__(
        self,
        mine: tuple[Any, ...],
        theirs: tuple[Any, ...],
        rules: Ruleset,
        cover: Terrain | None,
        flankers: int,
        gap: Gap | None,
        in_view: bool,
        unpressed: bool,
        assaults: bool,
    ) -> None:
        self.foe: Any = _Fighter(theirs, {})
        self.me: Any = _Fighter(mine, {(_ASSAULTING, self.foe.index): assaults})
        self.rules, self.fighters = rules, _Pair(self.me, self.foe)
        self._cover: dict[object, Terrain | None] = {(self.foe, self.me): cover}
        self._flankers: dict[object, int] = {(self.me, self.foe): flankers}
        self._gaps: dict[object, Gap] = {(self.me, self.foe): gap} if gap else {}
        self._views: dict[object, bool] = {(self.me, self.foe): in_view}
        self._fellows: dict[object, int] = {(self.me, self.foe): 0} if unpressed else {}
        self._answers: dict[Hashable, Any] = {}

    def cover(self, target: object, shooter: object) -> Terrain | None:
        return self._cover[target, shooter]

    def flankers(self, me: object, target: object) -> int:
        return self._flankers[me, target]

    def gap(self, me: object, target: object) -> Gap:
        return self._gaps[me, target]

    def in_view(self, me: object, target: object) -> bool:
        return self._views[me, target]

    def fellow_attackers(self, me: object, target: object) -> int:
        return self._fellows[me, target]

    def recall(self, work: Callable[..., R], *details: Hashable) -> R | None:
        """`work(self, *details)`, or None if that needs more than is here."""
        key = (work, details)
        try:
            answer: R | None = self._answers[key]
        except KeyError:
            try:
                answer = work(self, *details)
            except _MISSING:
                answer = None
            self._answers[key] = answer
        return answer


_situation = lru_cache(maxsize=2048)(Situation)


def situation_of(bout: BoutState, me: Combatant, foe: Combatant) -> Situation:
    crowded = len(bout.fighters) > 2
    flankers = bout.flankers(me, foe) if crowded else 0
    return _situation(
        _facts_of(me),
        _facts_of(foe),
        bout.rules,
        bout.cover(foe, me) if bout.field.has_cover else None,
        flankers,
        bout.gap(me, foe) if flankers else None,
        bout.in_view(me, foe),
        not (crowded and foe.attackers),
        me.tally_is(_ASSAULTING, foe.index),
    )
