"""Habits are kept to, and `scholar` plays on weaknesses."""

import pytest

from game.rules.dice import SeededDice
from game.rules.plugins import load_player
from tests.support.saga import knowing, ring, wound_up


def choice_of(player, mat):
    return load_player(player).choose(mat.bout.view(SeededDice(1)))


@pytest.mark.parametrize("kind", ["physical", "sphere", "explosion"])
@pytest.mark.parametrize(
    ("habit", "verbs"),
    [
        ("always-braces", ["guard"]),
        ("always-dodges", ["sidestep"]),
        ("never-flinches", ["flurry", "barrage"]),
        ("always-meets", ["wind-up"]),
    ],
)
def test_a_habit_gives_one_answer_to_every_kind(kind, habit, verbs):
    assert choice_of("veteran", wound_up(kind, knowing("beam") | {"habit": habit})).verb in verbs


def test_the_scholar_steps_off_the_ice_and_burns_the_pod():
    assert choice_of("scholar", ring({}, {"playbook": "verglas"}).next_round()).verb == "step-clear"
    assert choice_of("scholar", ring({}, {"playbook": "mother-blight"}).next_round()).target == "Blight Pod"
