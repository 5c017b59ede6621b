"""The small networks that `scripts/fit_evaluation.py` fits, and the files that hold their weights."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import fsum
from operator import mul
from typing import NamedTuple

from game.rules.ruleset import Ruleset

Figures = dict[str, float]
"""By name. One that is left out is 0, and one that has no weights counts for nothing."""


class Network(NamedTuple):
    """One layer of units, each the weighted sum of the figures, or 0 if that is less.

    The first unit is not cut off at 0, and the result is the weighted sum of them all.
    """

    inputs: Mapping[str, Sequence[float]]
    biases: Sequence[float]
    outputs: Sequence[float]

    def sums(self, figures: Figures, start: Sequence[float] | None = None) -> list[float]:
        """Each unit's, on top of `start`: the sums of other figures."""
        known = [name for name, amount in figures.items() if amount and name in self.inputs]
        amounts = [1.0, *[figures[name] for name in known]]
        rows = [start or self.biases, *[self.inputs[name] for name in known]]
        return [fsum(map(mul, amounts, weights)) for weights in zip(*rows, strict=True)]

    def result(self, figures: Figures, start: Sequence[float] | None = None) -> float:
        first, *others = self.sums(figures, start)
        return fsum(map(mul, self.outputs, [first, *[each if each > 0 else 0.0 for each in others]]))


class Evaluation(NamedTuple):
    """Both give a part of the logarithm of the odds of winning."""

    of_position: Network
    of_choice: Network


def fitted_on(rules: Ruleset) -> str:
    """The built-in ruleset that plays most like these."""
    return "saga" if rules.dials.combo_blows else "arena" if rules.dials.escalation else "book"


@cache
def evaluation(name: str) -> Evaluation:
    stored = json.loads(files(__package__).joinpath("weights", f"{name}.json").read_bytes())
    return Evaluation(*(Network(**stored[part]) for part in Evaluation._fields))
