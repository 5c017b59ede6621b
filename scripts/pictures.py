"""Films the end of a replay in the real game, for the README: python -m scripts.pictures [REPLAY]

With no file, it records bouts between two AIs and takes the one with the best ending. It needs the `pictures`
extra, and the font DejaVu Sans Mono.
"""

import os
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from game.combat.model import events as ev
from game.combat.model.setup import duel
from game.fighters.roster import roster_sheet
from game.play.playback import Playback
from game.play.recording import rewatch
from game.rules.ruleset import load_ruleset
from game.storage.saves.replays import read_replay
from game.ui.screens.fight import FightScreen
from game.ui.screens.replay import ReplayScreen
from tests.support.terminal import Terminal

DOCS = Path(__file__).parent.parent / "docs"
CELL_WIDTH, CELL_HEIGHT = 8, 16
BLOCKS = {"▀": (0, CELL_HEIGHT // 2 - 1), "█": (3, CELL_HEIGHT - 4)}
"""Drawn as rectangles, from this line of the cell to that, so that no font leaves gaps between them."""
MOST_BYTES = 1_000_000
XP, SEEDS, LAST_FRAME_MS = 200, 200, 2_000


def last_step_with(replay, kind, who):
    steps = reversed([*enumerate(replay.steps)])
    found = (n for n, step in steps for each in step.events if isinstance(each, kind) and each.who == who)
    return next(found, 0)


def finale(replay):
    """The steps from the first fighter's last transformation to the end."""
    return range(
        last_step_with(replay, ev.Transformed, replay.setup.entrants[0].sheet.name), len(replay.steps)
    )


def best_replay():
    """The shortest finale in which the hero wins a clash and then the bout."""
    rules = load_ruleset("saga")
    hero, rival = (roster_sheet(key, XP, rules) for key in ("aya", "sleet"))
    players = {hero.name: "veteran", rival.name: "veteran"}

    def is_thrilling(replay):
        events = [event for n in finale(replay) for event in replay.steps[n].events]
        clashed = any(isinstance(each, ev.Clashed) and each.winner == hero.name for each in events)
        return clashed and events[-1].winners == (hero.name,) and events[-1].how == "knockout"

    replays = (rewatch(duel(hero, rival), rules, seed, players, "The final") for seed in range(SEEDS))
    return min(filter(is_thrilling, replays), key=lambda replay: len(finale(replay)))


@cache
def tile(character, ink, ground, bold):
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), f"#{ground}")
    draw = ImageDraw.Draw(image)
    if character in BLOCKS:
        draw.rectangle((0, BLOCKS[character][0], CELL_WIDTH, BLOCKS[character][1]), f"#{ink}")
    elif character != " ":
        draw.text((0, 0), character, f"#{ink}", ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 13))
    return image


def photograph(screen):
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            image.paste(tile(cell.data, cell.fg, cell.bg, cell.bold), (x * CELL_WIDTH, y * CELL_HEIGHT))
    return image


def film(replay, path):
    """Each frame lasts as long as the game asked for, however long it took to photograph."""
    frames, durations = [], []
    settings = {"animation": True, "line_speed": "fast"}
    with Terminal(lambda app: ReplayScreen(app, replay), rules=replay.rules, **settings) as terminal:
        screen = terminal.stack.top
        terminal.game.controller.act(lambda: screen.jump(max(0, finale(replay).start - 1)))

        def expose(application):
            if timer := screen.timer():
                frames.append(photograph(terminal.screen))
                durations.append(round(timer.seconds * 1000))

        terminal.game.application.after_render += expose
        terminal.press("p")
    # Every other frame, to keep the file under a megabyte.
    frames, durations = frames[::2], [sum(durations[n : n + 2]) for n in range(0, len(durations), 2)]
    durations[-1] = LAST_FRAME_MS
    first, *rest = in_one_palette(frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    if path.stat().st_size >= MOST_BYTES:
        raise SystemExit(f"{path} is over a megabyte: give a replay with a shorter ending")


def in_one_palette(frames):
    """So that each frame need store only what has changed."""
    width, height = frames[0].size
    sample = Image.new("RGB", (width, height * len(frames[::10])))
    for n, frame in enumerate(frames[::10]):
        sample.paste(frame, (0, n * height))
    palette = sample.quantize(95, Image.Quantize.MAXCOVERAGE, kmeans=1)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def still(replay, path):
    """The hero's answer to a wind-up, taken over from the replay."""
    hero, rival = (each.sheet.name for each in replay.setup.entrants[:2])
    playback = Playback(replay)
    playback.seek(last_step_with(replay, ev.WoundUp, rival))
    session = playback.take_over(hero, keep=False)
    with Terminal(lambda app: FightScreen(app, session, coach=lambda bout: ()), (100, 30)) as terminal:
        photograph(terminal.screen).save(path, optimize=True)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as home:
        os.environ |= {"KICLASH_HOME": home, "COLORTERM": "truecolor"}
        chosen = read_replay(Path(sys.argv[1])) if sys.argv[1:] else best_replay()
        film(chosen, DOCS / "fight.gif")
        still(chosen, DOCS / "decision.png")
