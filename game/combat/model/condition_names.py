"""The conditions that code speaks of. `content/conditions.toml` is checked against these."""

from enum import ReprEnum

from game.rules.ids import ConditionId


class Condition(ConditionId, ReprEnum):
    BLOODIED = "bloodied"
    INJURED = "injured"
    WOUNDED = "wounded"
    WEAKENED = "weakened"
    DRAINED = "drained"
    EXHAUSTED = "exhausted"
    TORSO_WOUND = "torso-wound"
    HEAD_WOUND = "head-wound"
    LEG_WOUND = "leg-wound"
    ARM_WOUND = "arm-wound"
    BROKEN_ARM = "broken-arm"
    SHATTERED_LEGS = "shattered-legs"
    INTERNAL_TRAUMA = "internal-trauma"
    HEAD_CRACK = "head-crack"
    DEMORALIZED = "demoralized"
    HELPLESS = "helpless"
    PRONE = "prone"
    SURPRISED = "surprised"
    GRAPPLED = "grappled"
    HOLDING = "holding"
    CHARGING = "charging"
    ENRAGED = "enraged"
    THREATENED = "threatened"
    FIXATED = "fixated"
    UPPER_HAND = "upper-hand"
    RAGING = "raging"
    SECOND_WIND = "second-wind"
    COWED = "cowed"
    PREPARED = "prepared"
    BRACED = "braced"
    DODGING = "dodging"
