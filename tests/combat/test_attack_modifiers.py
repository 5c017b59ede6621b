"""Attack modifiers, granted and bought, and the conditions that grant them (p.90-94, 99)."""

import pytest

from game.combat.model.events import Defeated, Devastated
from game.combat.model.tables import ATTACK_MODIFIERS
from tests.support.mat import BOOK, Coverage, Mat, hits

covers = Coverage()


@pytest.mark.parametrize(
    ("conditions", "figures"),
    [
        ((), (2, 3, 3)),
        (("demoralized",), (4, 3, 3)),
        (("demoralized", "dazed"), (5, 3, 3)),
        (("demoralized", "dazed", "blind", "deafened"), (6, 3, 3)),
        (("helpless",), (6, 3, 3)),
        (("prone",), (7, 3, 5)),
    ],
)
def test_combat_advantage_is_two_dice_and_one_for_each_further_source(conditions, figures):
    assert Mat({}, {"conditions": conditions}).figures("strike Bo") == figures


@pytest.mark.parametrize(
    ("condition", "figures"), [("blind", (3, 1, 5)), ("dazed", (4, 2, 5)), ("deafened", (5, 3, 5))]
)
def test_the_blind_dazed_and_deafened_lose_dice_and_gain_no_modifiers(condition, figures):
    mat = Mat({"conditions": (condition,), "accuracy": 5, "power": 4}, {"conditions": ("prone",)})
    assert mat.figures("blast Bo") == figures
    assert mat.refusal("blast Bo with haste")


@pytest.mark.parametrize(("life", "dice", "value"), [(120, 6 - 1 + 5, 7), (80, 6 - 2 + 2, 6), (40, 6 - 3, 5)])
def test_wounds_halve_and_then_remove_modifiers(life, dice, value):
    aim = Mat({"life": life}, {"conditions": ("prone",)}).aim("blast Bo")
    assert (aim.undefended, aim.value) == (dice, value)


def test_each_other_enemy_beside_the_target_adds_a_flanking_die_up_to_three():
    assert Mat({}, {}, {}).figures("strike Bo")[0] == 3
    assert Mat({}, {}, {}, {"at": (4, 2)}, {"at": (4, 4)}).figures("strike Bo")[0] == 5


def test_a_fourth_flanker_adds_nothing():
    around = [{"at": at} for at in ((5, 3), (4, 2), (4, 4), (5, 4))]
    assert [Mat({}, {}, *around[:count]).figures("strike Bo")[0] for count in (3, 4)] == [2 + 3, 2 + 3]


@covers("blow-through")
def test_blow_through_lets_a_soaked_success_deal_half():
    mat = Mat({}, {"barrier": 2})
    mat.play("blast Bo with blow-through", attack=hits(1, 4), damage=hits(3, 3), soak=[8, 8])
    assert (mat.bo.life, mat.aya.ki) == (160 - 5 - 2, 60 - 4 - 5)


@covers("haste")
def test_haste_provokes_nothing_and_scores_no_criticals():
    mat = Mat({}, {"role": "henchman"})
    mat.bout.apply(mat.bout.read("blast Bo with haste"))
    assert mat.bout.decision.kind == "defend"
    assert Mat().play("blast Bo with haste", attack=[10, 5, 5, 5], damage=[10, 5, 5]).aya.ki == 53


@covers("demoralizing")
def test_demoralizing_lasts_one_round_at_least_then_until_a_save_or_three_rounds():
    mat = Mat().play("strike Bo with demoralizing", attack=[8, 4], damage=hits(4, 4))
    assert mat.next_round(save=[]).bo.has("demoralized")
    assert not mat.next_round(save=[8, 8]).bo.has("demoralized")
    mat.play("strike Bo with demoralizing", attack=[8, 4], damage=hits(1, 4))
    assert [mat.next_round().bo.has("demoralized") for _ in range(3)] == [True, True, False]


@covers("knockback")
def test_knockback_trades_two_damage_value_for_a_square_a_success():
    mat = Mat().play("blast Bo with knockback", attack=hits(1, 4), damage=hits(3, 3))
    assert (mat.bo.life, mat.bo.square) == (160 - 9, (7, 3))


@covers("knockdown")
@pytest.mark.parametrize(
    ("successes", "terrain", "airborne", "impact"),
    [
        (1, "", True, 0),
        (6, "", True, 0),
        (7, "", False, 0),
        (8, "", False, 4),
        (10, "", False, 12),
        (10, "water", False, 6),
    ],
)
def test_knockdown_is_three_yards_a_success_and_what_is_left_after_twenty_is_impact(
    successes, terrain, airborne, impact
):
    mat = Mat({"power": 9}, {"flight": 2, "airborne": True}, terrain={(4, 3): terrain} if terrain else None)
    mat.play("blast Bo with knockdown", attack=hits(1, 4), damage=hits(successes, 10))
    assert (mat.bo.life, mat.bo.airborne, mat.bo.has("prone")) == (
        160 - 3 * successes - impact,
        airborne,
        False,
    )


@pytest.mark.parametrize(("between", "airborne"), [((), False), (("end", "end"), True)])
def test_height_lost_to_knockdowns_adds_up_until_the_flier_has_a_turn(between, airborne):
    mat, dice = (
        Mat({"power": 3}, {"flight": 2, "airborne": True}),
        {"attack": hits(1, 4), "damage": hits(4, 4)},
    )
    mat.play("blast Bo with knockdown", **dice).play(*between)
    mat.bo.hits_taken = 0
    assert mat.play("blast Bo with knockdown", **dice).bo.airborne == airborne


@pytest.mark.parametrize(("level", "ki"), [(4, 2 + 3 + 5), (5, 2 + 3 + 5 + 2 * 5)])
def test_from_level_five_each_bought_modifier_costs_the_level_again(level, ki):
    assert Mat({"power_level": level}).play("strike Bo with haste, knockback").aya.ki == 60 - ki


def test_a_modifier_is_bought_once():
    assert Mat().refusal("strike Bo with haste, haste")


@covers("rush-attack", "rush-damage", "rush-value")
@pytest.mark.parametrize(
    ("use", "figures"), [("attack", (5, 3, 3)), ("damage", (2, 6, 3)), ("value", (2, 3, 5))]
)
def test_a_dragon_rush_improves_one_roll_and_is_then_gone(use, figures):
    mat = Mat()
    assert mat.figures(f"strike Bo with rush-{use}") == figures
    assert "no Dragon Rush" in mat.play(f"strike Bo with rush-{use}").refusal("strike Bo with rush-attack")


def test_a_dragon_rush_defends_soaks_or_helps_a_check():
    assert Mat({"accuracy": 5}).play("blast Bo", "rush defense", attack=hits(0, 3)).bo.rushes == 0
    mat = Mat().play("strike Bo", "rush soak", attack=[8, 5], damage=hits(3, 4), soak=hits(2, 3))
    assert mat.bo.life == 157
    assert Mat().play("rush check", "sense Bo", sensing=hits(0, 2 + 3)).aya.rushes == 0
    assert Mat().refusal("strike Bo with rush-attack, rush-value")


def death_attack(villain_level, hero_level, **dice):
    mat = Mat({"role": "villain", "power_level": villain_level}, {"power_level": hero_level, "resilience": 1})
    return mat.play("strike Bo with death-attack", attack=[8, 1], damage=[8, 8, 1, 1], soak=[8], **dice)


@covers("death-attack")
def test_death_attack_has_three_tiers_and_ignores_ones():
    assert death_attack(3, 1).seen(Defeated)[0].how == "death-attack"
    assert death_attack(6, 3, devastating=[5]).seen(Devastated)
    assert death_attack(4, 2).bo.life == 160 - 3 - 1
    assert Mat().refusal("strike Bo with death-attack")


def test_every_bought_modifier_is_shown_in_play():
    assert covers == set(BOOK[ATTACK_MODIFIERS])
