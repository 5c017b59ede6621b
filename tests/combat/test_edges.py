"""The edges of traits, techniques, forms and Willpower, each from its page of the book."""

import pytest

from game.combat.model.events import Hit, KiLost, Steadfast
from tests.support.mat import Mat, hits, technique

ARCOSIAN = {"race": "arcosian"}
APART = {"at": (8, 3)}
SCRATCH = {"attack": hits(1, 2), "damage": hits(1, 4)}


# Cruel Intentions (p.28)


def test_cruel_intentions_follows_from_bleeding():
    mat = Mat(ARCOSIAN | {"techniques": [technique("physical", bleeding=1)]}, {"life": 122})
    mat.play("use Trick Bo", attack=hits(1, 2), damage=hits(0, 4)).play("end", steadfast=[])
    assert (mat.bo.life, mat.seen(Steadfast)) == (119, [Steadfast("Bo", False)])


def test_cruel_intentions_follows_from_an_aura():
    mat = Mat(ARCOSIAN | {"techniques": [technique("aura", damaging=1)]}).play("use Trick", "end")
    assert mat.play("strike Aya", attack=hits(1, 2)).bo.has("cowed")


def test_cruel_intentions_lapses_when_the_victims_next_turn_ends():
    mat = Mat(ARCOSIAN).play("strike Bo", **SCRATCH)
    assert [mat.play("end").bo.has("cowed") for _ in range(2)] == [True, False]


# Brutal Assault (p.28)


def assaulting(*others, **changes):
    mat = Mat(ARCOSIAN | changes, {"soul_points": 2}, *others).play("strike Bo", **SCRATCH)
    mat.bo.hits_taken = 0
    return mat


def has_bonus(mat, target="Bo"):
    return "Brutal Assault" in dict(mat.aim(f"strike {target}").attack_parts)


def test_a_counter_neither_starts_a_brutal_assault_nor_moves_it():
    mat = Mat(ARCOSIAN).play("end").play("retreat", "counter", **SCRATCH)
    assert not has_bonus(mat.play("end"))
    mat = assaulting({"at": (2, 3)}).play("end", "end").play("retreat", "counter", attack=hits(1, 2))
    assert (has_bonus(mat.play("end")), has_bonus(mat, "Cy")) == (True, False)


def test_an_attack_that_a_soul_point_cancels_ends_a_brutal_assault():
    assert not has_bonus(assaulting().play("strike Bo", "soul-point", attack=hits(1, 3), damage=hits(1, 5)))


@pytest.mark.parametrize(("successes", "goes_on"), [(1, True), (0, False)])
def test_a_trip_is_part_of_a_brutal_assault(successes, goes_on):
    assert has_bonus(assaulting().play("trip Bo", attack=hits(successes, 4 + 1))) == goes_on


def test_a_held_attack_is_part_of_a_brutal_assault_and_anything_else_held_ends_it():
    def waiting():
        mat = Mat(ARCOSIAN, {**APART, "accumulation": 1}).play("blast Bo", attack=hits(1, 4))
        return mat.play("hold charge", "end")

    assert "Brutal Assault" in dict(waiting().play("charge", "blast Bo").rolls("attack")[0].parts)
    assert not has_bonus(waiting().play("charge", "surge", "end"))
    assert not has_bonus(waiting().play("end"))


# Raging Hero (p.27)


def raging(*conditions):
    return Mat({"race": "half-saiyan", "life": 40, "conditions": ("raging", *conditions)})


def test_raging_hero_lifts_the_ban_of_being_wounded_and_no_other():
    assert "Raging Hero" in dict(raging().aim("strike Bo").value_parts)
    assert raging().refusal("grapple Bo") is None
    for ban in ("dazed", "blind", "shattered-legs"):
        assert raging(ban).aim("strike Bo").value == 3
        assert raging(ban).refusal("grapple Bo") == "too badly hurt to gain attack modifiers"
    assert raging().play("grapple Bo", grapple=[9] + [5] * 36).aim("strike Bo").value == 3


# Backblast (p.57) and a cancelled beam (p.53)

BACKBLAST = {"techniques": [technique("sphere", backblast=-2)]}


@pytest.mark.parametrize(
    ("third", "life"),
    [
        ({"at": (2, 3)}, 154),
        ({"at": (2, 4)}, 160),
        ({"at": (1, 3)}, 160),
        ({"at": (2, 3), "flight": 1, "airborne": True}, 160),
    ],
)
def test_backblast_reaches_whoever_is_directly_behind(third, life):
    mat = Mat(BACKBLAST, APART, third).play("use Trick Bo", attack=hits(1, 4), damage=hits(2, 3))
    assert (mat.aya.life, mat["Cy"].life) == (160 - 2 * 3, life)


def test_an_auras_backblast_is_for_energy_attacks_only():
    mat = Mat({"techniques": [technique("aura", backblast=-1)]}).play("use Trick")
    assert mat.play("strike Bo", **SCRATCH).aya.life == 160
    assert mat.play("blast Bo", attack=hits(1, 5), damage=hits(1, 3)).aya.life == 158


def test_backblast_comes_with_a_damage_roll_that_is_reflected_or_absorbed():
    mat = Mat(BACKBLAST, APART).play("end", "stance full-defensive", "end")
    mat.play("use Trick Bo", "deflect", deflect=hits(1, 2), damage=hits(1, 2))
    assert mat.aya.life == 160 - 7 - 3
    mat = Mat(BACKBLAST, APART | {"model": "artificial-construct"})
    assert mat.play("use Trick Bo", damage=hits(1, 2)).aya.life == 160 - 3


@pytest.mark.parametrize("kind", ["beam", "explosion"])
def test_an_attack_that_its_target_cancels_spreads_to_nobody(kind):
    mat = Mat({"at": (0, 3), "techniques": [technique(kind)]}, {"soul_points": 2}, {})
    mat.play("use Trick Bo", "soul-point", attack=hits(3, 4), damage=hits(2, 7))
    assert (mat.seen(Hit), mat["Cy"].life) == ([], 160)


# Forms (p.62-65, 78)


@pytest.mark.parametrize(
    ("forms", "gain"),
    [((), 4), (("hidden-power",), 8), (("hidden-power", "unlocked-potential"), 10), (("super-namekian",), 7)],
)
def test_a_power_up_is_a_level_for_a_lasting_form_too(forms, gain):
    mat = Mat({"forms": forms, "accumulation": 1}, APART)
    assert mat.aya.stats.influx + gain == mat.play("power-up").aya.stats.influx


SUPER_SAIYAN = {"race": "saiyan", "forms": ["super-saiyan"]}


def test_a_form_lost_to_bleeding_is_not_sustained():
    mat = Mat(SUPER_SAIYAN | {"life": 12}, {"techniques": [technique("physical", bleeding=1)]})
    mat.play("transform super-saiyan", "end").play("use Trick Aya", attack=hits(1, 1)).play("end")
    assert (mat.aya.life, mat.seen(KiLost)) == (9, [KiLost("Aya", 5 + 4, "falling out")])


def test_a_form_lost_to_vitality_drain_adds_nothing_to_that_attack():
    costly = technique("physical", vitality_drain=-1, drains_of="life")
    mat = Mat(SUPER_SAIYAN | {"life": 14, "techniques": [costly]})
    mat.play("transform super-saiyan").next_round(stress=[9] * 5 + [5] * 2)
    assert "Super Saiyan" in dict(mat.aim("use Trick Bo").attack_parts)
    assert "Super Saiyan" not in dict(mat.play("use Trick Bo").rolls("attack")[0].parts)


# Willpower (p.39)


@pytest.mark.parametrize(("successes", "again"), [(4, True), (5, False)])
def test_five_successes_against_demoralizing_bar_it_for_the_bout(successes, again):
    mat = Mat({}, {"willpower": 3}).play("strike Bo with demoralizing", **SCRATCH).next_round()
    assert not mat.next_round(save=hits(successes, 5)).bo.has("demoralized")
    assert mat.play("strike Bo with demoralizing", **SCRATCH).bo.has("demoralized") == again


@pytest.mark.parametrize(("menace", "composure", "barred"), [(4, 4, False), (5, 5, True), (6, 5, False)])
def test_five_successes_that_resist_a_threat_bar_every_later_one(menace, composure, barred):
    mat = Mat({"threat": 4}, {"willpower": 3}, APART)
    mat.play("threaten Bo", threaten=hits(menace, 6), composure=hits(composure, 5))
    assert (mat.refusal("threaten Bo") is not None) == barred


# Stat Drain (p.40, 58)


def draining(stat, *merits, **changes):
    heave = technique("physical", stat_drain=-1, drains=(stat,))
    return Mat({"merits": merits, "techniques": [heave], **changes})


def test_a_merit_is_lost_with_its_prerequisite_and_comes_back_with_it():
    mat = draining("strength", "martial-prowess").play("use Trick Bo", "strike Bo")
    assert mat.aya.ki == 60 - 4 - 2
    assert mat.next_round().play("strike Bo").aya.ki == 60 - 4 - 2 - 1


def test_a_merit_whose_prerequisite_still_stands_is_kept():
    assert (
        draining("strength", "martial-prowess", strength=6).play("use Trick Bo", "strike Bo").aya.ki
        == 60 - 4 - 1
    )


def test_a_prerequisite_that_is_a_pool_is_lost_too():
    mat = draining("dexterity", "combat-expertise")
    assert "expertise" in mat.aya.profile.permits.granted
    assert "expertise" not in mat.play("use Trick Bo").aya.profile.permits.granted


def test_losing_fortitude_brings_the_threshold_that_it_put_off():
    mat = draining("stamina", "fortitude", stamina=3, life=75)
    assert (mat.aya.life_level, mat.play("use Trick Bo").aya.life_level) == (0, 1)


# Falls, weather and dropped weapons (p.35, 37, 78, 100)


@pytest.mark.parametrize(
    ("flight", "dice", "life"),
    [(1, {"tumble": hits(1, 4)}, 155), (1, {"tumble": hits(2, 4)}, 160), (2, {"tumble": []}, 160)],
)
def test_acrobatics_breaks_ten_yards_of_a_fall(flight, dice, life):
    aloft = {"flight": flight, "airborne": True, "acrobatics": 5}
    mat = Mat(aloft, aloft | {"acrobatics": 2}).play("trip Bo", attack=hits(1, 4), **dice)
    assert (mat.bo.airborne, mat.bo.life) == (False, life)


@pytest.mark.parametrize(
    ("weather", "lost"), [((), 0), (("drizzle",), 1), (("storm",), 3), (("gale", "downpour"), 2)]
)
def test_the_worst_of_the_weather_takes_dice_from_acrobatics(weather, lost):
    mat = Mat({"acrobatics": 4, "dexterity": 4}, weather=weather).play("retreat with feint")
    assert mat.rolls("feint")[0].pool.dice == 8 - lost


def test_weather_that_is_kept_out_costs_no_dice():
    mat = Mat({"acrobatics": 4, "gear": ["explorers-outfit"]}, weather=("storm",)).play("retreat with feint")
    assert mat.rolls("feint")[0].pool.dice == 6


def test_dropping_a_weapon_is_free_and_it_lies_where_it_fell():
    mat = Mat({"gear": ["basic-weapon"]}, APART).play("drop basic-weapon")
    assert (mat.aya.actions_left, mat.aim("strike Bo").value) == (4, 3)
    assert mat.play("move 3,6").refusal("equip basic-weapon") == "it lies on the ground at 3,3"
    assert mat.play("move 3,4", "pick up basic weapon").aim("strike Bo").value == 3 + 2
