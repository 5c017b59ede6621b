"""Remembers what has been worked out for one fighter against another, under a key that cannot go stale.

The work is never shown the bout, only stand-ins that are made from the key, so its answer can depend on
nothing else. A rule that asks them for more finds it missing, and the work is then done on the real bout.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from game.combat.model.combatant import Combatant
from game.combat.model.loadout import Loadout
from game.combat.model.state import BoutState, Gap
from game.combat.model.tables import Terrain
from game.combat.model.tallies import Tally, TallyKey
from game.fighters.profile import Profile

R = TypeVar("R")

ATTACKER, TARGET = 0, 1
"""In place of their indices, so that a change of corners changes nothing."""
_ASSAULTING = Tally.ASSAULTING
_MISSING = (AttributeError, LookupError, TypeError)
_Facts = tuple[Loadout, Profile, int, int, int]


def _facts_of(me: Combatant, wounds_open: int) -> _Facts:
    return me.loadout.whole, me.profile, me.fatigue_penalty, me.max_life, me.life_level if wounds_open else -1


class _Fighter(Combatant):
    """It has only the fields that follow from the facts. To read any other is an AttributeError."""

    def __init__(self, index: int, facts: _Facts, tallied: dict[tuple[TallyKey, int], bool]) -> None:
        self.loadout, self.profile, self._fatigue_penalty, self.max_life, life_level = facts
        self.index, self.stats, self._tallied, self.defense_left = index, self.profile.stats, tallied, 0
        if life_level >= 0:
            self.life_level = life_level

    @property
    def fatigue_penalty(self) -> int:
        return self._fatigue_penalty

    @property
    def defense(self) -> int:
        return self.defense_left

    def tally_is(self, key: TallyKey, value: int) -> bool:
        return self._tallied[key, value]


class _Pair(list[Combatant]):
    """It has no length and no order, since the bout may hold others."""

    __len__ = __iter__ = None  # type: ignore[assignment]


class Situation(BoutState):
    """Stands in for the bout, at ordinary stakes, and keeps the answers."""

    stakes = 100

    def __init__(
        self,
        mine: _Facts,
        theirs: _Facts,
        cover: Terrain | None,
        flankers: int,
        gap: Gap | None,
        in_view: bool,
        unpressed: bool,
        assaults: bool,
    ) -> None:
        self.foe = _Fighter(TARGET, theirs, {})
        self.me = _Fighter(ATTACKER, mine, {(_ASSAULTING, TARGET): assaults})
        self.rules, self.fighters = self.me.loadout.rules, _Pair([self.me, self.foe])
        self._cover, self._flankers, self._in_view = cover, flankers, in_view
        self._gap, self._fellows = gap, 0 if unpressed else None
        self._answers: dict[Hashable, Any] = {}

    def _of(self, me: object, target: object, fact: R | None) -> R:
        """Nothing is known the other way round."""
        if me is not self.me or target is not self.foe or fact is None:
            raise LookupError
        return fact

    def cover(self, target: object, shooter: object) -> Terrain | None:
        return self._of(shooter, target, (self._cover,))[0]

    def flankers(self, me: object, target: object) -> int:
        return self._of(me, target, self._flankers)

    def gap(self, me: object, target: object) -> Gap:
        return self._of(me, target, self._gap)

    def in_view(self, me: object, target: object) -> bool:
        return self._of(me, target, self._in_view)

    def fellow_attackers(self, me: object, target: object) -> int:
        return self._of(me, target, self._fellows)

    def recall(self, work: Callable[..., R], *details: Hashable) -> R | None:
        """`work(self, *details)`, or None if that needs more than is here."""
        key = (work, details)
        answer: R | None = self._answers.get(key)
        if answer is None and key not in self._answers:
            try:
                answer = work(self, *details)
            except _MISSING:
                answer = None
            self._answers[key] = answer
        return answer


_situation = lru_cache(maxsize=8192)(Situation)


def situation_of(bout: BoutState, me: Combatant, foe: Combatant) -> Situation:
    crowded, wounds_open = len(bout.fighters) > 2, bout.rules.dials.wound_share
    flankers = bout.flankers(me, foe) if crowded else 0
    return _situation(
        _facts_of(me, 0),
        _facts_of(foe, wounds_open),
        bout.cover(foe, me) if bout.field.has_cover else None,
        flankers,
        bout.gap(me, foe) if flankers else None,
        bout.in_view(me, foe),
        not (crowded and foe.attackers),
        me.tally.get(_ASSAULTING) == foe.index,
    )
