"""Puts frames on a terminal, and gives the terminal back however the game ends."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input
from prompt_toolkit.layout import ConditionalContainer, Float, FloatContainer, UIContent, UIControl, Window
from prompt_toolkit.layout import Layout as Containers
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import Output
from prompt_toolkit.styles import Style

from game.storage.saves.settings import Settings
from game.ui.fullscreen.background import Background
from game.ui.fullscreen.controller import Controller
from game.ui.fullscreen.editor import focus
from game.ui.fullscreen.idling import Idling
from game.ui.fullscreen.keys import bindings
from game.ui.fullscreen.layout import Frame, Layout
from game.ui.fullscreen.pixels import Pixels
from game.ui.fullscreen.theme import colour_depth, theme
from game.ui.signals import on_stop_signal
from game.ui.stack import Stack
from game.ui.text import cells, printable, to_ascii

_ESCAPE_SECONDS = 0.05
_WHEEL = {MouseEventType.SCROLL_UP: "up", MouseEventType.SCROLL_DOWN: "down"}


class FullScreen(UIControl):
    """One control draws the layout's whole frame. The line editor floats over it."""

    def __init__(
        self,
        stack: Stack,
        settings: Callable[[], Settings],
        source: Input | None = None,
        out: Output | None = None,
    ) -> None:
        self.controller = Controller(stack, settings)
        self.controller.act(lambda: None)
        self.background = Background(self.controller, self._changed)
        self._idling = Idling(lambda: self.application.invalidate())
        self._layout = Layout(self.controller)
        self._frame = Frame([])
        self._size = (0, 0)
        self.stopped_by: int | None = None
        editor = self.controller.editor
        self._page = Window(self, style="class:page")
        self._field = Float(ConditionalContainer(editor.window, Condition(lambda: bool(self._frame.field))))
        colour = not os.environ.get("NO_COLOR")
        self.application: Application[None] = Application(
            Containers(FloatContainer(self._page, [self._field])),
            key_bindings=bindings(self._press, self._paste, self.stop, lambda: bool(editor.buffer.text)),
            full_screen=True,
            color_depth=colour_depth(),
            mouse_support=True,
            max_render_postpone_time=None,
            input=source,
            output=out,
        )
        # Ours alone: each new pair of colours on the stage would be matched against all the toolkit's rules.
        self.application.renderer.style = Style.from_dict(theme(colour))
        self.application.ttimeoutlen = _ESCAPE_SECONDS

    async def play(self) -> None:
        """Until the last screen is left. Whatever goes wrong is raised once the terminal is restored."""
        asyncio.get_running_loop().set_exception_handler(self._crash)
        try:
            with suppress(EOFError):
                await self.application.run_async(pre_run=self.background.drive, set_exception_handler=False)
        finally:
            self.controller.stack.close()

    def leave(self, error: BaseException | None = None) -> None:
        if self.application.future and not self.application.future.done():
            self.application.exit(exception=error) if error else self.application.exit()

    def stop(self, signal_number: int | None) -> None:
        self.stopped_by = signal_number
        self.leave()

    def _crash(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        self.leave(context.get("exception") or RuntimeError(context["message"]))

    def _changed(self) -> None:
        self._idling.restart()
        if not self.controller.stack.screens:
            self.leave()
        elif not self.background.holds_the_frame:
            self.application.invalidate()

    def _press(self, key: str) -> None:
        self.background.take(partial(self.controller.press, key))

    def _paste(self, text: str) -> None:
        self.background.take(partial(self.controller.paste, text))

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        held = self.background.holds_the_frame and self._size == (width, height)
        if self.controller.stack.screens and not held and not self.application.is_done:
            self._frame, self._size = self._layout.frame(width, height), (width, height)
            self._place_editor()
        frame = self._frame
        settings, pixels = self.controller.settings(), None
        if frame.picture:
            pixels = Pixels(frame.picture, self._idling.count, self.application.color_depth, settings.ascii)
            if settings.animation:
                self._idling.go_on()
        rows = [self._painted(frame, row, pixels) for row in range(min(height, len(frame.lines)))]
        column, row = frame.cursor if frame.cursor and frame.cursor[1] < len(rows) else (0, 0)
        cursor = Point(_characters_before(rows[row], column), row) if rows else None
        return UIContent(rows.__getitem__, len(rows), cursor, show_cursor=frame.cursor is not None)

    def _place_editor(self) -> None:
        editor, entry, field = self.controller.editor, self.controller.entry, self._frame.field
        if entry and field:
            self._field.top, self._field.left, self._field.width = field
            editor.placeholder = (
                to_ascii(entry.default) if self.controller.settings().ascii else entry.default
            )
        focus(editor.window if field else self._page)

    def _painted(self, frame: Frame, row: int, pixels: Pixels | None) -> StyleAndTextTuples:
        """With the highlight of the selection, if it is in this row."""
        ascii_only = self.controller.settings().ascii
        chosen = frame.selected if frame.selected and frame.selected.row == row else None
        ground = "class:bar " if row in frame.bars else ""
        painted: StyleAndTextTuples = []
        column = 0
        for style, text in frame.lines[row]:
            if chosen:
                ground = "class:chosen " if chosen.start <= column < chosen.end else ""
            if style == "clear" and pixels:
                painted += pixels.run(row, column, len(text))
            elif text:
                shown = printable(text)
                painted.append((f"{ground}class:{style or 'text'}", to_ascii(shown) if ascii_only else shown))
            column += cells(text)
        return painted

    def mouse_handler(self, mouse_event: MouseEvent) -> Any:
        """Pointing selects, a click picks, and the other button goes back."""
        kind, state, (x, y) = mouse_event.event_type, self.controller, mouse_event.position
        if not state.stack.screens or y >= len(self._frame.lines):
            return NotImplemented
        means = self._frame.at(cells("".join(text for _, text in self._frame.lines[y])[:x]), y)
        if kind in _WHEEL:
            self._press(_WHEEL[kind])
        elif kind == MouseEventType.MOUSE_UP:
            right = mouse_event.button == MouseButton.RIGHT
            self.background.take(partial(state.click, "escape" if right else means))
        elif isinstance(means, int) and means != state.screen.cursor and self.background.is_idle:
            state.screen.cursor = means
        else:
            return NotImplemented
        return None


def _characters_before(row: StyleAndTextTuples, column: int) -> int:
    """prompt_toolkit places a cursor by characters, some of which are two cells wide."""
    text = "".join(fragment[1] for fragment in row)
    return next((count for count in range(len(text)) if cells(text[:count]) >= column), 0)


def run(stack: Stack, settings: Callable[[], Settings]) -> int | None:
    """Returns the number of the signal that stopped it, if one did."""
    if not stack.screens:
        return None
    screen = FullScreen(stack, settings)

    async def play() -> None:
        loop = asyncio.get_running_loop()
        with on_stop_signal(lambda number: loop.call_soon_threadsafe(screen.stop, number)):
            await screen.play()

    try:
        asyncio.run(play())
    except OSError:
        # After a hang-up there may be no terminal left to restore.
        if screen.stopped_by is None:
            raise
    return screen.stopped_by
