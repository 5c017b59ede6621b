"""The figures of this variant that are not in its scale."""

from attrs import field, frozen

from game.rules.effects import Entry
from game.rules.library import Library, Table
from game.variants.beam_battles.ids import BeamStat
from game.variants.sized_blasts.scale import positive

BODY = BeamStat.BODY_TEST


@frozen(kw_only=True, eq=False)
class Terms(Entry):
    reach: int = field(validator=positive)
    """Moves from the middle of a beam battle to either fighter."""
    ki_per_die: int = field(validator=positive)
    """The weaker stream rolls one die fewer for this much that it is behind."""
    ki_per_charge: int
    """What a step of charge adds to a technique that meets a counterblast."""
    backfire_percent: int
    """Of a failed blast's ki, as Life."""
    hits_per_life: int = field(validator=positive)
    strain: int
    """Life that a binding loses to each failed escape."""
    bomb: int
    bomb_scale: int = field(validator=positive)


TERMS = Table("beam-terms", Terms, of_a_variant=True)


def terms_of(library: Library) -> Terms:
    return library[TERMS]["terms"]
