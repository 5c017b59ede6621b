"""What each dial of a house rule does. The values here are the tests' own, not the arena's."""

import pytest

from game.combat.model.tallies import INSIGHT
from game.rules.ruleset import Ruleset
from tests.support.mat import Mat, hits, with_dials

APART = {"at": (8, 3)}


def test_ki_flows_back_each_turn_and_refresh_restores_a_share():
    mat = Mat({"ki": 1}, rules=with_dials(ki_flow=50, refresh_share=50))
    assert (mat.aya.ki, mat.play("refresh").aya.ki) == (1 + 5, 6 + 30)


def test_a_solid_hit_always_does_damage():
    assert Mat(rules=with_dials(least_damage_successes=1)).play("strike Bo", attack=[8, 4]).bo.life == 157


def test_ring_stamina_grows_with_the_path_and_differs_in_a_royale():
    rules = with_dials(duel_life=60, duel_life_per_path=10, royale_life=30)
    assert [fighter.life for fighter in Mat({}, {"path": "legendary"}, rules=rules).bout.fighters] == [
        220,
        240,
    ]
    assert Mat({}, {}, {}, rules=rules).aya.life == 190
    assert Mat({}, {"team": "red"}, {"team": "red"}, rules=rules).aya.life == 160


def test_rising_stakes_add_damage_with_each_round_past_the_given_one():
    mat = Mat(rules=with_dials(escalation_round=2, escalation=50)).next_round()
    assert mat.play("strike Bo", attack=[8, 4], damage=hits(2, 4)).bo.life == 160 - 6
    assert mat.next_round().play("strike Bo", attack=[8, 4], damage=hits(2, 4)).bo.life == 154 - 9


def test_ones_can_be_rerolled_in_checks_and_rushes_alone():
    fair = {"name": "Fair", "modifiers": {"reroll_checks": 1}}
    mat = Mat(rules=Ruleset("fair", {"fair": fair}))
    assert [mat.aim(choice).attack.reroll for choice in ("strike Bo", "strike Bo with rush-attack")] == [0, 1]
    assert mat.play("sense Bo", sensing=[1, 5, 8]).aya.count(INSIGHT.of(1)) == 1


def test_an_open_guard_leaves_a_share_of_the_pool():
    assert Mat({}, {"reflex": 9}, rules=with_dials(open_guard=33)).aim("blast Bo").attack.dice == 2


def test_a_bold_stance_is_free_and_scales_damage_both_ways():
    bold = {"name": "Bold", "dials": {"stance_actions": 0}}
    bold["content"] = {"stances": {"all-out": {"modifiers": {"damage_dealt": 50, "damage_taken": 100}}}}
    mat = Mat(rules=Ruleset("bold", {"bold": bold})).play("stance all-out")
    assert mat.aya.actions_left == 4
    mat.play("strike Bo", "end", attack=[8, 4], damage=hits(2, 4))
    mat.play("strike Aya", attack=hits(1, 3), damage=hits(2, 4))
    assert (mat.bo.life, mat.aya.life) == (160 - 9, 160 - 12)


def test_a_quick_charge_gains_several_steps_and_only_a_hit_shakes_it():
    rules = with_dials(charge_steps=3, charge_dice=3, charge_value=1, charge_cost=0, concentration_dc=1)
    mat = Mat({"accumulation": 5}, APART, rules=rules).play("charge", "end", "blast Aya")
    assert (mat.aya.charges, mat.aya.ki) == (3, 60)
    mat.play("blast Aya", "end", attack=hits(1, 7), concentration=hits(0, 10))
    assert mat.figures("blast Bo") == (4 + 6, 2 + 6, 5 + 2)


def test_a_steady_form_takes_one_action_and_is_only_shaken_by_a_threshold():
    rules = with_dials(transform_actions=1, stress_every_turn=False)
    mat = Mat({"forms": ["great-namekian"], "life": 121}, rules=rules).play("transform great-namekian")
    assert mat.aya.actions_left == 3
    assert mat.next_round().aya.active.forms
    assert not mat.play("end", "strike Aya", attack=[8, 4], damage=hits(1, 4)).aya.active.forms


@pytest.mark.parametrize(
    ("flight", "ring", "dice", "out"),
    [
        (0, True, {}, True),
        (0, False, {}, False),
        (1, True, {"fly_back": hits(1, 3)}, False),
        (1, True, {}, True),
    ],
)
def test_falling_off_the_ring_loses_unless_one_flies_back(flight, ring, dice, out):
    mat = Mat({"at": (9, 3)}, {"at": (10, 3), "flight": flight}, rules=with_dials(ring_out=True), ring=ring)
    mat.play("blast Bo with knockback", attack=hits(1, 4), damage=hits(2, 3), **dice)
    assert (mat.bo.square, mat.bo.fell) == ((11, 3), "ring-out" if out else "")


def test_the_judges_count_damage_and_ban_consumables():
    rules = with_dials(round_limit=1, judge_by_damage=True, ring_bans_consumables=True)
    mat = Mat({"life": 130, "gear": ["senzu-bean"]}, rules=rules, ring=True)
    assert mat.refusal("item senzu-bean") == "banned in the ring"
    assert mat.play("strike Bo", attack=[8, 4], damage=hits(1, 4)).next_round().bout.outcome.winners == (
        "Aya",
    )


def test_a_closing_field_hurts_those_outside_it():
    mat = Mat({"at": (0, 0)}, {}, {}, rules=with_dials(closing_round=2, closing_damage=10))
    assert mat.next_round().aya.life == 160
    assert (mat.next_round().aya.life, mat.bo.life) == (144, 160)
    assert mat.play("centre").next_round().aya.life == 144
