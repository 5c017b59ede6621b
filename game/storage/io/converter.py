"""The game's records as JSON data, and back. Whatever is at its default is left out."""

import json
from functools import lru_cache
from typing import Any

from cattrs.preconf.json import make_converter

from game.rules.ruleset import Ruleset

converter = make_converter(omit_if_default=True)


def ruleset_from(data: Any) -> Ruleset:
    """Files that were played by the same rules share one ruleset, and so its tables."""
    return _ruleset(json.dumps(data))


@lru_cache(maxsize=8)
def _ruleset(text: str) -> Ruleset:
    return Ruleset(**json.loads(text))


# What is plain already needs no second walk, which would double the cost of an autosave.
converter.register_unstructure_hook_func(lambda kind: kind == dict[str, Any], lambda data: data)
converter.register_unstructure_hook(Ruleset, Ruleset.to_data)
converter.register_structure_hook(Ruleset, lambda data, _: ruleset_from(data))
