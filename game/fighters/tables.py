"""The content tables that a sheet's ids point into."""

from collections.abc import Mapping

from attrs import field, frozen

from game.fighters.sheet import Sheet
from game.rules.effects import Effect, Entry
from game.rules.library import Table


@frozen(kw_only=True, eq=False)
class Race(Entry):
    sizes: tuple[int, ...]
    attribute: tuple[str, ...] = ()
    """One of these gains a dot; any attribute, if none is listed."""
    skills: Mapping[str, int] = field(factory=dict)
    free_skills: int = 0
    xp: int = 0
    traits: tuple[str, ...] = ()
    borrows: tuple[str, ...] = ()
    """The sheet's `trait` is one of these."""
    models: tuple[str, ...] = ()


@frozen(kw_only=True, eq=False)
class Model(Entry):
    """A type of Android."""

    traits: tuple[str, ...] = ()
    borrows: tuple[str, ...] = ()


@frozen(kw_only=True, eq=False)
class Trait(Effect):
    unlocks: tuple[str, ...] = ()
    """Forms that come free."""
    between_bouts: bool = False
    """It does nothing during a bout."""


@frozen(kw_only=True, eq=False)
class Purchase(Effect):
    """A merit, or a power that a variant sells."""

    xp: int
    ranks: int = 1
    needs: Mapping[str, int] = field(factory=dict)
    """The least value of each stat."""
    after: tuple[str, ...] = ()
    """Purchases of the same kind that must come first."""
    races: tuple[str, ...] = ()
    """Who may buy it; anyone, if none is listed."""
    picks: str = ""
    """`skill` or `attribute`, if it is bought for one."""
    like: Mapping[str, int] = field(factory=dict)
    """For builders: the modifiers that a power's own attack amounts to. A second such power adds little."""
    storyteller: bool = False
    between_bouts: bool = False


@frozen(kw_only=True, eq=False)
class Form(Purchase):
    xp: int = 0
    """0 if it is not for sale."""
    kind: str = "alternate"
    """`alternate` forms exclude each other; a `stacking` one goes on top; a `lasting` one is always on."""
    ki: int = 0
    """To enter, plus Power Level; 0 if entering is free."""
    sustain: int = 0
    stress: int = 0
    enrage: int = 0
    steps_from: str = ""
    """The form that one must be in to climb to this one."""
    ends_at_life: int = 0
    ends_exhausted: bool = False
    needs_moon: bool = False
    tailless: bool = False
    per_level: Mapping[str, int] = field(factory=dict)
    """Gained on purchase, and again with each Power Level after it."""
    by_focus: Mapping[str, Mapping[str, int]] = field(factory=dict)
    unlocks: tuple[str, ...] = ()
    improves: Mapping[str, Mapping[str, int]] = field(factory=dict)
    """Modifiers added to other forms."""

    def barred_by_tail(self, sheet: Sheet) -> bool:
        return self.tailless and sheet.tail


@frozen(kw_only=True, eq=False)
class Improvement(Purchase):
    """Bought for one form (p.69). The figures are for each rank."""

    ki: int = 0
    sustain: int = 0
    stress: int = 0
    quickens: int = 0
    blocks_fatigue: bool = False


@frozen(kw_only=True, eq=False)
class Gear(Effect):
    kind: str
    """`weapon`, `armor`, `weighted`, `outfit`, `consumable` or `kit`."""
    zeni: int
    break_value: int = 1
    weapon_size: int = 0
    bonus_xp: int = 0
    penalties: Mapping[str, int] = field(factory=dict)
    life: int = 0
    ki: int = 0
    share: int = 0
    """Percent of Life, Ki and fatigue restored."""
    mends: bool = False
    storyteller: bool = False


@frozen(kw_only=True, eq=False)
class Milestone(Entry):
    tier: int
    picks: str = ""
    """`tree`, `attribute` or `stat`; with none, it can be bought again."""
    discount: int = 0
    rate: int = 0
    critical: int = 0
    opens_merit: bool = False


RACES = Table("races", Race)
MODELS = Table("models", Model)
TRAITS = Table("traits", Trait)
SIZES = Table("sizes", Effect)
ROLES = Table("roles", Effect)
MERITS = Table("merits", Purchase)
POWERS = Table("powers", Purchase)
FORMS = Table("forms", Form)
IMPROVEMENTS = Table("improvements", Improvement)
GEAR = Table("gear", Gear)
MILESTONES = Table("milestones", Milestone)
