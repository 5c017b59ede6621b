"""The preview, held against what the engine then does."""

from math import sqrt
from statistics import fmean, pstdev

import pytest

from game.combat.attack.forecast import forecast
from game.combat.model.events import Hit
from game.rules.decisions import DECLINE
from game.rules.dice import SeededDice
from tests.support.mat import Mat, technique, with_dials

RUNS = 1200


def test_one_die_against_no_soak_by_hand():
    # One die scores unless it shows 1 to 7, or a 10 whose bonus die is a 1: 0.3 - 0.1 * 0.1.
    mat = Mat({}, {"reflex": 9})
    assert forecast(mat.bout, mat.bout.read("strike Bo")).odds.hit == pytest.approx(0.29)


@pytest.mark.parametrize(
    ("me", "them", "choice", "rules"),
    [
        ({}, {"resilience": 3}, "strike Bo with blow-through", with_dials()),
        (
            {"race": "earthling"},
            {"barrier": 2},
            "blast Bo with rush-attack",
            with_dials(least_damage_successes=1),
        ),
        ({"techniques": [technique("sphere", homing=1)]}, {"reflex": 4}, "use Trick Bo", with_dials()),
        (
            {"merits": ["tactician"]},
            {"size": 5, "reflex": 1, "defy": 4},
            "strike Bo",
            with_dials(open_guard=50),
        ),
    ],
)
def test_the_forecast_matches_many_real_attacks(me, them, choice, rules):
    bout = Mat(me, {**them, "life": 12}, rules=rules).bout
    chosen = bout.read(choice)
    expected = forecast(bout, chosen)
    landed = []
    for seed in range(RUNS):
        twin = bout.view(SeededDice(seed))
        happened = list(twin.apply(chosen))
        while twin.decision and twin.decision.optional:
            happened += twin.apply(DECLINE)
        landed.append(next((event.damage for event in happened if isinstance(event, Hit)), None))
    for figure, sample in (
        (expected.odds.hit, [damage is not None for damage in landed]),
        (expected.odds.mean, [damage or 0 for damage in landed]),
        (expected.knockout, [(damage or 0) >= 12 for damage in landed]),
    ):
        assert fmean(sample) == pytest.approx(figure, abs=4 * pstdev(sample) / sqrt(RUNS))
