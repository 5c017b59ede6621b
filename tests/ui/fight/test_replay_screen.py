from threading import Event

import pytest
from attrs import evolve

from game.play.scenarios import check
from game.ui.screens.fight import FightScreen
from game.ui.screens.replay import ReplayScreen
from tests.support.ringside import session_of
from tests.support.sitting import Sitting
from tests.support.terminal import Terminal


@pytest.fixture(scope="module")
def replay():
    session = session_of(humans=0, round_limit=3)
    session.run()
    return session.replay()


@pytest.fixture
def terminal(replay):
    with Terminal(lambda app: ReplayScreen(app, replay)) as opened:
        yield opened


def test_stepping_back_restores_the_picture(terminal):
    terminal.press("right", "right")
    before = terminal.text
    terminal.press("right")
    assert terminal.text != before
    terminal.press("left")
    assert terminal.text == before


def test_a_jump_shows_that_round_and_nothing_later(terminal):
    terminal.press("r", "2")
    assert "Round 2 of 3" in terminal.rows[0]
    terminal.press("l")
    assert "── Round 2 ──" in terminal.text
    assert "Round 3" not in terminal.text


def test_playing_runs_to_the_end_at_the_chosen_speed(replay):
    sitting = Sitting(["play"], first=lambda app: ReplayScreen(app, replay))
    assert sitting.last.playback.position == sitting.last.playback.last
    assert [sitting.text.count(f"-- Round {n} --") for n in (1, 2, 3)] == [1, 1, 1]
    screen, waits = sitting.last, []
    screen.playing = True
    for _ in range(3):
        waits.append(screen.timer().seconds)
        next(item for item in screen.menu().items if item.key == "s").act()
    assert waits[0] == 2 * waits[1] == 4 * waits[2]


def test_taking_over_starts_a_fight_from_that_point(terminal):
    terminal.command("round 2")
    terminal.press("t", "1")
    assert terminal.at(FightScreen)
    assert terminal.stack.top.session.humans == ["Aya"]
    assert "Round 2 of 3" in terminal.rows[0]


def test_exports_are_written_and_never_replace_a_file_unasked(terminal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    terminal.press("x", "3")
    terminal.type("bout.toml")
    assert "Written to" in terminal.text
    scenario = (tmp_path / "bout.toml").read_text(encoding="utf-8")
    assert check(scenario).outcome
    terminal.press("x", "1")
    terminal.type("bout.toml")
    assert (tmp_path / "bout.toml").read_text(encoding="utf-8") == scenario
    terminal.press("y")
    assert "Round 3" in (tmp_path / "bout.toml").read_text(encoding="utf-8")


def test_keys_work_during_an_export_and_escape_cancels_it(terminal, tmp_path, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr("game.ui.fullscreen.background._PATIENCE", 0)
    monkeypatch.setattr("game.ui.screens.replay.transcript", lambda replay: [str(may_finish.wait(60))])
    monkeypatch.chdir(tmp_path)
    terminal.press("x", "1")
    terminal.press("enter", wait=False)
    terminal.until(lambda: "Exporting" in terminal.rows[-1])
    terminal.press("escape")
    may_finish.set()
    terminal.press("escape", "escape")
    assert terminal.at(ReplayScreen) and not list(tmp_path.glob("*.txt"))


def test_an_export_that_cannot_be_written_asks_again(terminal, tmp_path):
    terminal.press("x", "1")
    terminal.type(str(tmp_path / "missing" / "bout.txt"))
    assert "cannot be written" in " ".join(terminal.text.split()) and terminal.stack.top.entry()


def test_the_file_that_is_offered_is_no_windows_device(replay):
    sitting = Sitting(["export", "1"], first=lambda app: ReplayScreen(app, evolve(replay, title="Aux")))
    assert sitting.last.entry().default == "aux-export.txt"
