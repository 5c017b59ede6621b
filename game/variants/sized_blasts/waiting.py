"""A blast that waits for a later turn."""

from typing import NamedTuple

from game.combat.model.combatant import Combatant
from game.combat.model.tallies import TallyEach
from game.rules.ids import TallyId


class WaitingBlast(NamedTuple):
    amount: int
    target: int
    extras: tuple[str, ...] = ()


class Slot:
    """A place in a fighter's tally for one such blast."""

    def __init__(self, name: str) -> None:
        self._amount, self._target = TallyId(name), TallyId(f"{name}-at")
        self._extras = TallyEach(f"{name}+", str)

    def get(self, me: Combatant) -> WaitingBlast | None:
        if not me.count(self._amount):
            return None
        extras = tuple(sorted(self._extras.subjects(me.tally)))
        return WaitingBlast(me.count(self._amount), me.count(self._target), extras)

    def put(self, me: Combatant, blast: WaitingBlast) -> None:
        self.clear(me)
        me.tally |= {self._amount: blast.amount, self._target: blast.target}
        me.tally |= {self._extras.of(key): 1 for key in blast.extras}

    def clear(self, me: Combatant) -> None:
        me.forget(self._amount, self._target, *map(self._extras.of, self._extras.subjects(me.tally)))
