"""A game that cannot be saved is never said to be, and is not lost without a word."""

import re
import subprocess
import tempfile
from pathlib import Path

import pytest

from game.play.resume import resume
from game.play.session import Session
from game.storage.saves.game_list import list_saves
from game.ui.screens.bouts import BoutScreen
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.fight import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.unsaved import UnsavedScreen
from tests.support.campaigns import begin
from tests.support.sessions import duel_session, kiclash
from tests.support.sitting import Sitting

DUEL = ("duel", "aya", "tamsin", "--seed", 1)


@pytest.fixture(autouse=True)
def unwritable(home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be", encoding="utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def duel(script):
    return Sitting(script, lambda app: BoutScreen(app, duel_session(Aya="human")))


def test_the_pause_screen_says_so_every_time_until_saving_works(home):
    def script(sitting):
        for _ in range(2):
            yield "menu"
            assert "NOT saved" in sitting.said and "game is saved" not in sitting.text
            yield "resume"
        yield "menu"
        home.unlink()
        yield "try to save again"
        assert "The game is saved" in sitting.said
        yield "quit"
        raise AssertionError("it asked")

    duel(script)
    assert len(list_saves()) == 1


@pytest.mark.parametrize("way", [["quit"], ["quit", "quit"], ["menu", "q"], ["menu", "leave"]])
def test_every_way_out_asks_first_and_can_be_taken_back(way):
    def script(sitting):
        yield from way
        assert sitting.at(UnsavedScreen) and "NOT saved" in sitting.said
        yield ""
        assert "failed again" in sitting.said
        yield "go back"
        yield from ["resume"] * (way[0] == "menu")

    assert duel(script).at(FightScreen)


def test_it_can_be_saved_to_another_place_and_resumed_from_there(tmp_path):
    def script(sitting):
        yield from ["quit", "elsewhere", str(tmp_path / "home" / "no.json")]
        assert "cannot be written" in sitting.said
        yield str(tmp_path / "mine.json")
        assert "mine.json" in sitting.said
        yield ""
        raise AssertionError("it did not quit")

    assert duel(script).stack.rescue() == []
    assert resume(tmp_path / "mine.json").human_to_move


def as_the_shell_reads(command):
    words = command.removeprefix("kiclash resume ")
    return subprocess.check_output(["sh", "-c", f"printf %s {words}"], encoding="utf-8")


@pytest.mark.parametrize(
    "folder", ["long" * 25, "with a few spaces " * 5 + "in it", "Bo’s — saves", '$5 "a" Bo\'s']
)
def test_the_command_that_resumes_a_copy_can_be_pasted(tmp_path, folder):
    path = tmp_path / folder / "mine.json"
    path.parent.mkdir()
    said = duel(["menu", "elsewhere", str(path)]).text.splitlines()
    command = next(each for each in said if each.startswith("kiclash resume "))
    assert as_the_shell_reads(command) == str(path)


def test_a_copy_made_before_the_last_choice_does_not_count(tmp_path):
    script = ["menu", "elsewhere", str(tmp_path / "mine.json"), "resume", "surge", "quit"]
    assert duel(script).at(UnsavedScreen)


def test_a_campaign_asks_only_when_it_is_itself_left(pushovers):
    def script(sitting):
        yield from ["", "fight"]
        yield from sitting.fight()
        assert "Victory" in sitting.heading
        yield "quit"

    sitting = Sitting(script, lambda app: CampaignScreen(app, Session.of_campaign(begin("arena"))))
    assert sitting.at(UnsavedScreen)


def test_it_can_be_given_up():
    sitting = Sitting(["bracket", "make the draw", "back", "leave without saving", "back"])
    assert "NOT saved" in sitting.text and sitting.at(TitleScreen) and sitting.stack.rescue() == []


def test_when_the_input_ends_it_is_put_in_a_temporary_file():
    said = kiclash(*DUEL, typed="surge\n").stderr
    assert resume(Path(as_the_shell_reads(re.search("kiclash resume .*", said)[0]))).recorder.moves


def test_if_that_fails_too_the_loss_is_told(home, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert "NOT saved" in kiclash(*DUEL, typed="surge\n").stderr


def test_a_bracket_that_is_not_saved_does_not_offer_to_be_resumed():
    assert "carries on" not in kiclash("bracket", "Bo", "Cy", "--as", "Bo", "--seed", 1).stdout
