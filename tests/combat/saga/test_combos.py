"""A turn's basic attacks as one."""

import pytest

from game.combat.model.events import Hit
from tests.support.mat import hits
from tests.support.saga import knowing, ring


def test_a_combo_takes_the_whole_turn_and_is_sure_of_two_damage_successes():
    mat = ring().play("flurry Bo", attack=hits(1, 12), damage=hits(1, 4))
    assert (mat.bo.life, mat.aya.ki, mat.aya.actions_left) == (355 - 3 * 8, 60 - 4, 0)
    assert len(mat.seen(Hit)) == 1


@pytest.mark.parametrize(
    ("aya", "first", "blows"),
    [({}, [], 4), ({}, ["stance all-out"], 3), ({"at": (0, 0)}, [], 3), ({"perception": 5}, [], 5)],
)
def test_it_throws_a_die_for_each_blow_that_there_is_time_for(aya, first, blows):
    mat = ring(aya).play(*first, "flurry Bo")
    assert mat.rolls("attack")[0].pool.dice == 4 + 6 + blows - 2
    assert mat.aya.in_melee_with(mat.bo)


def test_it_has_no_more_blows_than_ki():
    mat = ring()
    mat.aya.ki = 2
    assert mat.play("flurry Bo").aya.ki == 0
    assert mat.rolls("attack")[0].pool.dice == 4 + 6 + 2 - 2


def test_a_barrage_provokes_no_counter():
    mat = ring()
    mat.bout.apply(mat.bout.read("barrage Bo"))
    assert "counter" not in [choice.verb for choice in mat.bout.options()]


def test_a_single_strike_leaves_no_room_for_another_main_choice():
    mat = ring(knowing()).play("strike Bo")
    for text in ("guard", "sidestep", "wind-up Trick Bo", "flurry Bo", "barrage Bo"):
        assert mat.refusal(text) == "you have already attacked this turn"


def test_a_brace_gathers_ki_and_takes_a_quarter_off_a_combo_until_the_next_turn():
    mat = ring({"ki": 10})
    before = mat.aya.ki
    mat.play("guard", "end", "flurry Aya", attack=hits(1, 12), damage=hits(2, 4))
    assert (mat.aya.life, mat.aya.ki) == (355 - 24, before + 4)
    mat.play("end", "end", "flurry Aya", attack=hits(1, 12), damage=hits(2, 4))
    assert mat.aya.life == 355 - 24 - 32


def test_wounds_cost_no_dice():
    assert ring({"life": 20}).figures("flurry Bo") == ring().figures("flurry Bo") == (12, 3, 8)


@pytest.mark.parametrize(("number", "percent"), [(1, 100), (9, 100), (10, 130), (11, 160)])
def test_damage_rises_only_from_the_tenth_round(number, percent):
    mat = ring()
    mat.bout.round = number
    assert mat.aim("flurry Bo").percent == percent


@pytest.mark.parametrize(("life", "percent"), [(355, 100), (266, 108), (177, 116), (88, 124)])
def test_each_life_threshold_adds_to_the_damage_taken(life, percent):
    assert ring({}, {"life": life}).next_round().aim("flurry Bo").percent == percent
