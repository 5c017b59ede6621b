import pytest

from game.combat.model.setup import Goal
from game.fighters.roster import roster_sheet
from game.play.scenarios import check
from game.storage.scenarios.files import Overrides, parse_scenario
from tests.support.hand_written import problems, step, twins


def stage(top, **rest):
    return parse_scenario(twins(top=top, **rest)).setup.stage


def test_the_defaults():
    scenario = parse_scenario('fighters = [{ roster = "Aya" }, { name = "Bo" }]')
    ground = scenario.setup.stage.ground
    assert (ground.width, ground.height, ground.terrain, scenario.setup.stage.weather) == (
        12,
        8,
        (),
        ("clear",),
    )
    assert (scenario.rules.name, scenario.seed, scenario.players) == ("arena", None, {})
    assert scenario.setup.entrants[0].sheet == roster_sheet("aya", 50, scenario.rules)


def test_other_keys_override_a_file_and_its_path_follows():
    sheet = parse_scenario(twins(aya="attributes = { STR = 7 }")).setup.entrants[0].sheet
    assert (sheet.dots("strength"), sheet.dots("stamina"), sheet.path) == (7, 3, "paragon")


def test_a_squad_written_in_place_may_give_its_life_as_life():
    bout = check('fighters = [{ name = "A" }, { name = "Mob", role = "goons", menace = 6, life = 30 }]')
    assert (bout["Mob"].life, bout["Mob"].max_life) == (30, 30)


@pytest.mark.parametrize("value", ['"Thick Fog"', '["thick_fog"]'])
def test_weather_is_a_name_or_a_list(value):
    assert stage(f"weather = {value}").weather == ("thick-fog",)


def test_the_field_grows_to_hold_a_far_square():
    ground = stage("", bo="at = [20, 3]").ground
    assert (ground.width, ground.height) == (21, 8)


def test_a_map_and_a_table_of_squares_give_the_same_ground():
    drawn = stage('map = """\n. . ^\n. * .\n"""').ground
    assert drawn == stage("field = [3, 2]\nterrain = { rock = [2, 0], forest = [[1, 1]] }").ground
    assert drawn.terrain == (((2, 0), "rock"), ((1, 1), "forest"))


def test_scattered_terrain_follows_the_seed_and_spares_the_fighters():
    text = twins(top='terrain = ["City", "rock"]')
    grounds = [parse_scenario(text, overrides=Overrides(seed=n)).setup.stage.ground for n in (*range(12), 0)]
    assert grounds[0] == grounds[-1] != grounds[1]
    assert all(ground.terrain and not {(0, 0), (1, 0)} & set(dict(ground.terrain)) for ground in grounds)


def test_a_goal_belongs_to_the_protected_fighters_team_or_the_first():
    assert stage('goal.protect = "bo"', bo='team = "Blue"').goal == Goal(team="Blue", protect="Bo")
    assert stage("goal.survive = 3").goal == Goal(team="Aya", survive=3)


def test_teams_that_differ_only_in_spelling_are_one():
    text = twins('[[fighters]]\nname = "Cy"', 'ambush = "Bo"', 'team = "Red Side"', 'team = "red_side"')
    setup = parse_scenario(text).setup
    assert [each.team for each in setup.entrants] == ["Red Side", "Red Side", ""]
    assert setup.stage.ambush == "Red Side"


def test_the_command_line_replaces_the_rules_and_the_seed():
    scenario = parse_scenario(twins(), overrides=Overrides(rules="arena", seed=0))
    assert (scenario.rules.name, scenario.seed) == ("arena", 0)


def test_mistakes_all_over_a_file_are_named_together():
    steps = step(
        "Ayya", "strik Bo", "dice = { atack = [1], soak = [11] }\nexpect = { 'Bo.lfe' = 1, 'Boo.ki' = 2 }"
    )
    assert problems(parse_scenario, twins(steps, 'wether = "gale"')) == [
        "scenario: unknown key 'wether'; did you mean 'weather'?",
        "scenario: steps[1].do: unknown action 'strik'; did you mean 'strike'?",
        "scenario: steps[1].by: unknown fighter 'Ayya'; did you mean 'Aya'?",
        "scenario: steps[1].dice: unknown roll label 'atack'; did you mean 'attack'?",
        "scenario: steps[1].dice.soak[1]: expected a whole number from 1 to 10, not 11",
        "scenario: steps[1].expect: unknown field 'lfe'; did you mean 'life'?",
        "scenario: steps[1].expect: unknown fighter 'Boo'; did you mean 'Bo'?",
    ]


def test_a_bad_fighter_does_not_make_its_name_look_wrong():
    found = problems(parse_scenario, twins(step("Bo", "end"), "moon = 3", bo="size = 9"))
    assert [problem.split(": ")[1] for problem in found] == ["fighters[2].size", "moon"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('title = "x"', "fighters is missing"),
        ("fighters = []", "at least 2 sides"),
        ('fighters = [{ at = [0, 0] }, { name = "B" }]', "needs a name"),
        ('fighters = [{ name = "b" }, { name = "B" }]', "two fighters are named"),
        ("fighters = [" + "{}," * 33 + "]", "the limit is 32"),
        (twins(top="steps = [" + "{}," * 10_001 + "]"), "the limit is 10,000"),
        (twins(bo='roster = "aya"'), "not both"),
        (twins(bo="xp = 10"), "for a roster fighter"),
        (twins(bo="at = [0, 0]"), "two fighters start at"),
        (twins(bo="at = [60, 0]"), "from 0 to 59"),
        (twins(bo="life = 49"), "1 to 48 Life"),
        (twins(bo='player = "vetran"'), "did you mean 'veteran'"),
        (twins(bo='conditions = ["grappled"]'), "play it as a step"),
        (twins(bo='conditions = ["wounded"]'), "set life or ki"),
        (twins(top='variants = ["nonesuch"]'), "unknown variant"),
        (twins(top='map = ". .\\n."'), "same number of squares"),
        (twins(top='map = ". . ?"'), "unknown mark '?'"),
        (twins(top="field = [4, 4]\nterrain.rock = [[9, 9]]"), "off the field"),
        (twins(top="terrain.rock = [[1, 0]]"), "blocked"),
        (twins(top='goal.team = "Aya"'), "needs `survive`"),
        (twins(order=["Aya", "aya"]), "listed twice"),
        (twins(step("Aya", "strik Bo", "refused = true")), "did you mean 'strike'"),
        (twins(step("Aya", "end", "expect.life = 3")), "say whose life"),
        (twins(step("Aya", "end", "expect.Bo.life = true")), "whole number"),
        (twins('[[steps]]\nby = "Aya"\ndo = "end\\u001b"'), "control character"),
        (twins().replace("sparring-partner", "nobody"), "cannot be read"),
        ('fighters = [{ file = "a\\u0000b" }]', "control character"),
    ],
    ids=lambda value: value if len(value) < 25 else "",
)
def test_a_mistake_is_named(text, complaint):
    (problem,) = problems(check, text)
    assert complaint in problem
    assert problem.isprintable()


@pytest.mark.parametrize(("written", "seed"), [("'12'", 12), ("'012'", "012"), ("'cup'", "cup")])
def test_a_seed_in_quotes_is_a_number_if_it_throws_that_numbers_dice(written, seed):
    assert parse_scenario(twins().replace("seed = 1", f"seed = {written}")).seed == seed


def test_a_face_of_0_is_explained():
    text = twins(step("Aya", "strike Bo", "dice.attack = [0, 3]"))
    assert problems(parse_scenario, text) == ["scenario: steps[1].dice.attack[1]: write a die's 0 as 10"]
