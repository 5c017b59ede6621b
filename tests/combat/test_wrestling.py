"""Where grapples and trips meet the other rules (p.44, 55, 86, 89, 101)."""

import pytest

from game.combat.model.events import Attacked
from tests.support.mat import Mat, hits, technique

SEIZES = {"grapple": hits(1, 40)}
THORNS = {"techniques": [technique("aura", "Thorns", damaging=1)]}


@pytest.mark.parametrize(("merit", "ki"), [("martial-prowess", 1), ("zeal", 4), ("lucky", 2)])
def test_a_trip_is_priced_as_a_physical_attack(merit, ki):
    mat = Mat({"merits": [merit]}).play("trip Bo")
    assert (mat.aya.ki, mat.aya.influx_left) == (60 - ki, 20 - ki)


@pytest.mark.parametrize("choices", [("trip Bo with rush-attack",), ("rush check", "trip Bo")])
def test_a_dragon_rush_adds_three_dice_to_one_trip(choices):
    mat = Mat().play(*choices, "trip Bo")
    assert ([roll.pool.dice for roll in mat.rolls("attack")], mat.aya.rushes) == ([4 + 3, 4], 0)


def test_a_trip_takes_one_rush_and_no_aid():
    mat = Mat({"team": "red"}, {}, {"team": "red", "at": (0, 0)}, order=("Cy", "Aya", "Bo"))
    mat.aya.rushes = 2
    assert (
        mat.play("aid Aya", "end", "rush check").refusal("trip Bo with rush-attack")
        == "only one Dragon Rush at a time"
    )
    assert mat.play("trip Bo").rolls("attack")[0].pool.dice == 4 + 3


def test_a_trip_is_the_attack_that_a_threat_draws():
    mat = Mat({"threat": 1}, {}, {}).play("threaten Bo", threaten=hits(1, 3))
    assert mat.play("end").refusal("strike Cy") == "must go for Aya"
    assert mat.play("trip Aya").refusal("strike Cy") is None


def test_any_modifier_that_a_strike_would_have_opens_a_grapple():
    mat = Mat({"merits": ["tactician"]})
    assert mat.refusal("grapple Bo") == "needs an opening, or a bought modifier such as haste"
    mat.bo.hits_taken = 2
    assert mat.refusal("grapple Bo") is None


def test_tactician_does_nothing_for_the_unmodified_strike_from_a_hold():
    mat = Mat({"merits": ["tactician"]}, {"defy": 2}).play("grapple Bo with haste", **SEIZES)
    mat.bo.hits_taken = 2
    assert mat.play("strike Bo", struggle=hits(2, 3)).rolls("attack")[0].pool.dice == 4 - 2


def test_power_shot_against_someone_held_needs_two_successes():
    mat = Mat({}, {"reflex": 5}, {"at": (4, 7)}).play("grapple Bo with haste", **SEIZES).play("end", "end")
    assert [mat.aim("blast Bo").power_shot(successes, False) for successes in (1, 2)] == [0, 2]


def test_power_shot_against_the_loser_of_a_clash_needs_four_successes():
    mat = Mat({"accumulation": 1}, {"at": (8, 3), "reflex": 9}).play(
        "charge", "end", "stance energy-charge", "end"
    )
    mat.play("blast Bo", "clash", clash=[5, 5, 9] * 3, attack=hits(4, 6 + 2 + 2 - 3))
    # Power 2, a charge, four carried over, and Power Shot from two sources.
    assert mat.rolls("damage")[0].pool.dice == 2 + 2 + 4 + 3


@pytest.mark.parametrize(
    ("choice", "dice", "life"),
    [
        ("grapple Aya with haste", SEIZES, 158),
        ("grapple Aya with haste", {}, 160),
        ("trip Aya", {"attack": hits(1, 4)}, 158),
        ("trip Aya", {}, 160),
    ],
)
def test_a_grab_or_a_trip_that_connects_touches_an_aura(choice, dice, life):
    assert Mat(THORNS).play("use Thorns", "end").play(choice, **dice).bo.life == life


def test_a_stretched_arm_touches_an_aura():
    mat = Mat(THORNS, {"race": "namekian", "at": (6, 3)}).play("use Thorns", "end")
    assert mat.play("strike Aya", attack=hits(1, 2)).bo.life == 158


@pytest.mark.parametrize(("successes", "prone"), [(4, True), (5, False)])
def test_dragging_someone_over_ice_takes_a_terrain_test(successes, prone):
    mat = Mat({"dexterity": 7}, weather=("ice",)).play("grapple Bo with haste", **SEIZES)
    mat.play("drag", terrain=hits(successes, 5))
    assert (mat.aya.has("prone"), mat.bo.has("grappled")) == (prone, not prone)


def test_dragging_someone_out_of_a_third_fighters_reach_provokes():
    mat = Mat({}, {}, {"at": (3, 4)}).play("grapple Bo with haste", **SEIZES).play("drag", "counter")
    assert [(each.who, each.target) for each in mat.seen(Attacked)] == [("Cy", "Aya")]
    assert mat.bout.field.depth[mat.bo.square] == 0
