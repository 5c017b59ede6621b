"""Thresholds, steadfast checks, devastating blows and the Demise check (p.48-50, 84-85)."""

import pytest

from game.combat.fighter.thresholds import steadfast_dc
from game.combat.model.events import Devastated
from tests.support.mat import Mat, hits, technique


@pytest.mark.parametrize(
    ("life", "dice", "rate", "criticals"),
    [(121, 6, 8, True), (120, 5, 8, True), (81, 5, 8, True), (80, 4, 8, False), (40, 3, 9, False)],
)
def test_life_thresholds_bite_after_a_failed_steadfast_check(life, dice, rate, criticals):
    aim = Mat({"life": life}).aim("blast Bo")
    assert (aim.undefended, aim.attack.rate, aim.attack.critical == 10) == (dice, rate, criticals)


@pytest.mark.parametrize(("ki", "loss"), [(46, 0), (45, 1), (30, 2), (15, 3)])
def test_ki_thresholds_lower_damage_value_speed_and_initiative(ki, loss):
    mat = Mat({"ki": ki})
    assert mat.aim("blast Bo").value == 5 - loss
    assert mat.aya.stats["speed"] == mat.aya.stats["initiative"] == 4 - loss


def test_the_exhausted_grant_combat_advantage_and_damage_value_stays_above_zero():
    mat = Mat({"ki": 15})
    assert mat.aim("strike Bo").value == 1
    assert mat.play("end").figures("strike Aya")[0] == 4


def test_one_steadfast_check_holds_off_both_meters_until_the_next_turn():
    mat = Mat({"life": 40, "ki": 15}, dice={"steadfast": hits(2, 5)})
    assert mat.figures("blast Bo") == (4, 2, 5)
    assert mat.next_round(steadfast=hits(1, 5)).figures("blast Bo") == (1, 0, 2)


def test_a_new_threshold_calls_for_a_new_check_whose_result_stands():
    mat = Mat({}, {"life": 83}).play("strike Bo", attack=[8, 4], damage=hits(1, 4), steadfast=hits(0, 5))
    assert mat.bo.active.thresholds == ("injured",)


@pytest.mark.parametrize(
    ("faces", "rushes"), [([10, 5, 5, 5, 5, 5], 2), ([10, 1, 8, 8, 5], 1), ([9, 9, 5, 5, 5], 1)]
)
def test_a_ten_that_stands_earns_a_dragon_rush(faces, rushes):
    assert Mat({"life": 100}, dice={"steadfast": faces}).aya.rushes == rushes


def smash(*choices, victim=None, **dice):
    """Bo has 32 Life, so more than 8 damage is devastating."""
    mat = Mat(
        {}, {"stamina": 2, "endurance": 2, "perception": 3, "dexterity": 6, "reflex": 1, **(victim or {})}
    )
    return mat.play("strike Bo", *choices, attack=[8, 4], damage=hits(3, 4), **dice)


def test_a_devastating_blow_must_exceed_a_quarter_of_life():
    mat = Mat({}, {"stamina": 4, "endurance": 1}).play("blast Bo", attack=hits(1, 4), damage=hits(2, 3))
    assert not mat.seen(Devastated)
    assert smash(devastating=[5]).seen(Devastated) == [Devastated("Bo", "")]


def test_a_torso_wound_bleeds_two_until_a_save():
    mat = smash(devastating=[2, 8])
    assert steadfast_dc(mat.bo) == 4
    assert mat.play("end").bo.life == 23 - 2
    mat.play("save", save=hits(2, 4)).next_round().play("end")
    assert (mat.bo.life, steadfast_dc(mat.bo)) == (21, 2)


def test_a_head_wound_bleeds_four_and_dazes_until_a_save():
    mat = smash(devastating=[9, 9]).play("end")
    assert (mat.bo.life, mat.bo.has("dazed")) == (23 - 4, True)
    assert not mat.play("save", save=hits(2, 4)).bo.has("dazed")


def test_a_leg_wound_takes_two_actions_and_a_d10_of_speed_and_initiative():
    bo = smash(devastating=[3, 6, 4]).bo
    assert (bo.actions_left, bo.stats["speed"], bo.stats["initiative"]) == (5 - 2, 7 - 4, 8 - 4)


def test_an_arm_wound_weakens_blows_and_aim():
    stats = smash(devastating=[7, 7]).bo.stats
    assert (stats["physical_value"], stats["physical_damage"], stats["energy_attack"]) == (2, 1, 4)


@pytest.mark.parametrize(
    ("face", "actions", "speed", "initiative", "value", "dc"),
    [(3, 3, 3, 8, 2, 4), (4, 3, 1, 1, 5, 4), (8, 2, 3, 4, 2, 5), (10, 1, 7, 8, 5, 2)],
)
def test_the_crippling_chart(face, actions, speed, initiative, value, dc):
    bo = smash(devastating=[1], crippling=[face], **({"demise": [9]} if face >= 8 else {})).bo
    assert [bo.stats[stat] for stat in ("actions", "speed", "initiative", "energy_value")] == [
        actions,
        speed,
        initiative,
        value,
    ]
    assert (steadfast_dc(bo), bo.stats["no_modifiers"] > 0, bo.stats["exposed"] > 0) == (dc, True, True)


def test_a_broken_arm_halves_a_techniques_whole_damage_value():
    mat = Mat({"conditions": ("broken-arm",), "techniques": [technique("sphere", damaging=1)]})
    assert mat.aim("use Trick Bo").value == (5 + 2 + 2) // 2


def test_a_damage_pool_takes_its_floor_after_the_carryover():
    mat = Mat({"conditions": ("dazed",), "power": 1}).play("blast Bo", attack=hits(2, 2))
    assert mat.rolls("damage")[0].pool.dice == 1 - 2 + 2


@pytest.mark.parametrize(("faces", "lives"), [([1, 7], True), ([1, 1], False)])
def test_perseverance_rerolls_a_one_on_a_demise_check(faces, lives):
    mat = smash(victim={"trait": "perseverance"}, devastating=[1], crippling=[8], demise=faces)
    assert mat.bo.standing == lives


def test_shattered_legs_cannot_walk():
    assert smash(devastating=[10], crippling=[5]).play("end").refusal("retreat")


def test_a_head_crack_floors_for_a_turn_and_fails_every_steadfast_check():
    mat = smash(devastating=[1], crippling=[10], demise=[9]).play("end")
    assert mat.refusal("stand")
    assert not mat.rolls("steadfast")
    assert not mat.play("end").bo.has("prone")


@pytest.mark.parametrize(("crippling", "demise", "lives"), [(8, 7, True), (8, 6, False), (10, 8, False)])
def test_a_failed_demise_check_ends_the_bout(crippling, demise, lives):
    mat = smash(devastating=[1], crippling=[crippling], demise=[demise])
    assert (mat.bo.life > 0, mat.bout.outcome is None) == (lives, lives)


def test_a_soul_point_cancels_a_failed_demise_check():
    choices = ("decline", "decline", "soul-point")
    mat = smash(*choices, victim={"soul_points": 1}, devastating=[1], crippling=[8], demise=[1])
    assert (mat.bo.life, mat.bo.soul_points) == (23, 0)


def test_the_demonic_wither_or_rage():
    held = Mat({"soul_points": 0}, dice={"demonic": hits(1, 5), "possession": hits(1, 5)})
    assert (held.aya.max_life, held.aya.max_ki) == (155, 55)
    wild = Mat({"soul_points": 0}, dice={"demonic": hits(2, 5), "possession": hits(1, 5)})
    assert wild.refusal("end") and wild.refusal("refresh")
    assert not wild.play(*["strike Bo"] * 4).next_round().aya.has("enraged")
