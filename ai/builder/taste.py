"""One fighter's reading of a style. The same style gives different fighters, since each has its own whims."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import TypeVar

from game.fighters.builder import Recipe, Style
from game.fighters.tables import Form
from game.rules.dice import Dice
from game.rules.portable import raised

T = TypeVar("T")


class Taste:
    def __init__(self, style: Style, recipe: Recipe, dice: Dice) -> None:
        self.style = style
        self.recipe = recipe
        self.dice = dice
        self.dots = {stat: weight * self._swing(1.15) for stat, weight in style.dots.items()}
        self._whims: dict[str, float] = {}

    def whim(self, key: str) -> float:
        """How much more, or less, this fighter likes something than its style does."""
        if key not in self._whims:
            self._whims[key] = self._swing(1.6)
        return self._whims[key]

    def aims_for(self, form: Form) -> bool:
        """Not everyone has every form in them, or the whole field would buy the same one."""
        if self.recipe.forms:
            return form.id in self.recipe.forms or any(key in self.recipe.forms for key in form.after)
        return self.whim(f"form:{form.id}") > 1

    def _swing(self, widest: float) -> float:
        return float(raised(widest, 2 * self.dice.chance() - 1))


def one_of(choices: Sequence[T], dice: Dice) -> T:
    return choices[dice.pick(len(choices))]


def by_weight(weights: Mapping[T, float], dice: Dice) -> T:
    left = dice.chance() * fsum(weights.values())
    for choice, weight in weights.items():
        left -= weight
        if left < 0:
            return choice
    return next(iter(weights))
