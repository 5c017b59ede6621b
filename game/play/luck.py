"""How kind a fight's dice were to one side. Over many fights it averages exactly nothing."""

from collections.abc import Collection, Iterable
from functools import cache
from math import fsum

from game.combat.model.events import Rolled
from game.rules.decisions import Event
from game.rules.odds import mean

_WORTH = {"attack": 1.0, "damage": 1.0, "soak": 0.4, "grapple": 0.7, "struggle": 0.2}
"""Of a success, roughly as it bears on who wins. Poor figures would cost time, but never bias the odds."""

_expected = cache(mean)


def luck_of(side: Collection[str], events: Iterable[Event]) -> float:
    """Its successes above the expected, less its enemies'."""
    return fsum(
        _WORTH[roll.label] * (roll.throw.successes - _expected(roll.pool)) * (1 if roll.who in side else -1)
        for roll in events
        if isinstance(roll, Rolled) and roll.label in _WORTH
    )
