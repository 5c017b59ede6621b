"""A cue for an AI, and how a save keeps one."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from game.rules import limits, reader
from game.rules.library import Library
from game.rules.reader import list_of, one_of
from game.rules.spelling import Vocabulary
from game.storage.io.json_files import Plain
from game.storage.scenarios.expectations import Between, Expectation, expectations_shape


@frozen(kw_only=True)
class Cue:
    """A choice that replaces an AI's own, or is selected for a person, whenever it applies and is legal."""

    by: str
    do: str
    round: int = 0
    """Only in this one; 0 for any."""
    when: tuple[Expectation, ...] = ()


def cue_data(cue: Cue) -> Plain:
    when = {each.label: _written(each.wanted) for each in cue.when}
    return {"by": cue.by, "do": cue.do, "round": cue.round, "when": when}


def _written(wanted: Any) -> Any:
    if isinstance(wanted, Between):
        return {key: bound for key, bound in wanted._asdict().items() if bound is not None}
    return list(wanted) if isinstance(wanted, tuple) else wanted


def cues_from(data: Sequence[Plain], names: Sequence[str], rules: Library) -> Sequence[Cue]:
    """`names` are those of the bout's fighters."""
    fighter = one_of(Vocabulary("fighter", names))
    cue = reader.record(Cue, by=fighter, when=expectations_shape(fighter, reader.text, rules))
    return tuple(list_of(cue, limits.STEPS)(list(data), "cues"))
