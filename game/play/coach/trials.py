"""Plays a choice many times over, with dice that make a few trials go a long way."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.combat.engine.bout import Bout
from game.combat.model.events import TurnBegan
from game.combat.rounds.autoplay import consult
from game.play.coach.record import Record, is_settled
from game.play.seats import STAND_IN, player_called
from game.rules.decisions import Choice
from game.rules.dice import Dice, SeededDice

_LONG, _LONGEST = 10, 60
"""Choices in one trial: after which it stops when it can, and after which it stops."""
_Die = tuple[str, int, int]
"""A label, which throw under it, and which die of that throw."""


class Spread:
    """The dice for some trials. Between them, each die falls evenly over its faces (a Latin hypercube)."""

    def __init__(self, seed: str, count: int) -> None:
        self.seed, self.count = seed, count
        self._source = SeededDice(seed)
        self._draws: dict[_Die, list[float]] = {}

    def draw(self, die: _Die, trial: int) -> float:
        if die not in self._draws:
            chance, offset = self._source.chance, self._source.chance()
            order = sorted(range(self.count), key=lambda _: chance())
            self._draws[die] = [(place + offset) / self.count for place in order]
        return self._draws[die][trial]


class TrialDice(Dice):
    """Two with the same spread and number throw alike, even if their pools differ in size or order."""

    def __init__(self, spread: Spread, trial: int) -> None:
        self._spread, self._trial = spread, trial
        self._throws: Counter[str] = Counter()

    def _draws(self, label: str, count: int) -> list[float]:
        self._throws[label] += 1
        return [self._spread.draw((label, self._throws[label], n), self._trial) for n in range(count)]

    def chance(self) -> float:
        return self._draws("", 1)[0]

    def faces(self, label: str, count: int) -> list[int]:
        return [min(10, int(each * 10) + 1) for each in self._draws(label, count)]

    def copy(self) -> "TrialDice":
        twin = TrialDice(self._spread, self._trial)
        twin._throws = self._throws.copy()
        return twin


class Trial(NamedTuple):
    chance: float
    choices: int
    """How many were made: what it cost."""


def usual_choice(bout: Bout, thinking: Dice) -> Choice:
    return consult(player_called(STAND_IN), bout, thinking).choice


def trials(record: Record, start: Bout, choice: Choice, spread: Spread, turns: int = 0) -> Iterator[Trial]:
    """`veteran` plays on for everyone, until so many more turns have begun and nothing is half done."""
    for number in range(spread.count):
        bout, thinking = start.clone(), SeededDice(f"{spread.seed}/players", number * _LONGEST)
        bout.dice, bout.is_simulated = TrialDice(spread, number), True
        begun = made = 0
        while True:
            events = bout.apply(usual_choice(bout, thinking) if made else choice)
            begun += sum(isinstance(each, TurnBegan) for each in events)
            made += 1
            if bout.outcome or made == _LONGEST or ((begun >= turns or made >= _LONG) and is_settled(bout)):
                break
        yield Trial(record.chance_in(bout), made)
