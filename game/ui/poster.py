"""A picture on a screen that is no fight. It moves once, as the screen opens, and holds up no key."""

from collections.abc import Iterable

from game.rules.library import Library
from game.ui.app import App
from game.ui.fight.pacing import FRAME_SECONDS, pacing_of
from game.ui.model import Panel, Row, Space, Timer
from game.ui.stage.shot import Shot, picture
from game.ui.text import line

_LEAST_ROWS, _MOST_ROWS = 6, 22


class Poster:
    def __init__(self, shots: Iterable[Shot], rules: Library, app: App) -> None:
        self._shots, self._rules = list(shots), rules
        self._rate = 0 if app.plain else pacing_of(app.settings).motion
        self._last = len(self._shots) - 1
        self._position = 0.0 if self._rate else self._last

    def rows(self, space: Space, height: int) -> list[Row]:
        """One for a body, or none if it would be too small to make out."""
        height, frame = min(height, _MOST_ROWS, space.width // 4), int(self._position)
        if space.plain or height < _LEAST_ROWS:
            return []
        drawn = picture(self._shots[frame], self._rules, space.width, height, frame)
        return [[Panel("", [line(("clear", " " * space.width))] * height, framed=False, picture=drawn)]]

    def timer(self) -> Timer | None:
        return Timer(FRAME_SECONDS, self._advance) if self._position < self._last else None

    def _advance(self) -> None:
        self._position = min(self._last, self._position + self._rate)
