import pytest

from game.fighters.legality import lowest_path, problems, unclaimed
from game.fighters.sheet import Sheet, Technique
from game.rules.library import Library
from game.rules.ruleset import load_ruleset

BOOK = load_ruleset("book")
JAB = Technique(name="Jab", kind="physical")


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"size": 5}, "Earthlings are size 1 to 3, not 5."),
        ({"model": "bio-engineered"}, "Bio-Engineered is no model of Earthling."),
        ({"race": "half-saiyan", "trait": "unyielding"}, "This Half-Saiyan cannot borrow Unyielding."),
        ({"tail_training": 1}, "Tail training needs a tail."),
        ({"attributes": {"power": 6}}, "Power 6 is above the 5 that the Heroic path allows."),
        ({"attributes": {"power": 0}}, "Power is 0, but every attribute starts at 1."),
        ({"race": "saiyan", "skills": {"finesse": 2}}, "Finesse 2 is above the 1 that Stamina 1 allows."),
        (
            {"skills": {"finesse": 2, "flight": 2, "spot": 2}},
            "Spot 2 is above the 1 that Intelligence 1 allows.",
        ),
        ({"power_level": 11}, "Power Level 11 is above the 10 that the Heroic path allows."),
        ({"merits": ("vigor",) * 3}, "Intelligence 1 allows 2 merits, not 3."),
        ({"merits": ("lucky", "lucky")}, "Lucky is taken 2 times, and its limit is 1."),
        (
            {"race": "saiyan", "merits": ("adept",), "skills": {"finesse": 4}},
            "Finesse 4 is above the 3 that Stamina 1 allows.",
        ),
        ({"merits": ("flexible-flanker",)}, "Flexible Flanker needs Dexterity 3."),
        ({"forms": ("super-saiyan",)}, "Super Saiyan is only for Saiyans and Half-Saiyans."),
        ({"forms": ("unlocked-potential",)}, "Unlocked Potential needs Hidden Power first."),
        ({"forms": ("true-form",)}, "True Form is not for sale, and nothing on the sheet unlocks it."),
        (
            {"race": "saiyan", "improvements": {"ozaru": {"fatigue-block": 2}}},
            "Fatigue Block stops at rank 1.",
        ),
        (
            {"techniques": (JAB, Technique(name="Orb", kind="sphere"))},
            "2 techniques need as many dots of Intelligence, not 1.",
        ),
        ({"techniques": (JAB, JAB), "attributes": {"intelligence": 2}}, "2 techniques are called 'jab'."),
        ({"techniques": (Technique(name="Ray", kind="beam"),)}, "In Ray, Energy Beam needs Manipulation 4."),
        ({"soul_points": 11}, "The Soul meter holds 10 points, not 11."),
        (
            {"milestones": ("lower-rate:power",) * 2},
            "Sure Hand is taken 2 times for Power, and its limit is 1.",
        ),
        (
            {"role": "goons", "menace": 16, "squad_life": 50},
            "A goon squad's Menace runs from 3 to 15, not 16.",
        ),
    ],
)
def test_a_broken_rule_is_one_plain_sentence(fields, problem):
    assert problems(Sheet(name="A", **fields), BOOK) == [problem]


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"race": "namekian", "skills": {"listen": 3}},
        {"skills": {"finesse": 2, "flight": 2}},
        {"race": "saiyan", "merits": ("adept:finesse",), "skills": {"finesse": 3}},
        {"race": "saiyan", "merits": ("adept", "adept"), "skills": {"athletics": 2, "finesse": 3, "spot": 2}},
        {"merits": ("greater-attribute",)},
        {"role": "villain", "merits": ("vigor",) * 3},
        {"race": "arcosian", "forms": ("true-form",)},
        {"merits": ("telekinesis",), "attributes": {"intelligence": 3}},
        {"powers": ("from-a-variant-that-is-off",)},
    ],
)
def test_the_books_exceptions_are_no_problem(fields):
    assert problems(Sheet(name="A", **fields), BOOK) == []


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"attributes": {"power": 5}, "power_level": 10}, "heroic"),
        ({"attributes": {"power": 7}, "merits": ("greater-attribute:power",)}, "heroic"),
        ({"attributes": {"power": 7}, "merits": ("greater-attribute",)}, "heroic"),
        ({"attributes": {"power": 7, "wits": 6}, "merits": ("greater-attribute",)}, "paragon"),
        ({"skills": {"finesse": 4}}, "heroic"),
        ({"skills": {"finesse": 6}}, "paragon"),
        ({"power_level": 11}, "paragon"),
        ({"attributes": {"power": 11}}, "legendary"),
        ({"attributes": {"power": 40}}, "legendary"),
    ],
)
def test_the_lowest_path_that_allows_the_dots(fields, path):
    assert lowest_path(Sheet(name="A", **fields), BOOK) == path


@pytest.mark.parametrize("merit", ["greater-attribute", "greater-attribute:power"])
def test_the_path_is_found_while_a_packs_merit_is_only_an_id(merit):
    outline = Library([{"merits": {"big-lungs": {}}}])
    assert lowest_path(Sheet(name="A", attributes={"power": 7}, merits=(merit,)), outline) == "heroic"


def test_what_a_blank_android_has_not_claimed():
    expected = ["a model", "11 attribute dots", "24 skill dots", "a merit", "a technique"]
    assert unclaimed(Sheet(name="A", race="android"), BOOK) == expected
