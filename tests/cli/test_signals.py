"""Stopping the real program, on a real terminal."""

import json
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pyte
import pytest

from game.play.resume import resume
from game.storage.saves.replays import read_replay
from game.storage.saves.settings import Settings, save_settings
from tests.support.hand_written import kiclash, twins, written

pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")

SAMPLES = Path(__file__).parents[2] / "saves"
DUEL = ["duel", "aya", "tamsin", "--seed", "1"]
ASKING = {"full": r"h hint", "plain": r"\(q\) *\n> "}
"""What shows only at the player's own decision, when nothing is being saved."""
LEAVES_FULL_SCREEN = b"\x1b[?1049l"
STUCK_SECONDS = 120
START = """
import signal
from game.cli.main import main
# The tests themselves may have been started in the background or under nohup, which a child inherits.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.{on_hang_up})
main()
"""


class Window:
    """A terminal with the game on it. Every wait reads its output, or the game could block on writing."""

    def __init__(self, game, ours, theirs):
        self.game, self.ours, self.theirs = game, ours, theirs
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.written = b""

    def read_until(self, is_done):
        deadline = time.monotonic() + STUCK_SECONDS
        while not is_done():
            assert time.monotonic() < deadline, self.text()
            self._read(0.05)

    def _read(self, seconds):
        if not select.select([self.ours], [], [], seconds)[0]:
            return False
        self.written += (more := self.ours.read(65536))
        self.stream.feed(more)
        return True

    def text(self):
        return "\n".join(self.screen.display)

    def status(self):
        self.read_until(lambda: self.game.poll() is not None)
        while self._read(0):
            pass
        return self.game.returncode


@contextmanager
def game_on_terminal(mode, home, on_hang_up="SIG_DFL"):
    """Yields once the game waits for a key, with its saves deleted, so that any found later is new."""
    save_settings(Settings(animation=False))
    command = [sys.executable, "-c", START.format(on_hang_up=on_hang_up), *DUEL]
    env = os.environ | {"TERM": "dumb" if mode == "plain" else "xterm"}
    ours, theirs = (os.fdopen(end, "r+b", buffering=0) for end in pty.openpty())
    termios.tcsetwinsize(theirs, (24, 80))
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with ours, theirs, subprocess.Popen(command, env=env, **streams) as game:
        try:
            window = Window(game, ours, theirs)
            window.read_until(lambda: re.search(ASKING[mode], window.text()))
            shutil.rmtree(home / "saves")
            yield window
        finally:
            game.kill()


@pytest.mark.parametrize("mode", ASKING)
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGHUP", 129), ("SIGTERM", 143)])
def test_a_signal_saves_and_gives_the_terminal_back(mode, name, status, home):
    with game_on_terminal(mode, home) as window:
        window.game.send_signal(signal.Signals[name])
        assert (window.status(), window.game.stderr.read()) == (status, b"")
        assert termios.tcgetattr(window.theirs)[3] & termios.ECHO
        assert (LEAVES_FULL_SCREEN in window.written) == (mode == "full")
    assert "Tamsin Reed" in resume().bout.names


@pytest.mark.parametrize(("key", "status"), [(b"\x03", 130), (b"\x04", 0)], ids=["ctrl-c", "ctrl-d"])
def test_the_keys_that_leave_a_full_screen(key, status, home):
    with game_on_terminal("full", home) as window:
        window.ours.write(key)
        assert window.status() == status and LEAVES_FULL_SCREEN in window.written


@pytest.mark.parametrize("mode", ASKING)
def test_closing_the_window_saves_without_a_traceback(mode, home):
    with game_on_terminal(mode, home) as window:
        window.ours.close()
        window.game.send_signal(signal.SIGHUP)
        assert b"Traceback" not in window.game.communicate(timeout=STUCK_SECONDS)[1]
    assert "Tamsin Reed" in resume().bout.names


def test_a_hang_up_is_ignored_under_nohup(home):
    with game_on_terminal("plain", home, on_hang_up="SIG_IGN") as window:
        window.game.send_signal(signal.SIGHUP)
        window.ours.write(b"quit\n")
        assert window.status() == 0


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
