"""The master spends Lucky on the die that promises most."""

import pytest

from ai.players.luck import damage_from_luck
from ai.players.master import Master
from game.rules.dice import SeededDice
from tests.support.mat import Mat, hits


def offered(**dice):
    """Aya has struck, and is asked about the last of these rolls."""
    mat = Mat({"merits": ["lucky"]}, {"life": 40})
    mat.begin("strike Bo", **dice)
    while not (mat.bout.question.kind == "lucky" and mat.bout.last_roll.label == list(dice)[-1]):
        mat.bout.apply(mat.bout.read("decline"))
    return mat


@pytest.mark.parametrize(
    ("faces", "gain", "verb"), [([8, 1, 5, 5], 3.6, "lucky"), ([8, 5, 5, 5], 0.6, "decline")]
)
def test_a_one_is_worth_throwing_again_and_a_five_is_not(faces, gain, verb):
    """Either leaves two successes 3 times in 10, none once and one otherwise, at a Damage Value of 3."""
    mat = offered(attack=hits(1, 2), damage=faces)
    assert damage_from_luck(mat.bout) == pytest.approx(gain)
    assert Master().choose(mat.bout.view(SeededDice(1))).verb == verb


def test_a_miss_by_one_die_is_worth_more_than_a_miss_by_two():
    near, far = (damage_from_luck(offered(attack=faces).bout) for faces in ([8, 1], [1, 1]))
    assert near > 2 and far == 0
