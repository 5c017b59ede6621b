"""The names of what a bout counts and marks. Their text is in saves, replays and scenarios."""

from collections.abc import Mapping
from enum import ReprEnum
from typing import Any, Generic, TypeVar

from game.rules.ids import MarkId, TallyId
from game.rules.registry import Registry

Subject = TypeVar("Subject", int, str)


class Tally(TallyId, ReprEnum):
    SURGES = "surges"
    EXTRA_SURGE = "extra-surge"
    POWER_UPS = "power-ups"
    THREATS = "threats"
    TRANSFERS = "transfers"
    LUCKY = "lucky"
    RAGED = "raged"
    SECOND_WIND = "second-wind"
    ASSAULTING = "assaulting"
    """The fighter whom Brutal Assault is pressing."""
    TAIL_HELD = "tail-held"
    CONSUMED = "consumed"
    VITAE = "vitae"
    DOOMED = "doomed"
    """A Demise check has failed, and nothing has yet undone it."""
    POSSESSED = "possessed"
    WITHERED = "withered"
    ACHIEVEMENT = "achievement"
    FATIGUE_GAINED = "fatigue-gained"
    MORALE_DC = "morale-dc"
    DRAIN_DC = "drain-dc"
    AURA_BOOST = "aura-boost"
    DRIVEN_DOWN = "driven-down"
    """The yards of height that a flier has lost since its last turn began."""
    HELD_TURN = "held-turn"
    """What waits for the trigger is a whole turn, not one action."""


class TallyEach(Generic[Subject]):
    """One count for each fighter, technique or the like."""

    def __init__(self, prefix: str, subject: type[Subject]) -> None:
        """A file writes the subject after the `prefix`."""
        self.prefix = prefix
        _SUBJECTS[prefix] = subject

    def of(self, subject: Subject) -> "TallyKey":
        return self.prefix, subject

    def subjects(self, tally: "Mapping[TallyKey, int]") -> list[Any]:
        """Those that have a count."""
        return [key[1] for key in tally if isinstance(key, tuple) and key[0] == self.prefix]


TallyKey = TallyId | tuple[str, int | str]
_SUBJECTS: Registry[str, type[int] | type[str]] = Registry("tally")

USES = TallyEach("used:", str)
INSIGHT = TallyEach("insight:", int)
"""By enemy: 1 knows their techniques, 2 their forms and items too."""
HURT_BY = TallyEach("hurt-by:", int)
REACHED = TallyEach("reached:", str)
"""By threshold."""
RESISTED = TallyEach("resisted:", str)
"""By weather: 1 if its Terrain Test was passed, 0 if it was failed."""
WEAR = TallyEach("wear:", str)
RANKS = TallyEach("ranks:", str)
"""By condition, while it lasts."""
GEAR_CHANGED = TallyEach("changed:", str)
IMMUNE = TallyEach("immune:", str)
"""By condition: Willpower has thrown it off for the rest of the bout."""
UNSEEN_BY = TallyEach("unseen-by:", int)
"""By enemy: 1 hidden from them, 2 so well that this turn's attacks give nothing away."""
RUSH_KEPT_FOR = TallyEach("rush-for:", str)
"""By check: a Dragon Rush has been spent, and waits for that one."""


def written_tally(tally: Mapping[TallyKey, int]) -> dict[str, int]:
    return {f"{key[0]}{key[1]}" if isinstance(key, tuple) else key: n for key, n in tally.items()}


def read_key(text: str) -> TallyKey:
    for prefix, kind in _SUBJECTS.items():
        if text.startswith(prefix):
            subject = text.removeprefix(prefix)
            if kind is str or subject.isdecimal():
                return prefix, kind(subject)
    return TallyId(text)


class RoundMark(MarkId, ReprEnum):
    """What can happen only so often in a round."""

    ATTACK = "attack"
    STANCE = "stance"
    FORM = "form"
    EXPERTISE = "expertise"
    COWED = "cowed"
    SAPPED = "sapped"
    RELEASED = "released"
    COMMITTED = "committed"
    """It has attacked on its turn, so it is too late to brace, dodge or wind up."""


class AttackMark(MarkId, ReprEnum):
    RUSHED_CHECK = "rushed-check"
    """Its target has spent a Dragon Rush on the check that may follow."""
