"""Which tables a pack may hold. Importing these modules declares every one of the book's."""

from game.campaign import tables as campaign
from game.combat.model import tables as combat
from game.fighters import builder, roster, stats, tables, techniques, temperaments
from game.rules import ruleset, wording_tables
from game.rules.library import TABLES, Library
from game.rules.plugins import is_switched_on
from game.rules.spelling import Vocabulary

__all__ = [
    "builder", "campaign", "combat", "roster", "ruleset", "stats", "tables", "techniques", "temperaments",
    "wording_tables",
]  # fmt: skip

_SYNONYMS = {"fighters": "roster", "kinds": "technique-kinds", "transformations": "forms", "items": "gear"}


def table_words(library: Library) -> Vocabulary:
    """A variant's own table counts only while its code is switched on."""
    names = [name for name, table in TABLES.items() if is_switched_on(table.declared_in, library.variants)]
    return Vocabulary("table", sorted(names), _SYNONYMS)
