"""The styles' manoeuvres, and the figures of this variant that are not in its scale."""

from typing import Literal

from attrs import field, frozen

from game.combat.model.combatant import Combatant
from game.rules.effects import Entry
from game.rules.library import Library, Table
from game.variants.sized_blasts.scale import positive


@frozen(kw_only=True, eq=False)
class Manoeuvre:
    """In the text's own figures. It is bought, named and described as the power with the same id."""

    id: str
    style: str
    kind: Literal["strike", "grab", "throw", "shove", "block", "escape"]
    points: int
    modifier: int = 0
    """To hit; or to Defense, for a block."""
    dice: int = 0
    """Extra d6 of damage."""
    phys: int = 0
    """Extra strength to hold, shove, escape or stand firm."""
    damage: Literal["normal", "killing", "no-defense"] = "normal"
    fells: bool = False
    opens: bool = False
    """A block that gives Combat Advantage when the blow misses."""
    built_on: str = ""
    """A special manoeuvre: that one, with this row's dice and properties traded for accuracy."""


@frozen(kw_only=True, eq=False)
class Terms(Entry):
    manoeuvre_ki: int
    phys_per_die: int = field(validator=positive)
    points_per_square: int = field(validator=positive)
    """Of range."""
    points_per_radius: int = field(validator=positive)
    bystander_share: int = field(validator=positive)
    """What a blast is divided by for those caught in its burst."""
    wild_dice_per_dc: int = field(validator=positive)


MANOEUVRES = Table("manoeuvres", Manoeuvre, of_a_variant=True)
TERMS = Table("martial-terms", Terms, of_a_variant=True)


def terms_of(library: Library) -> Terms:
    return library[TERMS]["terms"]


def learned(me: Combatant, *kinds: str) -> list[Manoeuvre]:
    table = me.loadout.rules[MANOEUVRES]
    return [table[key] for key in dict.fromkeys(me.sheet.powers) if key in table and table[key].kind in kinds]


def phys_dice(manoeuvre: Manoeuvre, library: Library) -> int:
    return manoeuvre.phys // terms_of(library).phys_per_die
