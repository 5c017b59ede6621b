"""What a boss, a henchman or a squad has beyond its dots, and what a rival cannot help doing."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import field, frozen

from game.fighters.sheet import Sheet
from game.rules.effects import ConditionKey, Consequences, Effect, Entry
from game.rules.library import Table
from game.rules.ruleset import Ruleset
from game.rules.schema import Between, Count, IdIn, Percent, Positive, Verbs

OmenKey = Annotated[str, IdIn("omens", or_blank=True)]
Situation = Literal["always", "opening", "threatened", "unthreatened", "hurt", "clash"]


@frozen(kw_only=True, eq=False)
class Omen(Effect):
    """A move that is announced a turn or more before it lands. Its modifiers are its attack's."""

    family: Literal["physical", "energy", ""] = ""
    """Empty if it rolls no attack."""
    ki: Count = 0
    turns: Positive = 1
    takes_turn: bool = False
    """Announcing it is its owner's main choice."""
    radius: Annotated[int, Between(-1, 20)] = -1
    """From 0 up, it marks the squares round its target, and catches whoever is there when it lands."""
    ground: str = ""
    """It catches whoever stands on this when it lands."""
    do: Consequences = ()
    """If it comes off."""
    foiled: Consequences = ()
    """If it is broken, dodged, misses, or catches nobody."""

    @property
    def marks_squares(self) -> bool:
        return self.radius >= 0 or bool(self.ground)


@frozen(kw_only=True, eq=False)
class BossPhase(Effect):
    """Its modifiers and triggers hold until the next phase begins."""

    life_at_most: Percent = 0
    """It begins at this percent of full Life, or in `from_round`, or by `next-phase`: whichever is first."""
    from_round: Count = 0
    do: Consequences = ()
    """As it begins."""


@frozen(kw_only=True, eq=False)
class Counsel:
    """What to choose, and when. Every condition that is given must hold."""

    when: Situation = "always"
    omen: OmenKey = ""
    """It lands before the chooser's next turn."""
    unless: OmenKey = ""
    """It does not."""
    has: ConditionKey = ""
    lacks: ConditionKey = ""
    """Both are conditions of the enemy's."""
    from_phase: Count = 0
    prefer: Verbs = ()
    avoid: Verbs = ()
    follower: Annotated[str, IdIn("roster", or_blank=True)] = ""
    """Whom to attack, in place of the enemy itself."""
    extras: tuple[Annotated[str, IdIn("attack-modifiers")], ...] = ()


@frozen(kw_only=True, eq=False)
class Weakness:
    summary: str
    counsel: tuple[Counsel, ...] = ()
    """How a hint, or the player `scholar`, makes use of it."""


@frozen(kw_only=True, eq=False)
class Playbook(Effect):
    """As an effect, it holds for the whole bout. Its `summary` is the question that it asks."""

    phases: Mapping[str, BossPhase] = field(factory=dict)
    """In order. Until the last, nothing defeats its owner."""
    weaknesses: Mapping[str, Weakness] = field(factory=dict)


@frozen(kw_only=True, eq=False)
class Habit(Entry):
    counsel: tuple[Counsel, ...] = ()
    """Followed whenever it can be, wise or not."""


OMENS = Table("omens", Omen)
PLAYBOOKS = Table("playbooks", Playbook)
HABITS = Table("habits", Habit)


def playbook_of(sheet: Sheet, rules: Ruleset) -> Playbook | None:
    """None under rules that have no playbooks."""
    return rules[PLAYBOOKS].get(sheet.playbook) if rules.dials.playbooks and sheet.playbook else None
