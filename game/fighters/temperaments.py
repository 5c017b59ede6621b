"""Temperaments: what a computer-played fighter values, as percentages of the level-headed figure."""

from attrs import frozen

from game.rules.effects import Entry
from game.rules.library import Table


@frozen(kw_only=True, eq=False)
class Temperament(Entry):
    melee: int = 100
    ranged: int = 100
    flair: int = 100
    """Techniques, charges, forms and auras."""
    guile: int = 100
    """Trips, grapples, held attacks and knockback."""
    caution: int = 100
    """Its own Life."""
    thrift: int = 100
    """Its own Ki."""
    distance: int = 100
    """Cover, flight and backing away."""
    cruelty: int = 100
    """In a crowd, going for the weakest."""
    spite: int = 100
    """In a crowd, going for whoever has hurt it."""


TEMPERAMENTS = Table("temperaments", Temperament)
LEVEL_HEADED = Temperament(name="Level-headed")
