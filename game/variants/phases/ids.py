"""The tallies and shifts of phases."""

from enum import ReprEnum

from game.rules.ids import ShiftId, TallyId


class PhaseTally(TallyId, ReprEnum):
    PHASE = "phases:phase"
    BEGAN_WITH = "phases:began-with"
    KEPT_UP = "phases:kept-up"
    POWER = "phases:power"
    LEVELS = "phases:levels"


class PhaseShift(ShiftId, ReprEnum):
    LEVELS = "phases:levels"
