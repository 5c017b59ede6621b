"""What a screen hands to a front end that can draw: pixels, two to a cell, one above the other."""

from collections.abc import Callable
from typing import NamedTuple

RGB = 0xFFFFFF
SOLID, SOFT = 1 << 24, 1 << 25
"""Flags on a pixel's colour. A terminal with few colours draws only what is flagged: bodies, and glows."""


class Picture(NamedTuple):
    width: int
    rows: int
    paint: Callable[[int], list[int]]
    """The pixels, line by line. It takes a count that goes up slowly while the screen is idle."""
    left: int = 0
    top: int = 0

    def moved(self, across: int, down: int) -> "Picture":
        return self._replace(left=self.left + across, top=self.top + down)


def mix(under: int, over: int, eighths: int) -> int:
    """Two colours blended, without their flags. Coarse steps keep down the number of colours on screen."""
    rest = 8 - eighths
    return (
        ((under & 0xFF00FF) * rest + (over & 0xFF00FF) * eighths) & 0x7F807F8
        | ((under & 0xFF00) * rest + (over & 0xFF00) * eighths) & 0x7F800
    ) >> 3


def rgb(written: str) -> int:
    return int(written.removeprefix("#"), 16)
