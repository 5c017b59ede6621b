"""Every variant, alone and with each other one, under random play."""

from itertools import combinations

import pytest

from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from tests.support.chaos import random_play, wild_setup

VARIANTS = ("beam-battles", "martial-styles", "phases", "power-levels")
COMPATIBLE = [("beam-battles", "phases"), ("martial-styles", "power-levels"), ("phases", "power-levels")]


@pytest.mark.parametrize("variants", [*((name,) for name in VARIANTS), *COMPATIBLE], ids="+".join)
def test_random_play_keeps_the_invariants_and_ends(variants):
    for seed in range(8):
        rules = load_ruleset(("arena", "book")[seed % 4 == 0], variants)
        *_, (bout, _) = random_play(wild_setup(seed, rules), rules, seed)
        assert bout.outcome


@pytest.mark.parametrize("pair", [pair for pair in combinations(VARIANTS, 2) if pair not in COMPATIBLE])
def test_variants_that_replace_the_same_thing_conflict(pair):
    with pytest.raises(UserError, match="both replace"):
        load_ruleset("book", pair)
