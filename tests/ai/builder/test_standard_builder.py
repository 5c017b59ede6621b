import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fighters.advancement import buy
from game.fighters.builder import STYLES, Recipe, load_builder
from game.fighters.creation import STARTING_ZENI
from game.fighters.innate import resting_profile
from game.fighters.legality import problems, unclaimed
from game.fighters.sheet import Sheet
from game.fighters.tables import FORMS, GEAR, RACES
from game.fighters.techniques import KINDS
from game.fighters.workshop import firing
from game.fighters.xp_worth import bonus_xp_of
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.limits import ENTRANTS, NAME_LENGTH
from game.rules.ruleset import load_ruleset

BOOK, ARENA = load_ruleset("book"), load_ruleset("arena")
BUILDER = load_builder()

recipes = st.builds(
    Recipe,
    race=st.sampled_from(list(BOOK[RACES])),
    style=st.sampled_from(list(BOOK[STYLES])),
    role=st.sampled_from(["hero", "hero", "henchman", "villain"]),
    max_level=st.sampled_from([0, 0, 2]),
)
seeds = st.integers(0, 10**6)
seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def assert_sound(sheet, rules):
    stats = resting_profile(sheet, rules).stats
    assert problems(sheet, rules) == []
    assert sheet.techniques
    assert [
        firing(technique, stats, rules).obstacle
        for technique in sheet.techniques
        if firing(technique, stats, rules).obstacle
    ] == []


def spent(sheet, xp, rules, seed=0, **options):
    for purchase in BUILDER.spend(sheet, xp, rules, SeededDice(seed), **options):
        sheet, xp = buy(purchase, sheet, rules, xp)
    return sheet, xp


@seeded
@given(recipes, st.integers(0, 300), st.sampled_from([BOOK, ARENA]), seeds)
def test_every_build_is_legal_paid_for_and_can_fire_its_techniques(recipe, xp, rules, seed):
    sheet, left, zeni = BUILDER.build(recipe, xp, rules, SeededDice(seed))
    assert_sound(sheet, rules)
    assert unclaimed(sheet, rules) == []
    assert (sheet.race, sheet.style, sheet.role) == (recipe.race, recipe.style, recipe.role)
    assert sheet.power_level <= (recipe.max_level or 20)
    assert 0 <= left < 15
    assert bonus_xp_of(sheet, rules) <= max(0, xp - left)
    assert 0 <= zeni == STARTING_ZENI - sum(rules[GEAR][key].zeni for key in sheet.gear)


@settings(seeded, max_examples=20)
@given(recipes, seeds)
def test_advice_through_a_tournament_can_always_be_bought(recipe, seed):
    sheet, xp, _ = BUILDER.build(recipe, 50, ARENA, SeededDice(seed), expected=150)
    for path, expected in (("paragon", 100), ("legendary", 50), ("legendary", 0)):
        sheet = evolve(sheet, path=path, soul_points=10)
        sheet, xp = spent(sheet, xp + 50, ARENA, seed, expected=expected, max_level=recipe.max_level)
        assert_sound(sheet, ARENA)
    assert xp < 15
    assert sheet.milestones
    assert sheet.power_level <= (recipe.max_level or 20)


def test_the_same_dice_build_the_same_fighter_and_other_dice_another():
    first, again, other = (BUILDER.build(Recipe(), 80, ARENA, SeededDice(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_between_them_the_builds_use_the_whole_book():
    sheets = [BUILDER.build(Recipe(), 100 + 3 * seed, ARENA, SeededDice(seed)).sheet for seed in range(150)]
    assert {technique.kind for sheet in sheets for technique in sheet.techniques} == set(ARENA[KINDS])
    assert len({form for sheet in sheets for form in sheet.forms}) >= 4
    assert len({merit for sheet in sheets for merit in sheet.merits}) >= 12
    assert {ARENA[GEAR][key].kind for sheet in sheets for key in sheet.gear} >= {
        "weapon",
        "armor",
        "weighted",
    }
    assert any(sheet.improvements for sheet in sheets)
    assert any(sheet.dots("flight") for sheet in sheets)


@pytest.mark.parametrize(
    ("style", "strong", "weak"), [("brawler", "physical", "energy"), ("sniper", "energy", "physical")]
)
def test_a_style_shows_in_the_figures(style, strong, weak):
    stats = resting_profile(BUILDER.build(Recipe(style=style), 100, ARENA, SeededDice(3)).sheet, ARENA).stats
    assert stats[f"{strong}_attack"] > stats[f"{weak}_attack"]


@pytest.mark.parametrize(
    "key", [key for key, form in BOOK[FORMS].items() if form.xp and not form.storyteller]
)
def test_a_recipe_gets_the_form_that_it_names(key):
    form = BOOK[FORMS][key]
    recipe = Recipe(race=next(iter(form.races), ""), merits=("vigor",), forms=(*form.after, key))
    assert key in BUILDER.build(recipe, 400, BOOK, SeededDice(1)).sheet.forms


def test_it_saves_for_a_form_only_if_more_xp_is_coming():
    wonder = {"name": "Wonder", "kind": "lasting", "xp": 60, "modifiers": {"damage_value": 20}}
    sheet = BUILDER.build(Recipe(), 50, BOOK, SeededDice(1)).sheet
    rules = load_ruleset("book", packs=[{"forms": {"wonder": wonder}}])
    assert spent(sheet, 40, rules, expected=50)[1] == 40
    assert spent(sheet, 40, rules)[1] < 15
    assert "wonder" in spent(sheet, 90, rules)[0].forms


def test_it_buys_a_variants_powers():
    rules = load_ruleset("book", packs=[{"powers": {"flare": {"name": "Flare", "xp": 10, "ranks": 2}}}])
    assert any(BUILDER.build(Recipe(), 150, rules, SeededDice(seed)).sheet.powers for seed in range(5))


def test_a_fighter_made_by_hand_is_advised_in_the_style_of_its_dots():
    dots = {"power": 3, "precision": 4, "manipulation": 3}
    sheet, _ = spent(Sheet(name="Own", attributes=dots, skills={"accuracy": 3}), 150, ARENA)
    assert sheet.dots("finesse") == 0
    assert ARENA[KINDS][sheet.techniques[0].kind].family == "energy"


def test_the_largest_draw_gets_different_names():
    names = BUILDER.names(ENTRANTS, SeededDice(1), taken=["ARA", "Belo"])
    assert len({name.casefold() for name in names} - {"ara", "belo"}) == ENTRANTS
    assert max(map(len, names)) <= NAME_LENGTH


def test_an_unknown_style_names_the_nearest():
    with pytest.raises(UserError, match="did you mean 'sniper'"):
        BUILDER.build(Recipe(style="snipper"), 50, ARENA, SeededDice(1))
