"""What a content table's field may hold, beyond its type. A record declares these with `Annotated`.

They are only declarations: `game/storage/packs/rows.py` holds hand-written rows to them.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Annotated, Any

from attrs import frozen

MOST = 1_000
"""A field of a row that is a plain `int` runs from 0 to this."""


@frozen
class Between:
    low: int
    high: int


@frozen
class IdIn:
    """An id of another table's row, or of the row's own table if none is named."""

    table: str = ""
    or_blank: bool = False


class Word(Enum):
    """One of the words that the code knows."""

    ACTION = auto()
    ATTACK = auto()
    ATTRIBUTE = auto()
    DOT = auto()
    """An attribute, a skill, or Power Level."""
    HOOK = auto()
    MOMENT = auto()
    """One that a trigger can wait for."""
    OPTION = auto()
    """An advantage or a disadvantage."""
    SCHEDULER = auto()
    SKILL = auto()


class Layout(Enum):
    """A value with a reader of its own."""

    CONSEQUENCE = auto()
    DIALS = auto()
    DRAWN = auto()
    """Numbers that place something on a figure."""
    FILLED = auto()
    """A list that is not empty."""
    GLYPH = auto()
    NAME = auto()
    PARAMETERS = auto()
    PATCH = auto()
    RGB = auto()
    SIZE = auto()
    SPAN = auto()


Count = Annotated[int, Between(0, MOST)]
Positive = Annotated[int, Between(1, MOST)]
Percent = Annotated[int, Between(0, 100)]
Amount = Annotated[int, Between(-MOST, MOST)]
StatKey = Annotated[str, IdIn("stats")]
Amounts = Mapping[StatKey, Amount]
Verbs = tuple[Annotated[str, Word.ACTION], ...]
Hooks = tuple[Annotated[str, Word.HOOK], ...]
HookParameters = Annotated[Mapping[str, Mapping[str, Any]], Layout.PARAMETERS]
