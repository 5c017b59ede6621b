"""The stats, conditions, tallies and marks of beam battles."""

from enum import ReprEnum

from game.rules.ids import ConditionId, MarkId, StatId, TallyId


class BeamStat(StatId, ReprEnum):
    BODY_TEST = "body_test"
    BENDS = "bends"
    AFTER_EFFECT = "after_effect"
    BINDING = "binding"


class BeamCondition(ConditionId, ReprEnum):
    LOCKED = "beam-locked"
    IMMOBILIZED = "immobilized"
    CONTINUOUS_FIRE = "continuous-fire"


class Lock(TallyId, ReprEnum):
    """Each of the two fighters in a beam battle has these."""

    RIVAL = "beam:lock-rival"
    SIZE = "beam:lock-size"
    FORMS = "beam:lock-forms"
    DIFFICULTY = "beam:lock-difficulty"
    ROOM = "beam:lock-room"


class LockGauge(TallyId, ReprEnum):
    """The bout has these, for the screen to draw."""

    LEFT = "beam:gauge-left"
    RIGHT = "beam:gauge-right"
    LEFT_POWER = "beam:gauge-left-power"
    RIGHT_POWER = "beam:gauge-right-power"
    CENTRE = "beam:gauge-centre"
    LENGTH = "beam:gauge-length"


class Bond(TallyId, ReprEnum):
    """An immobilized fighter has these."""

    LIFE = "beam:bond"
    STRENGTH = "beam:bond-strength"
    BINDER = "beam:bond-by"


class BeamTally(TallyId, ReprEnum):
    CAUGHT = "beam:caught"
    SNARED = "beam:snared"
    STREAM_ROUND = "beam:stream-round"
    STREAM_TURNS = "beam:stream-turns"
    BOMB_TICKED = "beam:bomb-ticked"
    FUSE = "beam:bomb"
    """The bout's is the round after which the bomb explodes. A fighter's is the rounds left."""


class BeamMark(MarkId, ReprEnum):
    PUSHED = "beam-pushed"
    CANCELLED = "cancelled"
    TURNS = "turns"
