"""Racial traits in play (p.25-31). Each is lent to a fighter who has no others."""

import pytest

from game.combat.fighter.thresholds import steadfast_dc
from game.combat.model.events import Attacked, Devastated, Steadfast
from game.fighters.tables import TRAITS
from tests.support.mat import BOOK, Coverage, Mat, hits

APART = {"at": (8, 3)}
covers = Coverage()


def having(trait, them=None, dice=None, **changes):
    return Mat({"trait": trait, **changes}, them or {}, dice=dice)


@covers("perseverance")
def test_perseverance_rerolls_ones_once_before_they_cancel():
    mat = having("perseverance").play("strike Bo", attack=[8, 1, 5], damage=[8, 8, 1, 5, 1])
    assert (mat.bo.life, steadfast_dc(mat.aya)) == (157, 1)


def test_perseverance_rerolls_a_one_for_initiative():
    mat = Mat({"trait": "perseverance"}, order=(), dice={"initiative": [1, 6, 1]})
    assert (mat.aya.initiative_roll, mat.bo.initiative_roll) == (6, 1)


@covers("heroic-fury")
def test_heroic_fury_adds_one_to_a_rush_and_with_perseverance_rerolls_twos():
    alone = having("heroic-fury")
    assert (
        alone.figures("strike Bo with rush-attack")[0],
        alone.figures("strike Bo with rush-value")[2],
    ) == (6, 6)
    assert alone.aim("strike Bo with rush-attack").attack.reroll == 0
    assert Mat({"race": "earthling"}).aim("strike Bo with rush-attack").attack.reroll == 2


@covers("mythical-resistance")
def test_mythical_resistance_earns_one_rush_from_an_eight():
    assert having("mythical-resistance", life=100, dice={"steadfast": hits(3, 5)}).aya.rushes == 2


@covers("unyielding")
def test_unyielding_shrugs_off_ten_fatigue_and_refreshes_more():
    assert [having("unyielding", fatigue=n).aya.fatigue_penalty for n in (10, 11)] == [0, 1]
    assert having("unyielding", life=150).play("refresh").aya.life == 153


@covers("natural-combatant")
def test_natural_combatant_keeps_criticals_and_modifiers_but_not_the_dice():
    mat = having("natural-combatant", {"conditions": ("demoralized",)}, life=40, conditions=("torso-wound",))
    aim = mat.aim("blast Bo")
    assert (aim.undefended, aim.attack.rate, aim.attack.critical, steadfast_dc(mat.aya)) == (
        6 - 3 + 2,
        9,
        10,
        2,
    )


@covers("saiyan-heritage", "metamorphosis")
def test_inborn_forms_need_no_purchase():
    assert Mat({"trait": "saiyan-heritage"}, moon=True).refusal("transform ozaru") is None
    assert having("metamorphosis").refusal("transform brute-form") is None


@covers("warrior-of-worlds")
def test_warrior_of_worlds_finds_one_stronger_rush_at_eight_fatigue():
    mat = having("warrior-of-worlds", fatigue=7).next_round()
    assert (mat.aya.rushes, mat.figures("strike Bo with rush-value")[2]) == (2, 3 + 4)
    assert mat.next_round().aya.rushes == 2


@covers("raging-hero")
def test_raging_hero_gains_modifiers_though_wounded_for_one_turn():
    mat = having("raging-hero", life=41, strength=6).play(
        "end", "strike Aya", attack=[8, 4], damage=hits(1, 4)
    )
    assert mat.play("end").figures("strike Bo")[1:] == (6 - 3 + 2, 5)
    assert mat.next_round().figures("strike Bo")[1:] == (6 - 3, 3)
    rested = having("raging-hero", APART, ki=10, accumulation=1).play("surge", "power-up").aya
    assert (rested.ki, rested.stats["influx"]) == (10 + 25 + 2, 20 + 4 + 2)


@covers("superior-survivor")
def test_superior_survivor_takes_ten_more_to_devastate():
    frail = {"trait": "superior-survivor", "stamina": 2, "endurance": 2}
    assert not Mat({}, frail).play("blast Bo", attack=hits(1, 4), damage=hits(3, 3)).seen(Devastated)


@covers("brutal-assault")
def test_brutal_assault_runs_from_a_hit_to_a_miss_or_a_pause():
    def after(*choices):
        mat = having("brutal-assault", perception=3).play("strike Bo", attack=[8, 4])
        return mat.play(*choices).figures("strike Bo")

    assert (after(), after("strike Bo"), after("surge")) == ((4, 4, 4), (3, 3, 3), (3, 3, 3))


@covers("cruel-intentions")
def test_cruel_intentions_fails_one_steadfast_check_a_round_unrolled():
    mat = having("cruel-intentions", {"life": 121}).play("strike Bo", attack=[8, 4], damage=hits(1, 4))
    assert (mat.seen(Steadfast), mat.rolls("steadfast")) == ([Steadfast("Bo", False)], [])
    mat.play("strike Bo", "end", attack=hits(1, 3), damage=hits(1, 4), steadfast=hits(2, 5))
    assert mat.bo.steady


@covers("natural-resistance")
def test_natural_resistance_holds_firm_on_one_seven():
    assert having("natural-resistance", life=100, dice={"steadfast": [7, 5, 5, 5, 5]}).aya.steady


@covers("cellular-proliferation")
def test_cellular_proliferation_regrows_life_or_a_limb_and_provokes():
    mat = having("cellular-proliferation", life=150, conditions=("arm-wound",)).play("regenerate", "counter")
    assert (mat.aya.life, mat.aya.ki, len(mat.seen(Attacked))) == (152, 57, 1)
    assert not mat.play("regenerate arm-wound").aya.has("arm-wound")


@covers("nobiru-ude")
def test_nobiru_ude_reaches_ten_yards():
    assert having("nobiru-ude", {"at": (6, 3)}).refusal("strike Bo") is None
    assert having("nobiru-ude", {"at": (7, 3)}).refusal("strike Bo")


@covers("concealed-ki")
def test_concealed_ki_cannot_be_sensed_and_ambushes_better():
    assert Mat({}, {"trait": "concealed-ki"}).refusal("sense Bo")
    mat = Mat({"trait": "concealed-ki"}, ambush="Aya", dice={"sneak": [8, 5]})
    assert mat.aim("strike Bo").undefended == 4 + 3


@covers("unlimited-energy")
def test_unlimited_energy_keeps_coming_back():
    mat = having("unlimited-energy", ki=1, empower=2)
    assert mat.aya.ki == 1 + 4
    assert mat.play("surge", surge=[8, 5]).aya.ki == 5 + 35 + 5
    assert mat.next_round().play("refresh").aya.ki == 45 + 4 + 5


def holding(trait, **changes):
    return having(trait, perception=5, **changes).play("grapple Bo with haste", grapple=hits(1, 40))


@covers("power-absorption")
def test_power_absorption_drains_a_held_foe_and_drinks_a_missed_blast():
    mat = holding("power-absorption", life=150, ki=50, empower=2).play("drain", "drain")
    assert (mat.aya.life, mat.aya.ki, mat.bo.life, mat.bo.ki, mat.bo.fatigue) == (152, 59, 158, 48, 1)
    mat = Mat({}, {"trait": "power-absorption", "ki": 46}).play(
        "blast Bo", attack=hits(0, 4), damage=hits(2, 2)
    )
    assert (mat.bo.ki, mat.bo.life) == (56, 160)


@pytest.mark.parametrize(
    ("trait", "verb"), [("power-absorption", "drain"), ("organic-consumption", "consume")]
)
@pytest.mark.parametrize(("successes", "life"), [(2, 159), (3, 160)])
def test_three_successes_on_defy_resist_being_fed_on(trait, verb, successes, life):
    mat = Mat({"trait": trait, "perception": 5}, {"defy": 4})
    mat.play("grapple Bo with haste", grapple=hits(1, 40))
    assert mat.play(verb, save=hits(successes, 4)).bo.life == life


@covers("organic-consumption")
def test_only_vitae_lift_a_bio_androids_fatigue():
    mat = holding("organic-consumption", fatigue=3).play(*["consume"] * 5, "release", "vitae")
    assert (mat.bo.life, mat.aya.fatigue) == (155, 2)
    assert mat.next_round().play("refresh").aya.fatigue == 3


@covers("war-machine", "built-for-battle", "sealed-body")
def test_the_mechanical_androids():
    mat = having("war-machine", accumulation=1, gear=["senzu-bean"]).next_round()
    assert (mat.aya.influx_left, mat.aya.fatigue) == (4 + 8 * 4, 0)
    assert all(mat.refusal(choice) for choice in ("surge", "power-up", "item senzu-bean"))
    assert having("built-for-battle").aya.influx_left == 22
    assert Mat({"trait": "sealed-body"}, weather=("hurricane",)).aya.defense == 2


def test_every_trait_is_shown_in_play():
    assert covers == {key for key, trait in BOOK[TRAITS].items() if not trait.between_bouts}
