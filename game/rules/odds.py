"""Exact odds of a pool, and the quick dice that draw from them."""

from bisect import bisect
from collections import defaultdict
from functools import cache
from itertools import accumulate
from math import comb, fsum
from random import Random

from game.rules.dice import Dice, Pool, Throw
from game.rules.portable import raised

# Criticals chain without end, so chances below this are dropped.
_NEGLIGIBLE = 1e-18

_Spread = dict[int, float]


@cache
def distribution(pool: Pool) -> tuple[float, ...]:
    """Index k: the chance of exactly k successes."""
    net = _net(pool)
    chances = [0.0] * (max(net) + 1)
    for total, chance in net.items():
        chances[max(0, total)] += chance
    return tuple(chances)


def at_least(pool: Pool, successes: int) -> float:
    return 1.0 if successes <= 0 else fsum(distribution(pool)[successes:])


def mean(pool: Pool) -> float:
    return fsum(k * chance for k, chance in enumerate(distribution(pool)))


def beats(challenger: Pool, defender: Pool) -> float:
    """The chance of winning an opposed roll; ties go to the defender (p.8)."""
    return fsum(chance * at_least(challenger, k + 1) for k, chance in enumerate(distribution(defender)))


def fumble(pool: Pool) -> float:
    """The chance of no successes with at least one 1 showing."""
    return distribution(pool)[0] - raised(1 - fsum(_die(pool.of(1))), pool.dice)


@cache
def _die(pool: Pool) -> tuple[float, float, float]:
    """One die's chances of a critical, a plain success and a cancelling 1."""
    face = {f: (0.1 if f > pool.reroll else 0) + pool.reroll / 100 for f in range(1, 11)}
    critical = fsum(p for f, p in face.items() if f >= max(pool.rate, pool.critical))
    plain = fsum(p for f, p in face.items() if pool.rate <= f < pool.critical)
    return critical, plain, face[1] if pool.cancel else 0.0


@cache
def _net(pool: Pool) -> _Spread:
    """Net successes before the floor at 0.

    Only criticals and 1s decide the next wave, so the pool is split by how many dice show one of those.
    The other dice are independent coin flips, folded in one at a time.
    """
    if pool.dice <= 0:
        return {0: 1.0}
    critical, plain, one = _die(pool.of(1))
    blank = 1 - critical - plain - one
    spread: _Spread = defaultdict(float)
    for extremes in range(pool.dice + 1):
        folded: _Spread = defaultdict(float)
        for total, chance in spread.items():
            folded[total] += chance * blank
            folded[total + 1] += chance * plain
        spread = folded
        for criticals in range(extremes + 1):
            ones = extremes - criticals
            weight = (
                comb(pool.dice, extremes)
                * comb(extremes, ones)
                * raised(critical, criticals)
                * raised(one, ones)
            )
            if criticals == pool.dice or weight * raised(blank + plain, pool.dice - extremes) < _NEGLIGIBLE:
                continue
            for total, chance in _net(pool.of(max(0, criticals - ones))).items():
                spread[total + criticals - ones] += weight * chance
    return _with_repeats(spread, pool.dice, raised(critical, pool.dice))


def _with_repeats(spread: _Spread, dice: int, all_critical: float) -> _Spread:
    """When every die is a critical, the same pool is thrown again on top."""
    result: _Spread = defaultdict(float)
    for total, chance in spread.items():
        while chance > _NEGLIGIBLE:
            result[total] += chance
            total, chance = total + dice, chance * all_critical
    return dict(result)


@cache
def _cumulative(pool: Pool) -> tuple[float, ...]:
    return tuple(accumulate(distribution(pool)))[:-1]


class FastDice(Dice):
    """For search: draws a total from the exact odds wherever no rule looks at the faces."""

    _TOTAL_ONLY = frozenset({"attack", "damage", "soak"})

    def __init__(self, seed: float | str) -> None:
        self._random = Random(seed).random

    def chance(self) -> float:
        return self._random()

    def throw(self, label: str, pool: Pool) -> Throw:
        if label in self._TOTAL_ONLY:
            return Throw(bisect(_cumulative(pool), self._random()))
        return super().throw(label, pool)

    def copy(self) -> "FastDice":
        """Clones in a search share one stream."""
        return self
