"""Derived figures, against the book's examples and sample sheets."""

import pytest
from attrs import evolve

from game.fighters.forms import mastery_of
from game.fighters.innate import known_forms, resting_profile, traits_of
from game.fighters.sheet import Sheet, path_for
from game.fighters.tables import RACES
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")


def stats(sheet, *keys):
    profile = resting_profile(sheet, BOOK)
    return tuple(profile.stats[key] for key in keys)


def test_rohans_sheet():
    dots = {"strength": 3, "dexterity": 2, "power": 2, "precision": 3, "constitution": 2, "reflex": 3}
    dots |= {"manipulation": 2, "stamina": 2, "endurance": 2}
    rohan = Sheet(name="Rohan", power_level=3, attributes=dots, skills={"finesse": 2, "accuracy": 2})
    assert stats(rohan, "speed", "influx", "life", "devastated", "ki") == (5, 16, 32, 8, 24)
    assert stats(rohan, "physical_attack", "physical_damage", "physical_value") == (4, 3, 3)
    assert stats(rohan, "energy_attack", "energy_damage", "energy_value") == (5, 2, 5)


def test_garretts_sheet():
    dots = {"strength": 3, "dexterity": 2, "power": 2, "precision": 2, "constitution": 2, "reflex": 3}
    dots |= {"manipulation": 3, "stamina": 3, "endurance": 3, "wits": 2}
    garrett = Sheet(
        name="Garrett",
        race="saiyan",
        size=4,
        power_level=4,
        attributes=dots,
        skills={"accuracy": 2},
        merits=("fortitude",),
    )
    assert stats(garrett, "influx", "life", "devastated", "ki", "initiative", "defense") == (
        20,
        48,
        22,
        30,
        4,
        3,
    )
    assert stats(garrett, "physical_damage", "energy_attack", "energy_damage", "energy_value") == (3, 4, 2, 5)


def test_influx_runs_from_8_to_44():
    assert [stats(Sheet(name="A", power_level=level), "influx")[0] for level in range(1, 11)] == list(
        range(8, 45, 4)
    )


@pytest.mark.parametrize(
    ("fields", "figures"),
    [
        ({"role": "henchman"}, (24, 20, 8)),
        ({"role": "villain"}, (30, 24, 16)),
        ({"role": "villain", "power_level": 2}, (30, 24, 24)),
        ({"race": "android", "model": "artificial-construct", "power_level": 2}, (16, 12, 20)),
        ({"race": "android", "model": "cybernetic-organism", "power_level": 2}, (16, 12, 14)),
        ({"merits": ("vitality", "vitality", "vigor")}, (24, 16, 8)),
        ({"withered": 5}, (11, 7, 8)),
    ],
)
def test_life_ki_and_influx(fields, figures):
    assert stats(Sheet(name="A", **fields), "life", "ki", "influx") == figures


@pytest.mark.parametrize(
    ("size", "figures"),
    [
        (1, (4, 6, 7, 2, 2)),
        (2, (3, 6, 7, 2, 3)),
        (3, (3, 4, 5, 3, 3)),
        (4, (2, 3, 4, 4, 4)),
        (5, (1, 3, 4, 5, 5)),
    ],
)
def test_sizes_as_on_page_18(size, figures):
    sheet = Sheet(name="A", size=size, attributes={"reflex": 2, "dexterity": 3})
    assert stats(sheet, "defense", "initiative", "speed", "physical_attack", "physical_value") == figures


def test_actions_are_perception_and_the_lower_of_wits_and_intelligence():
    assert stats(Sheet(name="A", attributes={"perception": 3, "wits": 4, "intelligence": 2}), "actions") == (
        5,
    )


def test_hidden_power_grows_with_each_level_after_its_purchase():
    sheet = Sheet(
        name="A", forms=("hidden-power",), awakened={"hidden-power": 2}, power_level=4, focus="energy"
    )
    assert stats(sheet, "influx", "energy_value", "physical_value") == (20 + 3 * 4, 7, 3)
    assert known_forms(sheet, BOOK) == ["mythical-hero"]


def test_unlocked_potential_raises_mythical_hero_to_four_and_three_dice():
    sheet = Sheet(name="A", forms=("hidden-power", "unlocked-potential"))
    assert mastery_of("mythical-hero", sheet, BOOK).effect.modifiers == {"attack": 4, "damage_pool": 3}


def test_improvements_touch_one_stage_only():
    sheet = Sheet(name="A", race="saiyan", power_level=2, forms=("super-saiyan", "super-saiyan-2"))
    ranks = {
        "transform-reduction": 2,
        "sustain-de-cost": 1,
        "stress-relaxation": 3,
        "speedy-transformation": 2,
    }
    sheet = evolve(sheet, improvements={"super-saiyan-2": ranks})
    first, second = (mastery_of(key, sheet, BOOK) for key in sheet.forms)
    assert (first.ki, first.sustain, first.stress, first.actions) == (7, 6, 5, 0)
    assert (second.ki, second.sustain, second.stress, second.actions) == (8, 7, 5, 5)


def test_the_path_follows_the_xp():
    assert [path_for(xp) for xp in (99, 100, 149, 150)] == ["heroic", "paragon", "paragon", "legendary"]


@pytest.mark.parametrize(
    ("race", "sizes", "attribute", "skills", "free_skills"),
    [
        ("earthling", (1, 3), "", {}, 2),
        ("saiyan", (2, 4), "strength endurance", {"threat": 1, "athletics": 1}, 0),
        ("half-saiyan", (2, 4), "precision intelligence", {}, 2),
        ("arcosian", (2, 5), "dexterity constitution", {"defy": 1, "accumulation": 1}, 0),
        ("namekian", (2, 5), "perception stamina", {"listen": 2, "survival": 1}, 0),
        ("android", (1, 5), "reflex manipulation", {"accumulation": 1, "empower": 1}, 0),
    ],
)
def test_each_races_stat_block_is_as_printed(race, sizes, attribute, skills, free_skills):
    row = BOOK[RACES][race]
    assert row.sizes == tuple(range(sizes[0], sizes[1] + 1))
    assert (" ".join(row.attribute), row.skills, row.free_skills) == (attribute, skills, free_skills)


@pytest.mark.parametrize(
    ("model", "traits"),
    [
        ("artificial-construct", {"Power Absorption", "Concealed Ki", "War Machine"}),
        ("cybernetic-organism", {"Unlimited Energy", "Concealed Ki", "Built for Battle"}),
        ("bio-engineered", {"Organic Consumption", "Synthetic Soul"}),
    ],
)
def test_each_type_of_android_has_its_printed_traits(model, traits):
    sheet = Sheet(name="Unit", race="android", model=model)
    assert {trait.name for trait in traits_of(sheet, BOOK) if trait.id != "sealed-body"} == traits
