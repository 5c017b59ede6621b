import pytest

from tests.support.blasters import BEAMS, BODY_DICE, HIT, POWER_DICE, blasters, lost, power
from tests.support.mat import hits

BINDER = {"powers": ["immobilization"]}


def bound(*others):
    return blasters(BEAMS, BINDER, *others).play("bind 12 Bo", power=power(5), body=hits(4, BODY_DICE))


def test_a_binding_costs_no_ki_and_leaves_no_defense_and_one_action():
    mat = bound()
    assert (mat.aya.ki, mat.bo.defense, mat.rolls("power")[0].dc) == (mat.aya.max_ki, 0, 3)
    assert {choice.verb for choice in mat.play("end").bout.options()} == {"break-free", "end"}


@pytest.mark.parametrize(("body", "held"), [(8, True), (9, False)])
def test_escape_is_body_against_the_strength_plus_the_binders_power(body, held):
    mat = bound().play("end", "break-free", power=power(5), body=hits(body, BODY_DICE))
    assert mat.bo.has("immobilized") == held


def test_the_binding_takes_the_captives_damage_and_breaks_at_its_strength():
    mat = bound().play("wave 3 Bo", power=power(1), attack=hits(1, 6))
    assert lost(mat.bo) == 9 and mat.bo.has("immobilized")
    assert not mat.play("wave 1 Bo", power=power(1), attack=hits(1, 6)).bo.has("immobilized")
    assert "twice" in mat.next_round().refusal("bind 12 Bo")


def test_the_binder_can_let_go_and_an_ally_can_break_it():
    assert not bound().play("unbind").bo.has("immobilized")
    mat = bound({"team": "red"}, {"team": "red"}).play("end", "end", "shatter Bo", power=power(6))
    assert not mat.bo.has("immobilized") and not lost(mat.bo)


def test_a_blast_can_bind_as_it_hits():
    mat = blasters(BEAMS, BINDER).play("wave 10 Bo with immobilize-8", power=power(5, 1), attack=HIT)
    assert lost(mat.bo) == 30 and mat.bo.has("immobilized")


def lit(*others):
    mat = blasters(BEAMS, {"role": "villain", "life": 375}, *others)
    return mat.play("energy-bomb", power=hits(5, POWER_DICE - 2), fuse=[9, 1])


def test_only_a_hurt_villain_has_the_bomb():
    assert "half Life" in blasters(BEAMS, {"role": "villain"}).refusal("energy-bomb")
    assert "energy-bomb" not in [offer.choice.verb for offer in blasters(BEAMS, {"life": 5}).bout.menu()]


def test_everyone_loses_if_the_bout_outlasts_the_fuse():
    mat = lit().next_round().next_round()
    assert mat.bout.outcome is None and mat.bo.count("beam:bomb") == 1
    outcome = mat.next_round().bout.outcome
    assert (outcome.winners, outcome.how, outcome.rounds) == ((), "energy-bomb", 3)


def test_ending_the_bout_in_time_is_a_win():
    mat = lit({"life": 3}).next_round().play("wave 5 Bo", power=hits(2, POWER_DICE - 2), attack=hits(1, 2))
    assert mat.bout.outcome.winners == ("Aya",)


def test_a_captive_who_is_prone_can_still_break_free():
    mat = blasters(BEAMS, BINDER, {"conditions": ("prone",)})
    mat.play("bind 12 Bo", power=power(5), body=hits(4, BODY_DICE))
    assert not mat.play("end").refusal("break-free")
