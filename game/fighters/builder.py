"""What the game asks of a fighter builder, and the styles that it builds to."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, NamedTuple, Protocol

from attrs import field, frozen

from game.fighters.sheet import Sheet, Technique
from game.fighters.tables import Focus
from game.rules.dice import Dice
from game.rules.effects import Entry
from game.rules.library import Table
from game.rules.plugins import create
from game.rules.ruleset import Ruleset
from game.rules.schema import IdIn, Layout, Word


@frozen(kw_only=True, eq=False)
class Style(Entry):
    """A way of fighting, as weights: how much a fighter of this style wants each thing."""

    focus: Focus
    """The attacks that it leans on."""
    temperaments: tuple[Annotated[str, IdIn("temperaments")], ...] = ()
    sizes: Annotated[tuple[Annotated[int, Layout.SIZE], ...], Layout.FILLED] = (3,)
    dots: Mapping[Annotated[str, Word.DOT], float] = field(factory=dict)
    """Attributes, skills and `power-level`."""
    merits: Mapping[Annotated[str, IdIn("merits")], float] = field(factory=dict)
    kinds: Mapping[Annotated[str, IdIn("technique-kinds")], float] = field(factory=dict)
    options: Mapping[Annotated[str, Word.OPTION], float] = field(factory=dict)
    """Advantages, and the disadvantages that it can live with."""
    forms: Mapping[Annotated[str, IdIn("forms")], float] = field(factory=dict)
    gear: Mapping[Annotated[str, IdIn("gear")], float] = field(factory=dict)


STYLES = Table("styles", Style)


@frozen(kw_only=True)
class Recipe:
    """What is wanted of a fighter. The builder chooses whatever is left out."""

    name: str = ""
    race: str = ""
    style: str = ""
    role: str = "hero"
    model: str = ""
    trait: str = ""
    size: int = 0
    tail: bool | None = None
    temperament: str = ""
    techniques: tuple[Technique, ...] = ()
    """Names and kinds, in the order that they are learned. The first is the free one."""
    merits: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    path: str = ""
    """By default, the one that a tournament has reached with this much XP."""
    max_level: int = 0
    """A ceiling on Power Level, if above 0: Death Attack kills from twice the target's level plus one."""
    has_allies: bool = False
    """It is built for a team, which can win without it."""


class Build(NamedTuple):
    sheet: Sheet
    xp: int
    """Left over, or put by for a form."""
    zeni: int


class Builder(Protocol):
    def build(self, recipe: Recipe, xp: int, rules: Ruleset, dice: Dice, *, expected: int = 0) -> Build:
        """A legal fighter from the race's own XP plus `xp`. With more XP `expected` soon, it may save."""

    def spend(
        self, sheet: Sheet, xp: int, rules: Ruleset, dice: Dice, *, expected: int = 0, max_level: int = 0
    ) -> list[str]:
        """Purchase ids for `advancement.buy`, in order. Soul Points to spare go on Milestones."""

    def names(self, count: int, dice: Dice, taken: Iterable[str] = ()) -> list[str]:
        """Different names, none of them `taken`."""


@cache
def load_builder(name: str = "standard") -> Builder:
    builder: Builder = create("builder", name)
    return builder
