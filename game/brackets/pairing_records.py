"""What the bouts fought so far say of each pairing's chances."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import fsum
from typing import NamedTuple

Pairing = tuple[str, str]
"""By corner."""


class Sample(NamedTuple):
    """One bout that was really fought."""

    pairing: Pairing
    winner: str
    luck: float = 0
    """The first corner's, by any measure that is 0 on average."""


_RATING_PASSES = 50


class Estimate(NamedTuple):
    chances: dict[Pairing, float]
    """Of the first corner."""
    unexplained: float
    """The share of the variance in results that luck does not account for."""


class Records:
    def __init__(self, entrants: Iterable[str]) -> None:
        self.fought: Counter[Pairing] = Counter()
        self._entrants = list(entrants)
        self._first_won: Counter[Pairing] = Counter()
        self._samples: list[Sample] = []

    def add(self, samples: Iterable[Sample]) -> None:
        for sample in samples:
            self._samples.append(sample)
            self.fought[sample.pairing] += 1
            self._first_won[sample.pairing] += sample.winner == sample.pairing[0]

    def estimate(self) -> Estimate:
        """Wins that the dice gave are taken off, and what the ratings expect counts as one more bout."""
        rating = self._ratings()
        expected = {(a, b): rating[a] / (rating[a] + rating[b]) for a in rating for b in rating}
        by_luck, unexplained = self._won_by_luck(expected)
        chances = {}
        for pairing, chance in expected.items():
            earned = min(max(0, self._first_won[pairing] - by_luck[pairing]), self.fought[pairing])
            chances[pairing] = (earned + chance) / (self.fought[pairing] + 1)
        return Estimate(chances, unexplained)

    def _won_by_luck(self, expected: Mapping[Pairing, float]) -> tuple[dict[Pairing, float], float]:
        """A control variate, with one slope for all. Luck counts for most between equals."""
        pushes, surprises = [], []
        for pairing, winner, luck in self._samples:
            pushes.append(luck * expected[pairing] * (1 - expected[pairing]))
            record = (self._first_won[pairing] + expected[pairing]) / (self.fought[pairing] + 1)
            surprises.append((winner == pairing[0]) - record)
        together = fsum(push * surprise for push, surprise in zip(pushes, surprises, strict=True))
        slope = together / (fsum(push * push for push in pushes) or 1)
        won: dict[Pairing, float] = defaultdict(float)
        for sample, push in zip(self._samples, pushes, strict=True):
            won[sample.pairing] += slope * push
        return won, 1 - slope * together / (fsum(each * each for each in surprises) or 1)

    def _ratings(self) -> dict[str, float]:
        """Bradley-Terry strengths. Everyone is given one drawn bout with a fighter of strength 1."""
        rating, wins = dict.fromkeys(self._entrants, 1.0), dict.fromkeys(self._entrants, 0.5)
        for (one, other), count in self.fought.items():
            wins[one] += self._first_won[one, other]
            wins[other] += count - self._first_won[one, other]
        for _ in range(_RATING_PASSES):
            met = {name: 1 / (strength + 1) for name, strength in rating.items()}
            for pairing, count in self.fought.items():
                for name in pairing:
                    met[name] += count / (rating[pairing[0]] + rating[pairing[1]])
            rating = {name: wins[name] / met[name] for name in rating}
        return rating
