"""Effects: anything that changes a fighter's numbers, and says where the change came from."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from attrs import field, frozen

from game.rules.schema import (
    Amounts,
    Count,
    HookParameters,
    Hooks,
    IdIn,
    Layout,
    Percent,
    Positive,
    StatKey,
    Verbs,
    Word,
)

Consequences = tuple[Annotated[Mapping[str, Any], Layout.CONSEQUENCE], ...]
ConditionKey = Annotated[str, IdIn("conditions", or_blank=True)]


@frozen(kw_only=True, eq=False)
class Entry:
    """A row of a content table."""

    id: str = ""
    name: Annotated[str, Layout.NAME]
    page: int = 0
    summary: str = ""


@frozen(kw_only=True, eq=False)
class Trigger:
    """Something that happens at a moment of the bout, written with no code."""

    on: Annotated[str, Word.MOMENT]
    do: Annotated[Consequences, Layout.FILLED]
    life_at_most: Percent = 100
    """Percent of its owner's full Life."""
    from_round: Count = 0
    times: Count = 0
    """In one bout; 0 for no limit."""
    every: Positive = 1
    """It goes off the first time that it could, and then once in so many."""
    has: ConditionKey = ""
    lacks: ConditionKey = ""
    other_has: ConditionKey = ""
    verbs: tuple[Annotated[str, Word.ATTACK], ...] = ()
    extra: Annotated[str, IdIn("attack-modifiers", or_blank=True)] = ""
    """At a moment of an attack, the attacks that count; by default all."""


@frozen(kw_only=True, eq=False)
class Effect(Entry):
    """A trait, merit, form, item, stance, wound or weather, as it bears on one fighter."""

    modifiers: Amounts = field(factory=dict)
    """Added to the named stats."""
    halves: tuple[StatKey, ...] = ()
    caps: Amounts = field(factory=dict)
    floors: Amounts = field(factory=dict)
    rates: Amounts = field(factory=dict)
    """Changes the success rate of a pool, or of every pool that holds an attribute or skill."""
    criticals: Amounts = field(factory=dict)
    hooks: Hooks = ()
    """Named code, for what a number cannot say."""
    parameters: HookParameters = field(factory=dict)
    """By hook, the figures that it uses in place of the book's."""
    triggers: Mapping[str, Trigger] = field(factory=dict)
    """By a name of the author's choosing."""
    grants: Verbs = ()
    """Actions that not everyone has."""
    forbids: Verbs = ()
    allows: Verbs = ()
    """If any are listed, every other action is forbidden."""


class OwnedTrigger(NamedTuple):
    id: str
    source: str
    """The name of the effect that has it."""
    trigger: Trigger


def triggers_of(effect: Effect) -> tuple[OwnedTrigger, ...]:
    owner = effect.id or effect.name
    return tuple([OwnedTrigger(f"{owner}.{key}", effect.name, each) for key, each in effect.triggers.items()])
