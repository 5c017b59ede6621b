import subprocess
import sys

import pytest

from game.rules.ruleset import load_ruleset
from game.storage.saves.game_list import list_saves
from game.storage.saves.settings import load_settings
from game.storage.scenarios.files import built_in_scenarios, read_scenario
from game.ui.app import App
from game.ui.screens.brackets import BracketScreen
from game.ui.screens.fight import FightScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.scenarios import ScenariosScreen
from game.ui.screens.title_routes import ROUTES
from tests.support.sitting import TOUR, Sitting

RULES = TOUR["Rules for new games"]


def test_a_duel_leads_to_its_result_a_rematch_and_the_replays():
    def script(sitting):
        yield from ["duel", "foe", "tamsin", "foe played by", "foe played by", "fight"]
        assert sitting.last.session.players == {"Aya": "human", "Tamsin Reed": "random"}
        yield from sitting.fight()
        assert sitting.at(ResultScreen)
        assert "The figures" in sitting.said
        yield "rematch"
        assert sitting.at(FightScreen)
        yield from ["back", "leave", "replays", "1"]

    assert Sitting(script).at(ReplayScreen)


def test_a_quick_bracket_is_fought_left_and_resumed(pushovers):
    def script(sitting):
        yield from ["bracket", "entrants", "Ann, Aya, 悟空, Dee", "make the draw", "fight"]
        yield from sitting.fight()

    Sitting(script)

    def resumed(sitting):
        yield from ["continue", "fight"]
        yield from sitting.fight()
        yield "continue"

    sitting = Sitting(resumed)
    assert sitting.at(BracketScreen)
    assert sitting.last.draw.entrants == ("Ann", "Aya", "悟空", "Dee")
    assert sitting.last.draw.champion == "Aya"
    assert not list_saves()


def test_a_quick_bracket_can_be_left_to_the_ai_and_watched(pushovers):
    route = ["bracket", "entrants", "5", "fight in it", "format", "make the draw"]
    assert len(Sitting(route).last.draw.eliminated) == 4
    assert Sitting([*route, "watch", "1"]).at(ReplayScreen)


@pytest.mark.parametrize("typed", ["1", "1025", "Ann, ann"])
def test_a_field_that_cannot_be_drawn_is_refused(typed):
    assert "Entrants" in Sitting(["bracket", "entrants", typed]).heading


def test_a_lesson_tells_its_story_coaches_and_moves_on_to_the_next(pushovers):
    def script(sitting):
        yield from ["tutorial", "", "begin"]
        yield from sitting.fight()
        yield "done"

    sitting = Sitting(script)
    assert sitting.at(ScenariosScreen)
    assert sitting.last.cursor == 1


def test_a_scenario_with_no_human_is_told_with_its_notes_and_can_be_watched():
    (listing,) = [each for each in built_in_scenarios() if each.id == "one-exchange"]
    note = next(step.note for step in read_scenario(listing.path).steps if step.note)
    assert " ".join(note.split()[:6]) in Sitting(["tutorial", "one-exchange"]).said
    assert Sitting(["tutorial", "one-exchange", "watch it"]).at(ReplayScreen)


def test_the_title_does_not_load_the_engine():
    code = "import sys, game.cli.launch, game.ui.screens.title; sys.exit('game.combat' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_house_rules_are_switched_one_at_a_time():
    rules = Sitting([*RULES, "ring stamina"]).app.rules
    assert (rules.name, rules.dials.duel_life) == ("custom", 0)
    assert set(load_ruleset("arena").house_rules) - set(rules.house_rules) == {"ring-stamina"}
    assert Sitting([*RULES, "ring stamina", "ring stamina"]).app.rules.name == "arena"
    assert not Sitting([*RULES, "book"]).app.rules.house_rules


def test_variants_that_replace_the_same_rule_say_so():
    sitting = Sitting([*RULES, "beam battles", "martial styles"])
    assert sitting.app.rules.variants == ("beam-battles",)
    assert "also replaces deflection" in sitting.said


def test_each_difficulty_shows_the_xp_that_the_book_grants():
    said = Sitting(["tournament", "aya", "difficulty"]).said
    assert all(row in said for row in ("Easy +70", "Moderate +65", "Standard +60", "Hard +50"))


def test_settings_last_from_one_sitting_to_the_next():
    Sitting(["settings", "ascii only", "animation", "four zeroes", "standing orders", "1"])
    settings = load_settings()
    assert (settings.ascii, settings.animation, settings.four_zeroes) == (True, False, True)
    assert len(settings.orders) == 1


def test_an_unreadable_save_is_listed_explained_and_can_be_deleted(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "torn.json").write_text('{"format": 1, "ki')

    def script(sitting):
        assert "Continue" not in sitting.text
        yield "saves"
        assert "torn (no: unreadable)" in sitting.said
        yield from ["delete", "1", ""]
        assert list_saves()
        yield from ["1", "y"]

    assert "No saves yet" in Sitting(script).said


def test_the_cast_opens_on_fighters_and_lists_a_squad_at_the_menace_on_its_sheet():
    cast = ROUTES["roster"](App(load_ruleset("saga")))
    first, *_, squad = cast.menu().items
    assert first.label == "Aya"
    assert squad.columns == [f"Goon squad, Menace {squad.act().sheet.menace}"]
    assert squad.act().sheet.menace > cast.cast[-1].menace
