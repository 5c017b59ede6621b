"""Counters with modifiers, held actions, and the Dragon Rush on someone else's turn (p.78, 80, 86)."""

import pytest

from game.combat.model.events import Attacked, Hit, Missed
from tests.support.mat import Mat, hits, technique

APART = {"at": (8, 3)}


def test_a_counter_takes_a_dragon_rush_or_a_bought_modifier():
    mat = Mat().play("retreat", "counter with rush-value", attack=hits(1, 2), damage=hits(2, 4))
    assert (mat.aya.life, mat.bo.rushes) == (160 - 2 * (3 + 2), 0)
    mat = Mat().play("retreat", "counter with demoralizing", attack=hits(1, 2), damage=hits(1, 4))
    assert (mat.aya.has("demoralized"), mat.bo.ki, mat.bo.influx_left) == (True, 60 - 7, 20 - 7)


@pytest.mark.parametrize(
    ("them", "extras", "reason"),
    [
        ({"ki": 6}, "knockback", "needs 7 Ki, and 6 is left"),
        ({"conditions": ("dazed",)}, "knockback", "too badly hurt to gain attack modifiers"),
        ({}, "knockdown", "only against a flier"),
        ({}, "rush-attack, rush-value", "those modifiers do not go together"),
    ],
)
def test_a_counters_modifiers_are_refused_as_any_attacks_are(them, extras, reason):
    mat = Mat({}, them)
    mat.bout.apply(mat.bout.read("retreat"))
    assert mat.refusal(f"counter with {extras}") == reason


def test_the_free_blow_after_a_failed_grab_takes_a_rush():
    mat = Mat().play("grapple Bo with haste", "counter with rush-attack")
    assert mat.rolls("attack")[0].pool.dice == 4 + 3 - 2


def test_a_counter_that_throws_its_target_back_spoils_the_move_or_the_short_shot():
    thrown = {"attack": hits(1, 2), "damage": hits(2, 4)}
    assert Mat().play("move 3,6", "counter with knockback", **thrown).aya.square == (1, 3)
    mat = Mat({"techniques": [technique("sphere", short_range=-1)]})
    mat.play("use Trick Bo", "counter with knockback", attack=hits(1, 3), damage=hits(2, 4))
    assert ([hit.who for hit in mat.seen(Hit)], mat.seen(Missed)) == (["Bo"], [])


def test_a_move_can_be_held():
    mat = Mat({"flight": 1}, APART).play("hold approach", "end", "approach Aya", "fly")
    assert (mat.aya.airborne, mat.aya.trigger, mat.bout.decider.name) == (True, "", "Bo")


def test_a_held_move_gets_away_from_a_blitz():
    mat = Mat({}, APART).play("hold approach", "end", "stance all-out", "blitz Aya", "retreat")
    assert ([each.who for each in mat.seen(Attacked)], mat.rolls("attack")) == (["Bo"], [])


def test_a_standard_action_can_be_held():
    mat = Mat({"ki": 20}, {**APART, "accumulation": 1}).play("hold charge", "end", "charge", "surge")
    assert mat.aya.ki == 20 + 5 * 5
    mat = Mat({}, APART).play("hold approach", "end", "approach Aya", "trip Bo", attack=hits(1, 4))
    assert mat.bo.has("prone")


def test_a_full_action_can_be_held_for_the_whole_turn_and_a_stance_not_at_all():
    def triggered(hold):
        mat = Mat({"race": "arcosian"}, {**APART, "race": "arcosian"}).play(f"{hold} transform", "end")
        mat.bout.apply(mat.bout.read("transform brute-form"))
        return mat

    assert triggered("hold").refusal("transform brute-form") == "only one action was held"
    assert triggered("hold-turn").play("transform brute-form").aya.active.forms == ("brute-form",)
    assert "stance" not in [choice.verb for choice in triggered("hold-turn").bout.options()]
    assert Mat().play("strike Bo").refusal("hold-turn approach") == "takes a whole turn"


@pytest.mark.parametrize(
    ("choice", "label", "dice"),
    [
        ("grapple Bo with haste", "grapple", 10 + 10),
        ("trip Bo", "footing", 2 + 2),
        ("threaten Bo", "composure", 2),
    ],
)
def test_a_rush_can_be_spent_on_a_check_that_an_enemy_forces(choice, label, dice):
    mat = Mat({"threat": 1}, {}, {"at": (9, 3)}).play(choice, "rush check")
    assert (mat.rolls(label)[-1].who, mat.rolls(label)[-1].pool.dice, mat.bo.rushes) == ("Bo", dice + 3, 0)


def test_a_rush_can_be_spent_on_keeping_a_hold_or_against_a_drain():
    def holding():
        return Mat({"model": "artificial-construct"}, {"defy": 1}).play(
            "grapple Bo with haste", grapple=hits(1, 40)
        )

    assert [roll.pool.dice for roll in holding().play("end", "escape", "rush check").rolls("grapple")] == [
        20,
        23,
    ]
    assert holding().play("drain", "rush check").rolls("save")[0].pool.dice == 1 + 3


def test_a_rush_can_be_spent_on_the_steadfast_check_that_a_blow_brings():
    mat = Mat({}, {"life": 121}).play("strike Bo", "rush check", attack=hits(1, 2), damage=hits(1, 4))
    assert mat.rolls("steadfast")[0].pool.dice == 5 + 3


def test_one_attack_is_met_with_one_rush():
    mat = Mat({}, {})
    mat.bo.rushes = 2
    for text in ("strike Bo", "rush check"):
        mat.bout.apply(mat.bout.read(text))
    assert (mat.bout.decider.name, mat.bo.rushes) == ("Aya", 1)


def test_a_rush_kept_for_stress_passes_over_the_steadfast_check_before_it():
    mat = Mat({"race": "arcosian", "ki": 45}).play("transform brute-form", "rush stress").next_round()
    assert [mat.rolls(label)[0].pool.dice for label in ("steadfast", "stress")] == [5, 10 + 3]
