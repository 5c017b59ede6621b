"""The stats and hooks that a pack may name, read from the rules so that the list is never stale."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from game.combat.engine.hooks import HOOK_MOMENTS
from game.combat.engine.parameters import PARAMETERS
from game.rules.library import Library
from game.rules.schema import Word
from game.storage.packs.known_words import known_words
from game.storage.packs.tables import table_words

_MOST_EXAMPLES = 3


class Listed(NamedTuple):
    id: str
    about: str
    examples: list[str]
    """Rows that use it, each with its summary."""


def stats(library: Library) -> Iterator[Listed]:
    for key, row in library.rows("stats").items():
        yield Listed(key, ". ".join([row["name"], *_workings(row)]), _users(key, "modifiers", library))


def _workings(row: Mapping[str, Any]) -> Iterator[str]:
    terms = " + ".join(row.get("sum", ()))
    if "times" in row:
        terms = f"({terms}) x {row['times']}"
    if row.get("per", 1) > 1:
        terms = f"({terms}) / {row['per']}"
    picks = [
        f"the {which} of {' and '.join(group)}"
        for which in ("higher", "lower")
        for group in row.get(which, ())
    ]
    if parts := list(filter(None, [str(row.get("base") or ""), terms, *picks])):
        yield f"Starts at {' + '.join(parts)}"
    if covers := row.get("covers"):
        yield f"Stands for {', '.join(covers)}"
    if "floor" in row:
        yield f"Never below {row['floor']}"
    if not row.get("stacks", True):
        yield "Only the largest modifier counts"


def hooks(library: Library) -> Iterator[Listed]:
    for key in sorted(known_words(Word.HOOK, library).words):
        about = f"Runs at {', '.join(name for name, moment in HOOK_MOMENTS.items() if key in moment.hooks)}"
        if key in PARAMETERS:
            fields = attrs.fields(PARAMETERS[key].record)
            about += f". Parameters: {', '.join(f'{each.name} = {each.default}' for each in fields)}"
        yield Listed(key, about, _users(key, "hooks", library))


def _users(word: str, field: str, library: Library) -> list[str]:
    return [
        f"{table}.{key}: {row.get('summary', '')}".removesuffix(": ")
        for table in table_words(library).words
        for key, row in library.rows(table).items()
        if word in row.get(field, ())
    ][:_MOST_EXAMPLES]


REFERENCES = {"stats": stats, "hooks": hooks}
