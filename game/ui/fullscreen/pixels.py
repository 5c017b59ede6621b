"""A picture as characters and colours, as far as the terminal has them."""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from functools import lru_cache

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.output import ColorDepth

from game.ui.picture import RGB, SOFT, SOLID, Picture

Cell = tuple[str, str]
"""A style and a character."""
_CUBE = (0, 95, 135, 175, 215, 255)
_HUES = ("red", "yellow", "green", "cyan", "blue", "magenta")
_BLOCKS, _ASCII = " ▄▀█░", ' ,"#.'
"""For a body in neither half of a cell, the lower, the upper and both; then for a glow."""


class Pixels:
    def __init__(self, picture: Picture, idle: int, depth: ColorDepth, ascii_only: bool) -> None:
        self._picture, self._pixels = picture, picture.paint(idle)
        self._cell = _painter(depth, ascii_only)

    def run(self, row: int, column: int, count: int) -> StyleAndTextTuples:
        """The cells from this place in the frame onward."""
        width, pixels = self._picture.width, self._pixels
        upper = 2 * (row - self._picture.top) * width + column - self._picture.left
        lower = upper + width
        return list(map(self._cell, pixels[upper : upper + count], pixels[lower : lower + count]))


@lru_cache
def _painter(depth: ColorDepth, ascii_only: bool) -> Callable[[int, int], Cell]:
    inks: dict[ColorDepth, Callable[[int], str]] = {
        ColorDepth.TRUE_COLOR: _exact,
        ColorDepth.DEPTH_8_BIT: _of_256,
        ColorDepth.DEPTH_4_BIT: _of_16,
        ColorDepth.MONOCHROME: lambda pixel: "",
    }
    ink = _of_16 if ascii_only and depth != ColorDepth.MONOCHROME else inks[depth]
    rich = depth in (ColorDepth.TRUE_COLOR, ColorDepth.DEPTH_8_BIT)

    @lru_cache(maxsize=1 << 15)
    def cell(upper: int, lower: int) -> Cell:
        if rich and not ascii_only:
            return _halves(ink(upper), ink(lower))
        # With so little to draw with, the scenery would only hide the fighters.
        solid = 2 * bool(upper & SOLID) + bool(lower & SOLID)
        shapes = _ASCII if ascii_only else _BLOCKS
        if solid == 3 and ink(upper) and not ascii_only:
            return _halves(ink(upper), ink(lower))
        if solid:
            return ink(lower if solid == 1 else upper), shapes[solid]
        return (ink(lower if lower & SOFT else upper), shapes[4]) if (upper | lower) & SOFT else ("", " ")

    return cell


def _halves(upper: str, lower: str) -> Cell:
    return (f"bg:{lower}", " ") if upper == lower else (f"{upper} bg:{lower}", "▀")


def _channels(pixel: int) -> bytes:
    return (pixel & RGB).to_bytes(3)


def _exact(pixel: int) -> str:
    return f"#{pixel & RGB:06x}"


@lru_cache(maxsize=1 << 12)
def _of_256(pixel: int) -> str:
    """The palette's only dark colours are greys and garish ones, so scenery is made grey or else paler."""
    channels = [*_channels(pixel)]
    least, most = min(channels), max(channels)
    if most - least < 24 or most < (48 if pixel & SOLID else 84):
        grey = min(23, max(0, round((sum(channels) / 3 - 8) / 10))) * 10 + 8
        return "#ffffff" if least > 240 else "#" + f"{grey:02x}" * 3
    if not pixel & SOLID:
        channels = [48 + each * 13 // 16 + (each - least) // 6 for each in channels]
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - each)) for each in channels]
    if len(set(steps)) == 1 and steps[0] < 5:
        steps[channels.index(max(channels))] += 1
    return "#" + bytes(_CUBE[step] for step in steps).hex()


@lru_cache(maxsize=1 << 12)
def _of_16(pixel: int) -> str:
    """Never black, which would not show."""
    hue, saturation, value = rgb_to_hsv(*(each / 255 for each in _channels(pixel)))
    if saturation < 0.25 or value < 0.3:
        return "ansiwhite" if value > 0.85 else "ansigray" if value > 0.55 else "ansibrightblack"
    if hue < 0.15 and saturation < 0.65:
        return "ansiyellow"  # Skin, which would otherwise be red.
    return f"ansi{'bright' * (value > 0.8)}{_HUES[round(hue * 6) % 6]}"
