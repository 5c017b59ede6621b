from math import sqrt
from statistics import mean, stdev

import pytest

from game.brackets.bracket import Bracket
from game.brackets.pairing_records import Records, Sample
from game.brackets.title_odds import reusing_pairings, whole_runs
from game.combat.model.events import Rolled
from game.play.luck import luck_of
from game.rules.dice import Pool, SeededDice
from tests.support.made_up_fields import MadeUpField


def test_whole_runs_are_counted():
    runs = [Bracket(("A", "B")).record(1, winner) for winner in "A" * 8 + "B" * 2]
    odds = whole_runs(runs)
    assert (odds.shares, odds.runs, odds.bouts) == ({"A": 0.8, "B": 0.2}, 10, 10)
    assert odds.intervals["A"] == pytest.approx((0.490, 0.943), abs=0.001)


def test_reused_pairings_are_as_close_as_promised_for_a_third_of_the_bouts():
    held, runs = [], 200
    for field in (MadeUpField(16, seed) for seed in range(3)):
        odds, true = field.estimated(runs), field.true_odds()
        assert sum(odds.shares.values()) == pytest.approx(1) and odds.bouts < 15 * runs / 3
        assert max(high - low for low, high in odds.intervals.values()) / 2 < 1.05 * 0.98 / sqrt(runs)
        held += [low <= true[name] <= high for name, (low, high) in odds.intervals.items()]
    assert mean(held) > 0.85


@pytest.mark.parametrize("terms", [{"format": "double"}, {"format": "swiss"}, {"groups": 2}])
def test_in_any_format_the_one_who_never_loses_is_all_but_sure(terms):
    draw = Bracket(tuple("DCBA"), **terms)
    first = [Sample(match.fighters, match.winner) for match in draw.played(lambda m: min(m.fighters)).matches]
    odds = reusing_pairings(
        draw, first * 20, 50, "", lambda wanted: [Sample(p, min(p)) for p, n in wanted.items() for _ in n]
    )
    assert odds.shares["A"] > 0.97 and odds.intervals["D"][0] < 0.01


def test_allowing_for_luck_brings_a_pairings_chance_closer_without_moving_it():
    def chances(lucky):
        field = MadeUpField(2, 0)
        field.edge["F0", "F1"] = 0.2533  # The normal curve has 60% below this.
        for _ in range(200):
            records, samples = Records(["F0", "F1"]), [field.fight(("F0", "F1")) for _ in range(50)]
            records.add(each if lucky else each._replace(luck=0) for each in samples)
            yield records.estimate().chances["F0", "F1"]

    with_luck, without = list(chances(True)), list(chances(False))
    assert mean(with_luck) == pytest.approx(0.6, abs=0.012) and stdev(with_luck) < 0.92 * stdev(without)


def test_luck_averages_nothing_and_is_the_other_sides_misfortune():
    dice, pool = SeededDice(1), Pool(7, critical=9, reroll=1)
    rolls = [Rolled("Aya", "attack", pool, dice.throw("attack", pool)) for _ in range(4000)]
    assert abs(luck_of(["Aya"], rolls)) / len(rolls) < 0.1
    best = max(rolls, key=lambda roll: roll.throw.successes)
    assert luck_of(["Aya"], [best]) == -luck_of(["Bo"], [best]) > 0
