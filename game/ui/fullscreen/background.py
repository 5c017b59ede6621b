"""Runs what a screen does by itself, slow work on another thread, so that the keys never freeze."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import cycle
from threading import Thread
from typing import Any

from game.ui.fullscreen.controller import Controller
from game.ui.model import Action, Screen, Work

_PATIENCE = 0.25
"""Work that is over sooner than this is not shown, and keys typed meanwhile wait for it."""
_SPIN_SECONDS = 0.15
_GLANCE = 0.2
"""After an animation, a key that comes sooner than this was meant for the animation."""


class Background:
    def __init__(self, controller: Controller, changed: Callable[[], None]) -> None:
        self._controller = controller
        self._changed = changed
        self._jobs: dict[Screen, tuple[Work, Future[Any]]] = {}
        self._inputs: deque[Callable[[], None]] = deque()
        self._timer: asyncio.Handle | None = None
        self._spinner: asyncio.TimerHandle | None = None
        self._spokes = cycle("|/-\\")
        self._label = ""
        self._unseen = False
        """An animation has begun, and the player has yet to see the menu that follows it."""
        self._glance_ends = 0.0

    @property
    def is_idle(self) -> bool:
        return not (self._label or self._timer or self._inputs)

    @property
    def is_hushed(self) -> bool:
        """Whether it is in a wait that is so far too short to draw."""
        return bool(self._label) and not self._controller.busy

    @property
    def holds_the_frame(self) -> bool:
        """An animation's last frame is always drawn, since that is the answer to a key that skips it."""
        return self.is_hushed and not self._unseen

    @property
    def _head_start(self) -> float:
        """Seconds in which that frame is begun, before slow work can get in its way."""
        return 0.002 * self._unseen

    def take(self, user_input: Callable[[], None]) -> None:
        self._inputs.append(user_input)
        self.drive()

    def drive(self) -> None:
        """Call after any change."""
        stack = self._controller.stack
        self._start()
        while self._inputs and stack.screens and not self.is_hushed:
            user_input = self._inputs.popleft()
            if not (self._unseen and self._controller.menu.items):
                user_input()
                self._start()
        self._changed()

    def _start(self) -> None:
        """Whatever the top screen is due to do next."""
        state, loop = self._controller, asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        self._timer, label = None, ""
        self._jobs = {screen: job for screen, job in self._jobs.items() if screen in state.stack.screens}
        if not state.stack.screens:
            pass
        elif work := state.screen.work():
            label = work.label
            if state.screen not in self._jobs:
                self._jobs[state.screen] = work, self._spawn(work)
            elif self._jobs[state.screen][1].done():
                self._timer = loop.call_soon(self._finish)
        elif timer := state.screen.timer():
            self._unseen |= timer.skip is not None
            if timer.seconds:
                self._timer = loop.call_later(timer.seconds, self._fire, timer.fire)
            else:
                label = self._label or " "
                self._timer = loop.call_later(self._head_start, self._fire, timer.fire)
        elif self._unseen:
            self._glance_ends = self._glance_ends or loop.time() + _GLANCE
            self._timer = loop.call_at(self._glance_ends, self._seen)
        self._wait_for(label)

    def _seen(self) -> None:
        self._unseen, self._glance_ends = False, 0.0
        self.drive()

    def _spawn(self, work: Work) -> Future[Any]:
        """On a daemon thread, so that leaving the game never waits for an AI."""
        result: Future[Any] = Future()
        loop = asyncio.get_running_loop()

        def run() -> None:
            try:
                result.set_result(work.run())
            except Exception as error:
                result.set_exception(error)
            with suppress(RuntimeError):  # The game has been left, and its loop closed.
                loop.call_soon_threadsafe(self.drive)

        loop.call_later(self._head_start, Thread(target=run, daemon=True).start)
        return result

    def _finish(self) -> None:
        work, result = self._jobs.pop(self._controller.screen)
        self._fire(lambda: work.done(result.result()))

    def _fire(self, action: Action) -> None:
        state, notice = self._controller, self._controller.stack.notice
        state.act(lambda: state.stack.do(action))
        state.stack.notice = state.stack.notice or notice
        self.drive()

    def _wait_for(self, label: str) -> None:
        self._label = label
        if label and self._spinner is None:
            self._spinner = asyncio.get_running_loop().call_later(_PATIENCE, self._spin)
        elif not label and self._spinner:
            self._spinner.cancel()
            self._spinner, self._controller.busy = None, ""

    def _spin(self) -> None:
        ending = f" {next(self._spokes)}" if self._controller.settings().animation else "…"
        self._controller.busy = self._label.strip().removesuffix("…") + ending
        self._spinner = asyncio.get_running_loop().call_later(_SPIN_SECONDS, self._spin)
        self.drive()
