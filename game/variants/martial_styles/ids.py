"""The stats, tallies and marks of martial styles."""

from enum import ReprEnum

from game.rules.ids import DecisionId, MarkId, StatId, TallyId


class MartialStat(StatId, ReprEnum):
    MENTAL_SCORE = "mental_score"
    DODGE_TEST = "dodge_test"
    IMPROVISES = "improvises"
    FELLS = "fells"


class MartialTally(TallyId, ReprEnum):
    HIT = "martial:hit"
    GRIP = "martial:grip"


class MartialMark(MarkId, ReprEnum):
    OPENS = "opens"


class MartialDecision(DecisionId, ReprEnum):
    REDIRECT = "redirect"
