"""Which tables a pack may hold. Importing these modules declares every one of the book's."""

from game.campaign import offer_tables
from game.campaign import tables as campaign
from game.combat.model import tables as combat
from game.fighters import builder, playbooks, roster, stats, tables, techniques, temperaments
from game.rules import ruleset, stage_tables, wording_tables
from game.rules.library import TABLES, Library
from game.rules.plugins import is_switched_on
from game.rules.spelling import Vocabulary

__all__ = [
    "builder", "campaign", "combat", "offer_tables", "playbooks", "roster", "ruleset", "stage_tables",
    "stats", "tables", "techniques", "temperaments", "wording_tables",
]  # fmt: skip

_SYNONYMS = {"fighters": "roster", "kinds": "technique-kinds", "transformations": "forms", "items": "gear"}
_ALWAYS_LOADED = ("phases",)
"""Reading any fighter file imports this variant's code, so a pack may name it under any rules."""


def is_usable(module: str, library: Library) -> bool:
    """Whether a pack may name what this module declares: a variant's, only while it is switched on."""
    return is_switched_on(module, (*library.variants, *_ALWAYS_LOADED))


def table_words(library: Library) -> Vocabulary:
    names = [name for name, table in list(TABLES.items()) if is_usable(table.declared_in, library)]
    return Vocabulary("table", sorted(names), _SYNONYMS)
