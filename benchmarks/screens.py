"""Times the screens on a pseudo-terminal of 80 by 24: python benchmarks/screens.py [CHECKOUT]

The game runs as its own process. A frame counts once its last byte has been read. Given another checkout, it
also times that one's first frame, turn about with this one's. Processor time is read from Linux's /proc.
"""

import os
import pty
import select
import subprocess
import sys
import termios
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from game.storage.saves.settings import Settings, save_settings

KICLASH = "from game.cli.main import main; main()"
LONG_LOG = """
from game.ui.fight.feed import Feed
from game.ui.text import line
begin = Feed.__init__
def padded(feed, *arguments):
    begin(feed, *arguments)
    feed.lines += [line("An old line of the log, about as long as most of them are.")] * {lines}
    feed.full += feed.lines
Feed.__init__ = padded
"""
QUIET_SECONDS = 0.15
DOWN = b"\x1b[B"
FRAME_ENDS = b"\0"
MARK_FRAMES = """
import os
from prompt_toolkit.renderer import Renderer
render = Renderer.render
def marked(*arguments, **named):
    render(*arguments, **named)
    os.write(1, bytes(1))
Renderer.render = marked
"""
HERE = Path(__file__).parent.parent
DEPTHS = {"true colour": "truecolor", "256 colours": ""}


@contextmanager
def game(*arguments, prelude="", animation=False, colours="", checkout=HERE):
    """Yields its terminal and its process id."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with TemporaryDirectory() as home:
        os.environ["KICLASH_HOME"] = home
        if not animation:
            save_settings(Settings(animation=False))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": colours}
        command = [sys.executable, "-c", f"{prelude}\n{KICLASH}", *arguments]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment, cwd=checkout) as process:
            yield ours, process.pid
            process.kill()
    os.close(ours)
    os.close(theirs)


def processor_ms(pid):
    """Of all its threads, the AI's included."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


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


def first_frame(checkouts):
    times = {checkout: [] for checkout in checkouts}
    for _ in range(21):
        for checkout in checkouts:
            start = perf_counter()
            with game(animation=True, checkout=checkout) as (terminal, _):
                wait_for(terminal, b"help")
                times[checkout].append((perf_counter() - start) * 1000)
    for checkout in checkouts:
        report(f"first frame of {checkout}, start-up included", times[checkout][1:])


@contextmanager
def duel(seed, lines):
    arguments = "duel", "tamsin", "old-moss", "--seed", str(seed), "--rules", "arena"
    with game(*arguments, prelude=LONG_LOG.format(lines=lines)) as (terminal, _):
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


def watch(terminal, quiet):
    """When each frame ended, until the terminal has been quiet for so many seconds."""
    frames = []
    while select.select([terminal], [], [], quiet)[0]:
        frames += [perf_counter()] * os.read(terminal, 1 << 20).count(FRAME_ENDS)
    return frames


def boss_fight(seed, colours):
    arguments = "duel", "aya", "verglas", "--xp", "200", "--seed", str(seed)
    return game(*arguments, prelude=MARK_FRAMES, animation=True, colours=colours)


def animation(name, colours):
    """Combos, wind-ups and their answers. The cost includes the rules, the AI and the autosaves."""
    count, cost, gaps = 0, 0, []
    for seed in (1, 2):
        with boss_fight(seed, colours) as (terminal, pid):
            wait_for(terminal, b"hint")
            watch(terminal, 0.5)
            before = processor_ms(pid)
            for key in b"31113111":
                os.write(terminal, bytes([key]))
                frames = watch(terminal, 0.8)
                count += len(frames)
                # A longer gap is a pause for reading.
                gaps += [b - a for a, b in pairwise(frames) if b - a < 0.2]
            cost += processor_ms(pid) - before
    print(f"animation, {name}: {cost / count:.1f} ms of processor a frame over {count} frames,", end=" ")
    print(f"{len(gaps) / sum(gaps):.1f} frames a second, p95 gap {1000 * quantiles(gaps, n=20)[-1]:.0f} ms")


def idle(seconds=15):
    """While the fighters still breathe, which is the dearest time."""
    with boss_fight(1, "truecolor") as (terminal, pid):
        wait_for(terminal, b"hint")
        watch(terminal, 0.5)
        start, before = perf_counter(), processor_ms(pid)
        while perf_counter() - start < seconds:
            watch(terminal, 0.1)
        print(f"idle: {(processor_ms(pid) - before) / (perf_counter() - start) / 10:.1f}% of a core")


def skipping():
    """From a key, at any point of a frame, to the end of the first frame that is past the animation."""
    times = []
    for seed in range(20):
        with boss_fight(seed, "truecolor") as (terminal, _):
            wait_for(terminal, b"skips")
            os.write(terminal, b" ")
            wait_for(terminal, b"hint")
            watch(terminal, 0.5)
            os.write(terminal, b"1")
            wait_for(terminal, b"skips")
            for _ in range(6):
                wait_for(terminal, FRAME_ENDS)
            sleep(seed * 0.002)
            start = perf_counter()
            os.write(terminal, b" ")
            wait_for(terminal, b"help")
            times.append((perf_counter() - start) * 1000)
    report("a key during an animation", times)


if __name__ == "__main__":
    first_frame([HERE, *map(Path, sys.argv[1:])])
    for depth in DEPTHS.items():
        animation(*depth)
    idle()
    skipping()
    keys(0)
    keys(100_000)
    attacks(100_000)
