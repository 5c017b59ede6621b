"""The builder takes an option that hurts its user where it pays, and only there."""

import pytest

from game.fighters.advancement import buy
from game.fighters.builder import Recipe, load_builder
from game.fighters.legality import problems
from game.fighters.sheet import Sheet, Technique
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset

ARENA, SAGA = load_ruleset("arena"), load_ruleset("saga")
BUILDER = load_builder()


def takers(option, recipe, rules):
    """Of 60 builds, each with the place of its technique that has the option."""
    sheets = [BUILDER.build(recipe, 50 + 3 * seed, rules, SeededDice(seed)).sheet for seed in range(40, 100)]
    found = [
        (sheet, place)
        for sheet in sheets
        for place, technique in enumerate(sheet.techniques)
        if option in technique.disadvantages
    ]
    assert [problem for sheet, _ in found for problem in problems(sheet, rules)] == []
    return found


@pytest.mark.parametrize(("milestones", "boosts"), [((), 0), (("lower-rate:constitution",), 3)])
def test_stat_boosting_is_for_one_whose_fortitude_seldom_fails(milestones, boosts):
    sheet = Sheet(
        name="Own",
        path="legendary",
        style="brawler",
        attributes={"constitution": 9, "stamina": 8, "endurance": 8, "manipulation": 6, "strength": 5},
        skills={"willpower": 9},
        milestones=milestones,
        techniques=(Technique(name="Glow", kind="aura"),),
    )
    xp = 300
    for purchase in BUILDER.spend(sheet, xp, ARENA, SeededDice(1)):
        sheet, xp = buy(purchase, sheet, ARENA, xp)
    assert len(sheet.techniques[0].boosts) == boosts


def test_a_few_take_stat_drain_on_what_they_will_not_miss():
    found = takers("stat-drain", Recipe(), SAGA)
    assert 0 < len(found) < 15
    assert {stat for sheet, at in found for stat in sheet.techniques[at].drains} <= {"stamina", "endurance"}


def test_self_destruct_is_a_spare_technique_for_one_with_allies():
    found = takers("self-destruct", Recipe(has_allies=True), ARENA)
    assert found and all(place for _, place in found)
    assert takers("self-destruct", Recipe(), ARENA) == []
