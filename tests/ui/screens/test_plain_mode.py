import random

import pytest

from game.storage.saves.game_list import list_saves
from game.ui.model import Space
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.fight import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.text import cells, to_ascii, unstyled
from tests.support.compiled import patches_the_engine
from tests.support.sitting import TOUR, Sitting

NONSENSE = ["xyzzy", "0", "999", "-1", "²", "9" * 5000, "\x1b[2J", "{hero}", "strike with", "? zzzz", "悟空"]


@pytest.mark.parametrize("heading", TOUR)
def test_every_screen_can_be_reached_helped_and_left(heading):
    def script(sitting):
        yield from TOUR[heading]
        assert heading in sitting.heading
        screen = sitting.last
        drawn = [text for row in screen.body(Space(80, 12)) for panel in row for text in panel.lines]
        assert all(to_ascii(unstyled(text)).isascii() for text in drawn)
        yield "?"
        assert "go back, at no cost" in sitting.said
        for _ in range(8):
            yield "leave" if "Paused" in sitting.heading else "back"

    sitting = Sitting(script)
    assert sitting.at(TitleScreen)
    assert sitting.text.isascii()
    assert max(cells(row) for row in sitting.text.splitlines()) < 80


def test_one_key_leads_from_the_title_to_a_fight():
    sitting = Sitting([""])
    assert sitting.at(FightScreen)
    assert sitting.last.session.humans == ["Aya"]


@pytest.mark.parametrize("route", [[], TOUR["The shop"][:-1], [""]], ids=["title", "camp", "fight"])
def test_nonsense_asks_again_and_changes_nothing(route):
    def script(sitting):
        yield from route
        screen, saved = sitting.last, [save.path.read_bytes() for save in list_saves()]
        for typed in NONSENSE:
            yield typed
            assert sitting.last is screen
            assert sitting.said.removesuffix(">").strip()
        assert [save.path.read_bytes() for save in list_saves()] == saved

    assert "\x1b" not in Sitting(script).text


@pytest.mark.parametrize("interruption", [EOFError, KeyboardInterrupt])
def test_an_interrupted_game_is_continued_from_the_title(interruption):
    def script(sitting):
        yield from [*TOUR["Z-Soul"], "stoic"]
        raise interruption

    Sitting(script)
    resumed = Sitting(["continue"])
    assert resumed.at(CampaignScreen)
    assert resumed.last.campaign.hero.sheet.soul == "stoic"


@patches_the_engine
def test_ctrl_c_in_the_middle_of_a_choice_leaves_the_save_before_it(monkeypatch):
    def half_apply(bout):
        bout["Aya"].life = -999
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:

        def script(sitting):
            yield ""
            patch.setattr("game.combat.engine.bout.Bout.run", half_apply)
            yield from sitting.fight()

        Sitting(script)
    assert Sitting(["continue"]).last.bout["Aya"].life > 0


def test_a_question_mark_explains_a_choice_or_a_rule():
    assert "10,000 times" in Sitting(["settings", "? 3"]).said
    assert "Influx (rule" in Sitting(["? influx"]).said


def test_look_repeats_a_screen_that_has_not_changed():
    assert "Quick duel" not in Sitting(["xyzzy"]).said
    assert "Quick duel" in Sitting(["xyzzy", "look"]).said


@pytest.mark.parametrize("seed", range(1, 5))
def test_random_typing_never_crashes(seed, pushovers):
    rng = random.Random(seed)
    seen = set()

    def script(sitting):
        for _ in range(250):
            screen = sitting.last
            seen.add(type(screen))
            labels = [unstyled(each.label) for each in screen.menu().items]
            numbers = [str(number) for number, label in enumerate(labels, 1) if label != "Quit"]
            keys = [each.key for each in screen.shortcuts()]
            on_quit = screen.cursor >= len(numbers)
            yield rng.choice(
                [*numbers * 2, *keys, "back", "?", "xyzzy" if on_quit else "", rng.choice(NONSENSE)]
            )

    Sitting(script, seed=seed)
    assert len(seen) >= 8
