"""Runs the real full-screen application on a pipe, and reads its screen through a terminal emulator."""

import asyncio
import io
from contextlib import ExitStack

import pyte
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from game.rules.ruleset import load_ruleset
from game.storage.saves.settings import Settings
from game.ui.app import App
from game.ui.fullscreen import FullScreen
from game.ui.screens.title import TitleScreen
from game.ui.stack import Stack

CODES = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f1": "\x1bOP",
    "escape": "\x1b",
    "enter": "\r",
    "tab": "\t",
    "space": " ",
    "backspace": "\x7f",
    "ctrl-c": "\x03",
    "ctrl-u": "\x15",
}
_HUNG_SECONDS = 60


class Terminal:
    """Each method returns once the game has drawn its answer. Nothing sleeps: it waits on renders."""

    def __init__(self, first=TitleScreen, size=(80, 24), rules="arena", seed=1, wait=True, **settings):
        rules = load_ruleset(rules) if isinstance(rules, str) else rules
        self.app = App(rules, seed=seed, settings=Settings(**{"animation": False, **settings}))
        self.stack = Stack(first(self.app))
        self.size = size
        self.written = io.StringIO()
        self._emulator = pyte.Screen(*size)
        self._stream = pyte.Stream(self._emulator)
        self._fed = self._sent = self._taken = 0
        self._exits = ExitStack()
        self._loop = self._exits.enter_context(asyncio.Runner()).get_loop()
        self._pipe = self._exits.enter_context(create_pipe_input())
        out = Vt100_Output(self.written, lambda: Size(*self.size[::-1]), "xterm-256color", enable_cpr=False)
        self.game = FullScreen(self.stack, lambda: self.app.settings, self._pipe, out)
        self._drawn = asyncio.Event()
        self._watch()
        self._task = self._loop.create_task(self.game.play())
        self._task.add_done_callback(lambda task: self._drawn.set())
        self.settle(wait)

    def _watch(self):
        take = self.game.background.take

        def counted(user_input):
            self._taken += 1
            take(user_input)

        self.game.background.take = counted
        self.game.application.ttimeoutlen = 0
        self.game.application.after_render += lambda application: self._drawn.set()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self._exits:
            if self.running:
                self.game.leave()
                self._loop.run_until_complete(self._task)

    @property
    def running(self):
        return not self._task.done()

    def until(self, condition):
        """Raises whatever the game raised."""

        async def wait():
            while self.running and not (self.written.tell() and condition()):
                self._drawn.clear()
                await asyncio.wait_for(self._drawn.wait(), _HUNG_SECONDS)

        self._loop.run_until_complete(wait())
        if not self.running:
            self._task.result()

    def settle(self, wait=True):
        """With `wait`, until the AI and any animation have finished too."""
        application, background = self.game.application, self.game.background

        def settled():
            heard = self._taken >= self._sent and application.render_counter and not application.invalidated
            staying = self.stack.screens and application.is_running and not application.is_done
            return heard and staying and (background.is_idle or not wait)

        self.until(settled)

    def send(self, codes, inputs=1, wait=True):
        self._sent += inputs
        self._pipe.send_text(codes)
        self.settle(wait)

    def press(self, *keys, wait=True):
        for key in keys:
            self.send(CODES.get(key, key), wait=wait)

    def type(self, text):
        """As one burst, and then Enter."""
        self.send(f"{text}\r", inputs=len(text) + 1)

    def command(self, text):
        """A choice by name, typed on whatever line the screen has for it."""
        self.type(text if self.stack.top.entry() else f":{text}")

    def click(self, words, button=0):
        row = next(n for n, text in reversed([*enumerate(self.rows)]) if words in text)
        place = f"{button};{self.rows[row].index(words) + 1};{row + 1}"
        self.send(f"\x1b[<{place}M\x1b[<{place}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.size = (width, height)
        self.game.application.invalidate()
        self.settle()

    @property
    def screen(self):
        text = self.written.getvalue()
        self._stream.feed(text[self._fed :])
        self._fed = len(text)
        return self._emulator

    @property
    def rows(self):
        width, height = self.size
        cells = self.screen.buffer
        return ["".join(cells[y][x].data for x in range(width)).rstrip() for y in range(height)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def at_cursor(self):
        """The row that the terminal's own cursor is on, from the cursor onward."""
        return self.rows[self.screen.cursor.y][self.screen.cursor.x :]

    def at(self, kind):
        return self.running and isinstance(self.stack.top, kind)
