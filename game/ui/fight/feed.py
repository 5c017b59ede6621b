"""Lets narration out a line at a time, so that an enemy's turn can be followed."""

from collections import deque
from collections.abc import Iterable

from game.ui.fight.scenes import FRAME_SECONDS, FRAMES
from game.ui.model import Timer
from game.ui.narration import Passage
from game.ui.text import Line, cells

_LINE_SECONDS = 0.22
_SECONDS_PER_CELL = 0.005


class Feed:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.full: list[Line] = []
        self.fresh = 0
        """Lines from this one on are new since the player last chose."""
        self.scene: Passage | None = None
        self.frame = 0
        self.hurried = False
        self._waiting: deque[tuple[Passage, float]] = deque()
        self._pause = 0.0
        self._told = 0

    @property
    def is_behind(self) -> bool:
        """Whether there is still something to tell."""
        return bool(self._waiting)

    def add(self, passages: Iterable[Passage], pace: float = 0) -> None:
        """A `pace` of 1 is reading speed, and 0 is at once. A set piece always holds up what follows."""
        self._waiting += [(passage, pace) for passage in passages]
        if self.hurried:
            self.skip()
        elif not (self.scene or self._pause):
            self._advance()

    def timer(self) -> Timer | None:
        if self.scene:
            return Timer(FRAME_SECONDS, self._next_frame, self.skip)
        return Timer(self._pause, self._advance, self.skip) if self._pause else None

    def skip(self) -> None:
        """Tell everything at once, and go on doing so until the player is next asked."""
        self.hurried = True
        while self._waiting or self.scene or self._pause:
            self._advance()

    def news(self) -> list[Line]:
        told, self._told = self._told, len(self.lines)
        return self.lines[told:]

    def forget_news(self, keeping: int) -> None:
        self._told = max(0, len(self.lines) - keeping)

    def _next_frame(self) -> None:
        self.frame += 1
        if self.frame >= FRAMES:
            self._advance()

    def _advance(self) -> None:
        self.scene, self.frame, self._pause = None, 0, 0.0
        while self._waiting and not (self.scene or self._pause):
            passage, pace = self._waiting.popleft()
            self.full += [passage.line] * passage.full
            self.lines += [passage.line] * passage.brief
            self.scene = passage if passage.scene else None
            if passage.brief:
                self._pause = pace * (_LINE_SECONDS + _SECONDS_PER_CELL * cells(passage.line))
