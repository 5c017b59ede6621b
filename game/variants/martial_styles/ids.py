"""The stats, tallies and marks of martial styles."""

from enum import ReprEnum

from game.combat.model.tallies import MarkId, TallyId
from game.rules.ids import DecisionId, StatId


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
