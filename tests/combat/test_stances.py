"""Stances, Deflection, Blitz, charging and clashes (p.87-89)."""

import pytest

from game.combat.model.events import Clashed, Deflected
from game.combat.model.tables import STANCES
from tests.support.mat import BOOK, Coverage, Mat, hits, technique

APART = {"at": (8, 3)}
covers = Coverage()


@covers("battle")
def test_a_change_of_stance_takes_an_action_and_opens_the_turn():
    mat = Mat().play("stance all-out")
    assert (mat.aya.actions_left, bool(mat.refusal("stance battle"))) == (3, True)
    assert Mat().play("strike Bo").refusal("stance full-defensive")
    assert mat.next_round().play("stance battle").aya.defense == 2


@covers("full-defensive")
def test_full_defensive_keeps_its_defense_and_attacks_with_two_dice():
    mat = Mat({}, {"reflex": 1}).play("stance full-defensive")
    mat.play("blast Bo", attack=[8], damage=[8, 8])
    assert mat.play("end", "strike Aya", attack=[8, 4]).aya.defense == 2


def deflect(**dice):
    return Mat({}, APART).play("end", "stance full-defensive", "end").play("blast Bo", "deflect", **dice)


def test_deflection_rolls_defense_against_the_whole_pool():
    assert deflect(attack=hits(3, 6), deflect=hits(1, 2), damage=hits(1, 2 + 2)).bo.life == 155
    mat = deflect(attack=hits(1, 6), deflect=hits(1, 2))
    assert (mat.seen(Deflected), mat.bo.counters_left) == ([Deflected("Bo", "Aya", False)], 0)


def test_a_deflection_against_no_successes_strikes_the_owner_without_carryover():
    mat = deflect(attack=hits(0, 6), deflect=hits(1, 2), damage=hits(2, 2))
    assert (mat.aya.life, mat.bo.life, mat.bo.dealt) == (150, 160, 10)


def test_full_defensive_caps_the_pools_after_wounds_have_taken_their_dice():
    mat = Mat({"life": 120}).play("stance full-defensive")
    assert mat.aim("blast Bo").undefended == min(2, 6 - 1)


@covers("all-out")
def test_all_out_gives_penetration_and_blitz_for_a_point_of_defense():
    mat = Mat({}, APART)
    assert mat.refusal("blitz Bo") == "needs the All-Out stance"
    mat.play("stance all-out")
    assert (mat.aya.defense, mat.aim("blast Bo").penetration, mat.figures("blitz Bo")) == (1, 1, (2, 5, 5))
    mat.play("blitz Bo")
    assert (mat.aya.ki, mat.aya.in_melee_with(mat.bo)) == (55, True)


def test_the_target_of_a_blitz_may_counter_first_unless_it_has_haste():
    mat = Mat({}, APART).play("stance all-out", "blitz Bo", "counter", attack=hits(0, 3) + hits(0, 2))
    assert [roll.who for roll in mat.rolls("attack")] == ["Bo", "Aya"]
    assert (mat.bo.ki, mat.bo.counters_left) == (58, 0)
    mat = Mat({}, APART).play("stance all-out")
    mat.bout.apply(mat.bout.read("blitz Bo with haste"))
    assert mat.bout.decision.kind != "counter"


def test_a_blitz_out_of_melee_is_countered_at_both_ends():
    mat = Mat({}, APART, {"at": (2, 3)}).play("stance all-out", "blitz Bo", "counter", "counter")
    assert [roll.who for roll in mat.rolls("attack")] == ["Cy", "Bo", "Aya"]


def test_blitz_reaches_fifteen_yards_and_carries_a_physical_technique():
    assert Mat({}, {"at": (9, 3)}).play("stance all-out").refusal("blitz Bo")
    mat = Mat({"techniques": [technique("physical")]}, APART).play("stance all-out")
    assert mat.figures('blitz "Trick" Bo') == (2, 5, 7)


def charged(turns, me=None, them=None):
    mat = Mat({"accumulation": 3, **(me or {})}, {**APART, **(them or {})})
    for _ in range(turns):
        mat.play("charge").next_round()
    return mat


def test_three_charges_cost_half_each_and_add_two_to_everything():
    mat = charged(3)
    assert (mat.aya.ki, mat.refusal("charge")) == (60 - 3 * 2, "fully charged")
    assert mat.figures("blast Bo") == (4 + 6, 2 + 6, 11)
    assert (mat.play("blast Bo").aya.ki, mat.aya.charges) == (54 - 4, 0)


def test_charging_may_follow_its_own_stance_and_nothing_else():
    mat = charged(0).play("stance energy-charge", "charge")
    assert (mat.aya.charges, mat.aya.ki, mat.aya.actions_left) == (1, 58, 0)
    assert mat.refusal("charge") == "takes a whole turn"
    assert charged(0).play("stance energy-charge", "blast Bo").refusal("charge") == "takes a whole turn"
    assert charged(0).play("stance all-out").refusal("charge") == "already changed stance this turn"


def test_half_a_techniques_cost_is_rounded_up_and_the_charge_is_only_for_it():
    mat = (
        Mat({"accumulation": 1, "techniques": [technique("beam")]}, APART).play('charge "Trick"').next_round()
    )
    assert (mat.aya.ki, mat.figures("use Trick Bo")[2], mat.figures("blast Bo")[2]) == (55, 7, 5)
    assert mat.play("blast Bo").aya.charges == 0


def test_a_charging_fighter_is_wide_open():
    mat = charged(1, me={"reflex": 5}).play("end")
    assert mat.figures("blast Aya")[0] == 6 + 2 - (6 - 3)


@pytest.mark.parametrize(("successes", "left"), [(5, 3), (4, 2), (0, 1)])
def test_any_attack_tests_concentration(successes, left):
    # Seven dice are thrown, so the DC is 5.
    mat = charged(3).play("end", "blast Aya", attack=hits(0, 7), concentration=hits(successes, 8))
    assert mat.aya.charges == left


def test_leaving_the_stance_loses_the_charge():
    assert charged(1).play("stance battle").aya.charges == 0


def clash(faces, **dice):
    mat = charged(0).play("charge", "end", "stance energy-charge", "end")
    return mat.play("blast Bo", "clash", clash=faces, **dice)


@covers("energy-charge")
def test_the_longer_charge_nudges_the_first_exchange_and_the_winner_gains_every_edge():
    # The 2 is nudged to 5; the tie is thrown again.
    mat = clash(
        [5, 2, 6, 5, 4, 6, 9, 9, 1, 3, 3, 8], attack=hits(1, 6 + 2 + 2 - 2), damage=hits(1, 2 + 2 + 2 + 1)
    )
    assert mat.seen(Clashed)[0].exchanges[0] == (5, 5, 6)
    assert (mat.bo.life, mat.bo.ki) == (160 - 9, 56)


def test_the_answering_attack_lands_if_it_wins():
    mat = clash([10, 1, 10] * 3, attack=hits(1, 6 + 2 - 2), damage=hits(1, 2 + 2 + 1))
    assert (mat.aya.life, mat.bo.life) == (160 - 7, 160)


def test_every_stance_is_shown_in_play():
    assert covers == set(BOOK[STANCES])
