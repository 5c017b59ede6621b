"""Stopping the real program, on a real terminal."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from game.play.resume import resume
from game.storage.saves.replays import read_replay
from tests.support.hand_written import kiclash, twins, written

pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")

SAMPLES = Path(__file__).parents[2] / "saves"
DUEL = ["duel", "aya", "tamsin", "--seed", "1"]
ASKING = {"full": b"Esc", "plain": b"(q)\r\n> "}


@contextmanager
def game_on_terminal(mode, **options):
    """Yields the process and the terminal's two ends, once the game waits for a key."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *DUEL]
    env = os.environ | {"TERM": "dumb" if mode == "plain" else "xterm"}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=env, **streams, **options) as game:
        try:
            read_until(ours, ASKING[mode])
            yield game, ours, theirs
        finally:
            game.kill()
            for end in (ours, theirs):
                with suppress(OSError):
                    os.close(end)


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        seen += os.read(terminal, 4096)


@pytest.mark.parametrize("mode", ASKING)
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGHUP", 129), ("SIGTERM", 143)])
def test_a_signal_saves_and_gives_the_terminal_back(mode, name, status, home):
    with game_on_terminal(mode) as (game, ours, theirs):
        shutil.rmtree(home)
        game.send_signal(signal.Signals[name])
        read_until(ours, b"\x1b[?1049l" if mode == "full" else b"\n")
        assert (game.wait(60), game.stderr.read()) == (status, b"")
        assert termios.tcgetattr(theirs)[3] & termios.ECHO
    assert "Tamsin Reed" in resume().bout.names


@pytest.mark.parametrize(("key", "status"), [(b"\x03", 130), (b"\x04", 0)], ids=["ctrl-c", "ctrl-d"])
def test_the_keys_that_leave_a_full_screen(key, status):
    with game_on_terminal("full") as (game, ours, _):
        os.write(ours, key)
        read_until(ours, b"\x1b[?1049l")
        assert game.wait(60) == status


@pytest.mark.parametrize("mode", ASKING)
def test_closing_the_window_saves_without_a_traceback(mode, home):
    with game_on_terminal(mode) as (game, ours, _):
        shutil.rmtree(home)
        os.close(ours)
        game.send_signal(signal.SIGHUP)
        game.wait(60)
        assert b"Traceback" not in game.stderr.read()
    assert "Tamsin Reed" in resume().bout.names


def test_a_hang_up_is_ignored_under_nohup():
    with game_on_terminal("plain", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as opened:
        game, ours, _ = opened
        game.send_signal(signal.SIGHUP)
        os.write(ours, b"quit\n")
        assert game.wait(60) == 0


@pytest.fixture
def ctrl_c(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.ui.plain.PlainMode._read", interrupt)


@pytest.mark.parametrize(
    "arguments", [[], ["play", "royale"], ["resume", SAMPLES / "save-1-tournament-camp.json"]]
)
def test_ctrl_c_exits_130(arguments, ctrl_c):
    assert kiclash(*arguments).exit_code == 130


def test_a_command_still_gives_its_result(ctrl_c, tmp_path):
    bracket = kiclash("bracket", "A", "B", "--as", "A", "--json")
    assert (bracket.exit_code, json.loads(bracket.stdout)["champion"]) == (130, None)
    scenario = written(tmp_path / "mine.toml", twins(aya="player = 'human'"))
    assert kiclash("run", scenario, "--record", tmp_path / "bout.json").exit_code == 130
    assert read_replay(tmp_path / "bout.json").outcome is None
