"""Times the first frame and key-to-frame on a pseudo-terminal of 80 by 24: python benchmarks/screens.py

The game runs as its own process. A frame counts once its last byte has been read.
"""

import os
import pty
import select
import subprocess
import sys
import termios
from contextlib import contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from game.storage.saves.settings import Settings, save_settings

KICLASH = "from game.cli.main import main; main()"
LONG_LOG = """
from game.ui.fight.feed import Feed
from game.ui.text import line
begin = Feed.__init__
def padded(feed):
    begin(feed)
    feed.lines += [line("An old line of the log, about as long as most of them are.")] * {lines}
    feed.full += feed.lines
Feed.__init__ = padded
"""
QUIET_SECONDS = 0.15
DOWN = b"\x1b[B"


@contextmanager
def game(*arguments, prelude=""):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with TemporaryDirectory() as home:
        os.environ["KICLASH_HOME"] = home
        save_settings(Settings(animation=False))
        environment = {**os.environ, "TERM": "xterm-256color"}
        command = [sys.executable, "-c", f"{prelude}\n{KICLASH}", *arguments]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as process:
            yield ours
            process.terminate()
    os.close(ours)
    os.close(theirs)


def wait_for(terminal, marker):
    seen = b""
    while marker not in seen:
        seen += os.read(terminal, 65_536)


def answer(terminal, key):
    """Milliseconds from a key to the last byte before the terminal falls quiet."""
    start = last = perf_counter()
    os.write(terminal, key)
    wait = 5
    while select.select([terminal], [], [], wait)[0]:
        os.read(terminal, 65_536)
        last, wait = perf_counter(), QUIET_SECONDS
    return (last - start) * 1000


def report(name, times):
    tail = f", p95 {quantiles(times, n=20)[-1]:.0f}" if len(times) >= 20 else ""
    print(f"{name}: median {median(times):.0f} ms{tail}, worst {max(times):.0f} ({len(times)} times)")


def first_frame():
    times, before = [], os.times()
    for _ in range(9):
        start = perf_counter()
        with game() as terminal:
            wait_for(terminal, b"help")
            times.append((perf_counter() - start) * 1000)
    report("first frame, start-up included", times)
    used = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"  processor time, leaving included: {used * 1000 / len(times):.0f} ms each")


@contextmanager
def duel(seed, lines):
    with game(
        "duel", "tamsin", "old-moss", "--seed", str(seed), prelude=LONG_LOG.format(lines=lines)
    ) as terminal:
        wait_for(terminal, b"hint")
        answer(terminal, DOWN)
        yield terminal


def keys(lines):
    with duel(1, lines) as terminal:
        report(f"moving the selection, log of {lines:,} lines", [answer(terminal, DOWN) for _ in range(30)])
        report(f"opening and closing the log, {lines:,} lines", [answer(terminal, b"l") for _ in range(20)])


def attacks(lines):
    times = []
    for seed in range(7):
        with duel(seed, lines) as terminal:
            times.append(answer(terminal, b"2"))
    report("an attack, with the enemy's reaction, autosaves and new odds", times)


if __name__ == "__main__":
    first_frame()
    keys(0)
    keys(100_000)
    attacks(100_000)
