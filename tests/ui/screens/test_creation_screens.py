import pytest

from game.campaign.start import roster_hero
from game.fighters.builder import Build
from game.fighters.innate import resting_profile
from game.fighters.legality import problems, unclaimed
from game.fighters.sheet import Sheet, Technique
from game.fighters.xp_worth import bonus_xp_of
from game.rules.ruleset import load_ruleset
from game.storage.fighters import write_fighter
from game.ui.dialogs import Picker
from game.ui.screens.creation import Commission, FinishScreen, StepsScreen
from game.ui.screens.heroes import sheet_of
from game.ui.screens.workshop import WorkshopScreen
from tests.support.campaigns import ATHLETE
from tests.support.sitting import Sitting

RULES = load_ruleset()
ORDER = ["tournament", "build me a"]
STANDARD_XP = 50 + 10


def hero_after(sitting):
    yield "begin"
    while not hasattr(sitting.last, "campaign"):
        yield ""


@pytest.mark.parametrize(
    ("typed", "race", "style"),
    [
        ("Build me a Namekian sniper", "namekian", "sniper"),
        ("tank, half saiyan", "half-saiyan", "tank"),
        ("HUMAN GRAPPLER!", "earthling", "grappler"),
    ],
)
def test_an_order_is_read_as_people_type_it(typed, race, style):
    sheet = Sitting([*ORDER, typed]).last.purse.sheet
    assert (sheet.race, sheet.style) == (race, style)


def test_a_misspelt_order_names_the_nearest_word():
    assert "did you mean 'sniper'" in Sitting([*ORDER, "namekian snipper"]).said


def test_a_built_hero_is_edited_and_enters_the_campaign():
    def script(sitting):
        yield from [*ORDER, "namekian sniper", "name", "悟空"]
        bench = sitting.last.purse
        built, xp = bench.sheet, bench.xp
        yield from ["take something back", "1", "done"]
        assert bench.xp > xp
        yield "undo"
        assert (bench.sheet, bench.xp) == (built, xp)
        yield from ["take something back", "1", "done", "spend my xp for me", "ready"]
        yield from hero_after(sitting)

    hero = Sitting(script).last.campaign.hero
    assert hero.name == "悟空"
    assert bonus_xp_of(hero.sheet, RULES) + hero.xp <= STANDARD_XP + 10


def test_taking_back_and_buying_again_gains_no_xp():
    def script(sitting):
        yield from ["take something back", "strength"]
        # The fifth dot is past what is free, and cost 12 + 4 XP (p.17).
        assert sitting.last.purse.xp == 16
        yield from ["done", "attributes", "strength"]

    strong = Build(Sheet(name="Bo", race="arcosian", attributes={"strength": 5}), 0, 0)
    bench = Sitting(script, lambda app: FinishScreen(Commission(RULES, 0), print, strong)).last.purse
    assert (bench.sheet, bench.xp) == (strong.sheet, 0)


@pytest.mark.parametrize("race", ["earthling", "saiyan", "half-saiyan", "arcosian", "namekian", "android"])
def test_enter_alone_walks_the_steps_to_a_legal_fighter(race):
    def script(sitting):
        yield from ["tournament", "step by step", "Bo", race]
        while sitting.at((StepsScreen, Picker)):
            yield ""
        assert sitting.at(WorkshopScreen)
        yield from ["name it", "Bo's Best", "done", ""]

    sitting = Sitting(script)
    sheet = sitting.last.purse.sheet
    assert sitting.at(FinishScreen)
    assert sheet.techniques[0].name == "Bo's Best"
    assert (sheet.race, problems(sheet, RULES)) == (race, [])
    assert not [what for what in unclaimed(sheet, RULES) if "skill" not in what]


def test_each_step_shows_the_figures_and_can_be_undone():
    def script(sitting):
        yield from ["tournament", "step by step", "Bo", "arcosian", "size 3", "protection"]
        before = sitting.last.draft
        yield "constitution"
        assert "Life " in sitting.said
        assert sitting.last.draft.sheet.dots("constitution") == 2
        yield "undo"
        assert sitting.last.draft is before
        yield from ["back"] * 4

    assert "Step by step" in Sitting(script).heading


def test_the_workshop_says_when_influx_cannot_fire_a_design():
    def script(sitting):
        yield from [*ORDER, "earthling tank", "techniques", "1"]
        assert sitting.at(WorkshopScreen)
        assert "You can fire it" in sitting.said
        yield "advantages"
        for _ in range(25):
            yield "1"

    assert "You cannot fire it yet: it needs" in " ".join(Sitting(script).text.split())


def test_a_fighter_file_enters_a_campaign_only_if_it_is_legal(tmp_path):
    write_fighter(ATHLETE, tmp_path / "bo.toml")
    write_fighter(Sheet(name="Cheat", attributes={"strength": 40}), tmp_path / "cheat.toml")

    def script(sitting):
        yield from ["tournament", "from a file", "missing.toml"]
        assert "missing.toml" in sitting.said.casefold()
        yield "a\0b"
        assert "control characters" in sitting.said
        yield "cheat.toml"
        assert "breaks the creation rules" in sitting.said
        yield "'bo.toml'"
        yield from hero_after(sitting)

    assert Sitting(script).last.campaign.hero.name == "Bo"


def test_an_export_replaces_a_file_only_when_asked(tmp_path):
    (path := tmp_path / "mine.toml").write_text("precious")
    Sitting([*ORDER, "saiyan", "export", "mine.toml", ""])
    assert path.read_text() == "precious"
    Sitting([*ORDER, "saiyan", "export", "mine.toml", "y"])
    assert 'race = "saiyan"' in path.read_text()


def test_the_hero_on_show_is_the_hero_that_you_get():
    shown = Sitting(["tournament"], rules="saga").last
    given = Sitting(["tournament", "aya", "begin", "continue"], rules="saga").last.campaign.hero.sheet
    sheet = sheet_of("aya", shown.terms)
    assert (sheet.attributes, sheet.skills) == (given.attributes, given.skills)


def test_the_card_shows_the_life_that_the_hero_will_fight_with():
    sitting = Sitting(["tournament", "aya"], rules="saga")
    sheet = roster_hero("aya", sitting.last.terms, sitting.app.rules).sheet
    book = resting_profile(sheet, sitting.app.rules).stats.life
    assert f"Life {book + 195} " in sitting.said


def test_five_choices_make_a_legal_hero_with_no_form_yet():
    typed = ["tournament", "make my own", "race", "namekian", "style", "sniper", "signature", "beam"]
    sitting = Sitting([*typed, "its name", "Long Goodbye", "your name", "Bo", "ready"], rules="saga")
    sheet = sitting.last.chosen.sheet
    assert (sheet.name, sheet.race, sheet.style) == ("Bo", "namekian", "sniper")
    assert (sheet.techniques[0].name, sheet.techniques[0].kind) == ("Long Goodbye", "beam")
    assert not problems(sheet, sitting.app.rules) and "great-namekian" not in sheet.forms


@pytest.mark.parametrize("picks", [[], ["saiyan"], ["android", "", "", "", "", "", ""]])
def test_finish_for_me_works_from_any_step_and_says_what_it_bought(picks):
    sitting = Sitting(["tournament", "step by step", "Bo", *picks, "finish"])
    purse = sitting.last.purse
    assert not problems(purse.sheet, RULES) and purse.sheet.techniques and purse.xp < 12
    assert "Bought " in sitting.said


def test_spending_for_me_leaves_a_hand_made_technique_alone():
    mine = Technique(name="Mine", kind="physical")
    build = Build(Sheet(name="Bo", style="brawler", techniques=(mine,), power_level=3), 200, 0)
    screen = Sitting(["spend my xp"], lambda app: FinishScreen(Commission(RULES, 200), print, build)).last
    assert screen.purse.sheet.techniques[0] == mine and screen.purse.xp < 100


def test_a_half_made_hero_is_there_after_quitting_and_gone_once_it_has_begun():
    Sitting(["tournament", "step by step", "Bo", "arcosian", "size 3", "protection"])
    again = Sitting(["tournament", "carry on"]).last
    assert [key for _, key in again.draft.made[-3:]] == ["arcosian", "3", "protection"]
    made = Sitting(["tournament", "carry on", "finish"]).last.purse.sheet
    assert Sitting(["tournament", "carry on", "ready"]).last.chosen.sheet == made
    Sitting(["tournament", "build me a", "android", "name", "Other", "ready"])
    Sitting(["tournament", "carry on making bo", "ready", "begin"])
    assert "Carry on" not in Sitting(["tournament"]).said


def test_the_adepts_share_one_row():
    build = Build(Sheet(name="Bo", attributes={"intelligence": 3}), 50, 0)
    shelf = Sitting(["merits"], lambda app: FinishScreen(Commission(RULES, 50), print, build))
    assert shelf.said.count("Adept") == 1
