"""Plays one short bout twice on the same dice, to see what a change to Aya's sheet is worth."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.rules.decisions import DECLINE
from game.rules.dice import Dice, SeededDice
from game.rules.errors import IllegalChoice
from tests.support.mat import BOOK, Mat, entrant

SEEDS = range(300)


class PairedDice(Dice):
    """Each throw has a stream of its own, so that one more die in a pool leaves every other throw alone."""

    def __init__(self, seed):
        self.seed, self.throws = seed, Counter()

    def faces(self, label, count):
        self.throws[label] += 1
        return SeededDice(f"{self.seed}/{label}/{self.throws[label]}").faces(label, count)

    def chance(self):
        return 0.45

    def copy(self):
        return PairedDice(self.seed)


class Trial(NamedTuple):
    script: str
    """Choices for whoever's turn it is, between semicolons. One that is refused is skipped."""
    gain: Callable[[Mat], float]
    """What Aya would like more of, once the script has run."""
    me: dict = {}  # noqa: RUF012
    foe: dict = {}  # noqa: RUF012
    reacts: tuple[str, ...] = ()
    """These are taken whenever they are offered, and every other reaction is declined."""
    stage: dict = {}  # noqa: RUF012
    others: tuple[dict, ...] = ()

    @property
    def sheet(self):
        return entrant(0, self.me).sheet

    def result(self, sheet, rules, seed):
        fighters = ({**self.me, "sheet": sheet}, self.foe, *self.others)
        mat = Mat(*fighters, rules=rules, unscripted=PairedDice(seed), **self.stage)
        for text in self.script.split(";"):
            self._react(mat.bout)
            try:
                mat.bout.apply(mat.bout.read(text))
            except IllegalChoice:
                continue
        self._react(mat.bout)
        return self.gain(mat)

    def _react(self, bout):
        while bout.decision and bout.decision.optional:
            bout.apply(next((each for each in bout.options() if each.verb in self.reacts), DECLINE))

    def is_ever_better_with(self, sheet, rules=BOOK):
        return any(self.result(sheet, rules, seed) > self.result(self.sheet, rules, seed) for seed in SEEDS)
