"""A picture breathes while the player thinks, and holds still once nobody seems to be there."""

import asyncio
from collections.abc import Callable

_SECONDS = 0.9
_MOST_BREATHS = 24


class Idling:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.count = 0
        self._redraw = redraw
        self._next: asyncio.TimerHandle | None = None

    def restart(self) -> None:
        if self._next:
            self._next.cancel()
        self.count, self._next = 0, None

    def go_on(self) -> None:
        """Call whenever a picture has been drawn."""
        if self._next is None and self.count < _MOST_BREATHS:
            self._next = asyncio.get_running_loop().call_later(_SECONDS, self._breathe)

    def _breathe(self) -> None:
        self.count, self._next = self.count + 1, None
        self._redraw()
