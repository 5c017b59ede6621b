"""The stats, conditions, tallies and marks of power levels."""

from enum import ReprEnum

from game.rules.ids import ConditionId, MarkId, ShiftId, StatId, TallyId


class PowerStat(StatId, ReprEnum):
    SCANNING = "scanning"
    ENDURING = "enduring"
    TELEPORTING = "teleporting"
    LIFTING = "lifting"
    FAST_BEAM = "fast_beam"
    SCATTERED = "scattered"


class PowerCondition(ConditionId, ReprEnum):
    SUPPRESSED = "suppressed"
    UNSEEN = "unseen"
    OUTSIDE_TIME = "outside-time"
    ENERGY_SHEATH = "energy-sheath"
    ENERGY_FIELD = "energy-field"


class PowerTally(TallyId, ReprEnum):
    BORROWED = "power-levels:borrowed"
    ROUNDS_LEFT = "power-levels:rounds-left"
    LENT = "power-levels:lent"
    OWED = "power-levels:owed"
    SUFFERED = "power-levels:suffered"
    KAIOKEN = "power-levels:kaioken"
    FROZEN = "power-levels:frozen"
    REGROWN = "power-levels:regrown"
    FROZE = "power-levels:froze"
    THAWS_AT = "power-levels:thaws-at"
    HID = "power-levels:hid"


class PowerShift(ShiftId, ReprEnum):
    KAIOKEN = "power-levels:kaioken"
    FROZEN = "power-levels:frozen"
    GALE = "power-levels:gale"


class PowerMark(MarkId, ReprEnum):
    KAIOKEN = "kaioken"
    COUNTER_BLAST = "counter-blast"
