"""What a bout can stop to ask."""

from enum import ReprEnum
from typing import NamedTuple

from game.rules.ids import DecisionId


class DecisionKind(DecisionId, ReprEnum):
    """Every kind but TURN is a reaction, which can be declined. A variant may add an enum of its own."""

    TURN = "turn"
    COUNTER = "counter"
    REVERSAL = "reversal"
    """The free blow that follows a failed grab."""
    TRIGGER = "trigger"
    """What a held action was waiting for has happened."""
    DEFEND = "defend"
    RESIST = "resist"
    """An enemy's action is about to force a check."""
    DAMAGE = "damage"
    DEMISE = "demise"
    LUCKY = "lucky"
    BEAT = "beat"
    """One of a clash. To decline is to hold."""


TURN: DecisionId = DecisionKind.TURN
TURN_OR_HELD: tuple[DecisionId, ...] = (TURN, DecisionKind.TRIGGER)
"""The kinds that an action answers if it can be held (p.78)."""


class Question(NamedTuple):
    who: int
    kind: DecisionId
    other: int = -1
    """Who prompted a reaction."""
    amount: int = 0
    """What the answer has to work with: the dice that a counter gains, or the size of a blast to turn."""
