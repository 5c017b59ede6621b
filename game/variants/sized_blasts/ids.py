"""The stats, tallies and marks of sized blasts."""

from enum import ReprEnum

from game.rules.ids import MarkId, StatId, TallyId


class BlastStat(StatId, ReprEnum):
    POWER_TEST = "power_test"
    AMOUNT = "amount"
    DIFFICULTY = "difficulty"
    RADIUS = "radius"
    DELAY = "delay"
    MORE_TARGETS = "more_targets"
    DEADLY = "deadly"


class BlastTally(TallyId, ReprEnum):
    PRACTISED = "blast:practised"
    DUE = "blast:due"
    """The round in which a blast that hangs for more than one strikes."""


class BlastMark(MarkId, ReprEnum):
    UNFIRED = "unfired"
