from functools import cache

import icepool
import pytest

from game.rules.dice import NO_CRITICALS, Pool
from game.rules.odds import at_least, beats, distribution, mean

WAVES = 7


def oracle(pool):
    """Net successes by icepool, cut off after a few waves of bonus dice."""
    d10 = icepool.d10.reroll(range(1, pool.reroll + 1), depth=1) if pool.reroll else icepool.d10

    def score(face):
        cancels = pool.cancel and face == 1
        return icepool.Vector(
            ((face >= pool.rate) - cancels, (face >= max(pool.rate, pool.critical)) - cancels)
        )

    @cache
    def net(dice, waves):
        if dice <= 0 or not waves:
            return icepool.Die([0])
        return (dice @ d10.map(score, star=False)).map(
            lambda got, more: got + net(more, waves - 1), star=True
        )

    return net(pool.dice, WAVES)


@pytest.mark.parametrize(
    "pool",
    [
        Pool(1),
        Pool(3),
        Pool(2, rate=6, critical=9),
        Pool(3, cancel=False),
        Pool(2, reroll=1),
        Pool(2, reroll=2),
        Pool(2, rate=9, critical=8),
        Pool(6, critical=NO_CRITICALS),
    ],
)
def test_the_odds_agree_with_icepool(pool):
    expected = oracle(pool)
    for successes in range(1, 7):
        assert at_least(pool, successes) == pytest.approx(
            float(expected.probability(">=", successes)), abs=1e-6
        )


@pytest.mark.parametrize(
    ("dice", "average", "percents"),
    [
        (1, 0.3, [29, 3, 0.3, 0, 0, 0]),
        (2, 0.6, [44, 12, 2, 0, 0, 0]),
        (4, 1.0, [59, 30, 11, 0.7, 0, 0]),
        (6, 1.5, [68, 43, 21, 3, 0.2, 0]),
        (10, 2.3, [79, 61, 41, 12, 2, 0.1]),
        (15, 3.3, [86, 74, 59, 28, 10, 0.9]),
        (20, 4.2, [91, 83, 71, 44, 20, 4]),
        (30, 6.3, [95, 92, 86, 68, 45, 17]),
    ],
)
def test_the_odds_agree_with_an_independent_simulation_of_40_000_throws(dice, average, percents):
    assert mean(Pool(dice)) == pytest.approx(average, abs=0.09)
    assert [100 * at_least(Pool(dice), dc) for dc in (1, 2, 3, 5, 7, 10)] == pytest.approx(percents, abs=1)


def test_one_die_averages_29_in_90():
    # An 8 or 9 scores 1. A 10 scores 1 plus a chain whose net averages 0.2 / 0.9, and is never below -1.
    assert mean(Pool(1)) == pytest.approx(0.2 + 0.1 * (1 + 0.2 / 0.9))


@pytest.mark.parametrize("pool", [Pool(0), Pool(40, rate=6, critical=8, reroll=1), Pool(200)])
def test_the_chances_add_up_to_1(pool):
    assert sum(distribution(pool)) == pytest.approx(1)


def test_a_tie_goes_to_the_defender():
    plain = Pool(1, critical=NO_CRITICALS)
    assert beats(plain, plain) == pytest.approx(0.3 * 0.7)
