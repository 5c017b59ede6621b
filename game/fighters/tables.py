"""The content tables that a sheet's ids point into."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import field, frozen

from game.fighters.sheet import Sheet
from game.rules.effects import Effect, Entry
from game.rules.library import Table
from game.rules.schema import Amount, Amounts, Between, IdIn, Layout, Positive, Word

Focus = Annotated[str, Literal["physical", "energy"]]
FormKey = Annotated[str, IdIn("forms")]
TraitKeys = tuple[Annotated[str, IdIn("traits")], ...]


@frozen(kw_only=True, eq=False)
class Race(Entry):
    sizes: Annotated[tuple[Annotated[int, Layout.SIZE], ...], Layout.FILLED]
    attribute: tuple[Annotated[str, Word.ATTRIBUTE], ...] = ()
    """One of these gains a dot; any attribute, if none is listed."""
    skills: Mapping[Annotated[str, Word.SKILL], Amount] = field(factory=dict)
    free_skills: int = 0
    xp: int = 0
    traits: TraitKeys = ()
    borrows: TraitKeys = ()
    """The sheet's `trait` is one of these."""
    models: tuple[Annotated[str, IdIn("models")], ...] = ()


@frozen(kw_only=True, eq=False)
class Model(Entry):
    """A type of Android."""

    traits: TraitKeys = ()
    borrows: TraitKeys = ()


@frozen(kw_only=True, eq=False)
class Trait(Effect):
    unlocks: tuple[FormKey, ...] = ()
    """Forms that come free."""
    between_bouts: bool = False
    """It does nothing during a bout."""


@frozen(kw_only=True, eq=False)
class Purchase(Effect):
    """A merit, or a power that a variant sells."""

    xp: int
    ranks: Positive = 1
    needs: Amounts = field(factory=dict)
    """The least value of each stat."""
    after: tuple[Annotated[str, IdIn()], ...] = ()
    """Purchases of the same kind that must come first."""
    races: tuple[Annotated[str, IdIn("races")], ...] = ()
    """Who may buy it; anyone, if none is listed."""
    picks: str = ""
    """`skill` or `attribute`, if it is bought for one; `design`, if its buyer designs it."""
    like: Mapping[str, int] = field(factory=dict)
    """For builders: the modifiers that a power's own attack amounts to. A second such power adds little."""
    storyteller: bool = False
    between_bouts: bool = False


@frozen(kw_only=True, eq=False)
class Merit(Purchase):
    picks: Literal["", "attribute", "skill"] = ""
    inborn: bool = False
    """It takes none of the places that Intelligence allows."""


@frozen(kw_only=True, eq=False)
class Power(Purchase):
    ranks: int = 1
    """Below 1, it cannot be bought."""


@frozen(kw_only=True, eq=False)
class Form(Purchase):
    xp: int = 0
    """0 if it is not for sale."""
    kind: Literal["alternate", "stacking", "lasting", ""] = "alternate"
    """`alternate` forms exclude each other; a `stacking` one goes on top; a `lasting` one is always on."""
    ki: int = 0
    """To enter, plus Power Level; 0 if entering is free."""
    sustain: int = 0
    stress: int = 0
    enrage: int = 0
    steps_from: Annotated[str, IdIn("forms", or_blank=True)] = ""
    """The form that one must be in to climb to this one."""
    ends_at_life: int = 0
    ends_exhausted: bool = False
    needs_moon: bool = False
    tailless: bool = False
    universal: bool = False
    """Every fighter but a squad knows it."""
    per_level: Amounts = field(factory=dict)
    """Gained on purchase, and again with each Power Level after it."""
    by_focus: Mapping[Focus, Amounts] = field(factory=dict)
    unlocks: tuple[FormKey, ...] = ()
    improves: Mapping[FormKey, Amounts] = field(factory=dict)
    """Modifiers added to other forms."""

    def barred_by_tail(self, sheet: Sheet) -> bool:
        return self.tailless and sheet.tail


@frozen(kw_only=True, eq=False)
class Improvement(Purchase):
    """Bought for one form (p.69). The figures are for each rank."""

    ki: Amount = 0
    sustain: Amount = 0
    stress: Amount = 0
    quickens: int = 0
    blocks_fatigue: bool = False


@frozen(kw_only=True, eq=False)
class Gear(Effect):
    kind: Literal["weapon", "armor", "weighted", "outfit", "consumable", "kit"]
    zeni: Annotated[int, Between(0, 1_000_000_000)]
    break_value: int = 1
    weapon_size: int = 0
    bonus_xp: int = 0
    penalties: Amounts = field(factory=dict)
    life: int = 0
    ki: int = 0
    share: int = 0
    """Percent of Life, Ki and fatigue restored."""
    mends: bool = False
    storyteller: bool = False


@frozen(kw_only=True, eq=False)
class Milestone(Entry):
    tier: int
    picks: Literal["", "tree", "attribute", "stat"] = ""
    """With none, it can be bought again."""
    discount: int = 0
    rate: Amount = 0
    critical: Amount = 0
    opens_merit: bool = False


RACES = Table("races", Race)
MODELS = Table("models", Model)
TRAITS = Table("traits", Trait)
SIZES = Table("sizes", Effect, ids="numbers")
ROLES = Table("roles", Effect)
MERITS = Table("merits", Merit)
POWERS = Table("powers", Power, of_a_variant=True)
FORMS = Table("forms", Form)
IMPROVEMENTS = Table("improvements", Improvement)
GEAR = Table("gear", Gear)
MILESTONES = Table("milestones", Milestone)
