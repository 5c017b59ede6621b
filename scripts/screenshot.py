"""Plays the opening of a bout in the real game and draws its screen: python -m scripts.screenshot [FILE]"""

import os
import sys
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from game.combat.model.questions import TURN
from game.combat.model.setup import duel
from game.combat.saga.wind_ups import aimed_at
from game.fighters.roster import roster_sheet
from game.play.session import HUMAN, Session
from game.ui.screens.fight import FightScreen
from tests.support.terminal import Terminal

COLUMNS, ROWS = 104, 33
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PAGE = "121212"
SHADES = {"█": 1, "▒": 0.6, "░": 0.35}
XP = 200


def final(app, seed):
    hero, villain = (roster_sheet(key, XP, app.rules) for key in ("aya", "verglas"))
    session = Session.of_bout(duel(hero, villain), app.rules, seed, {hero.name: HUMAN}, "Final", keep=False)
    return FightScreen(app, session)


def is_telling(screen):
    """Both are marked, and the hero has a wind-up to answer, with the Ki to meet it."""
    bout = screen.bout
    hurt = all(0.3 < each.life / each.max_life < 0.8 for each in bout.fighters)
    can_meet = any(each.verb == "wind-up" for each in bout.options())
    return hurt and bout.question.kind == TURN and can_meet and aimed_at(bout, bout.decider)


def find_moment():
    """Takes the game's own hints, seed after seed, so that it goes on working when the balance changes."""
    for seed in range(100):
        with Terminal(lambda app, seed=seed: final(app, seed), (COLUMNS, ROWS), "saga") as terminal:
            screen = terminal.stack.top
            while not screen.bout.outcome:
                if is_telling(screen):
                    return [[terminal.screen.buffer[y][x] for x in range(COLUMNS)] for y in range(ROWS)]
                terminal.command(str(screen.session.hint().choice))
    raise SystemExit("no bout reached a moment worth showing")


def runs(row, key):
    column = 0
    for value, same in groupby(row, key):
        text = "".join(cell.data for cell in same)
        yield value, MARGIN + column * CELL_WIDTH, text
        column += len(text)


def shapes(rows):
    """Blocks are drawn as rectangles and each letter is placed, so that any font gives the same picture."""
    for number, row in enumerate(rows):
        y = MARGIN + number * CELL_HEIGHT
        for ground, x, text in runs(row, lambda cell: cell.bg):
            if ground not in (PAGE, "default"):
                yield rectangle(x, y, len(text), CELL_HEIGHT, ground)
        for (ink, bold, shade), x, text in runs(
            row, lambda cell: (cell.fg, cell.bold, SHADES.get(cell.data))
        ):
            if shade:
                yield rectangle(x, y + 2, len(text), CELL_HEIGHT - 4, ink, shade)
            elif text.strip():
                places = " ".join(str(x + n * CELL_WIDTH) for n, char in enumerate(text) if char != " ")
                weight = ' font-weight="bold"' * bold
                letters = escape(text.replace(" ", ""))
                yield f'<text x="{places}" y="{y + 14}" fill="#{ink}"{weight}>{letters}</text>'


def rectangle(x, y, cells, height, colour, opacity=1):
    size = f'width="{cells * CELL_WIDTH}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} fill="#{colour}" opacity="{opacity}"/>'


def svg(rows):
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>'
    page = f'<rect width="{width}" height="{height}" rx="8" fill="#{PAGE}"/>'
    return "\n".join([head, "<title>A bout in Ki Clash</title>", page, *shapes(rows), "</svg>\n"])


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as home:
        os.environ["KICLASH_HOME"] = home
        Path(sys.argv[1] if sys.argv[1:] else "docs/screenshot.svg").write_text(svg(find_moment()), "utf-8")
