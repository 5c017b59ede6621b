"""Kinds of name that code and content share.

Code spells one as a member of an enum, such as `Stat.LIFE`, so mypy refuses a misspelling. A variant adds an
enum of its own on the same base. Each is still text, which is how files and bots see it.
"""


class StatId(str):
    """A row of the stats table."""


class EffectId(str):
    """Something that can be ended, at once or by a timer."""


class ConditionId(EffectId):
    """A row of the conditions table."""


class ShiftId(EffectId):
    """A passing change to stats, of a size that is only known in play."""


class DecisionId(str):
    """A kind of decision."""


class TallyId(str):
    """A count that lasts a bout."""


class MarkId(str):
    """A note on a fighter's round, or on an attack."""
