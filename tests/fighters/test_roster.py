import pytest

from game.fighters.legality import problems
from game.fighters.roster import MOMENTS, ROSTER, character_named, characters, roster_sheet, starters
from game.fighters.sheet import Sheet
from game.fighters.tables import MODELS, RACES
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset

ARENA = load_ruleset("arena")


def test_the_cast_fills_a_draw_from_every_race_and_model():
    heroes = characters(ARENA, "hero")
    assert len(heroes) >= 16
    assert {hero.race for hero in heroes} == set(load_ruleset("book")[RACES])
    assert {hero.model for hero in heroes} >= set(ARENA[MODELS])
    assert len(characters(ARENA, "villain")) >= 4 <= len(characters(ARENA, "goons"))
    assert len(starters(ARENA)) >= 3


@pytest.mark.parametrize("key", [each.id for each in characters(ARENA)])
def test_each_character_is_legal_and_has_something_to_say(key):
    character = ARENA[ROSTER][key]
    assert character_named(character.name, ARENA) is character
    moments = set(MOMENTS) - ({"technique", "transform"} if character.is_squad else set())
    assert {moment for moment, lines in character.lines.items() if len(lines) > 1} == moments
    for xp in (0, 50, 200):
        sheet = roster_sheet(key, xp, ARENA)
        assert problems(sheet, ARENA) == []
        assert (sheet.name, sheet.race, sheet.role) == (character.name, character.race, character.role)
    assert [(each.name, each.kind) for each in sheet.techniques[:1]] == [
        (each.name, each.kind) for each in character.techniques[:1]
    ]
    assert sheet == roster_sheet(key, 200, ARENA)


def test_a_villains_power_level_can_be_capped():
    assert roster_sheet("auditor", 1500, ARENA).power_level > 2
    assert roster_sheet("auditor", 1500, ARENA, max_level=2).power_level == 2


def test_a_pack_adds_a_recipe_or_a_complete_fighter():
    rows = {"ona": {"name": "Ona", "race": "namekian"}, "bo": {"name": "Bo", "attributes": {"power": 7}}}
    rules = load_ruleset("book", packs=[{"roster": rows}])
    assert roster_sheet("ona", 50, rules).techniques
    assert roster_sheet("bo", 50, rules) == Sheet(name="Bo", path="paragon", attributes={"power": 7})


def test_an_unknown_id_names_the_nearest():
    with pytest.raises(UserError, match="did you mean 'old-moss'"):
        roster_sheet("oldmoss", 50, ARENA)


@pytest.mark.parametrize("key", [each.id for each in characters(ARENA, "hero")])
def test_each_hero_is_legal_under_saga_too(key):
    saga = load_ruleset("saga")
    assert problems(roster_sheet(key, 60, saga), saga) == []
