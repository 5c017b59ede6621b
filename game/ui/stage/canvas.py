"""Pixels, and the few shapes that everything is drawn with."""

from collections.abc import Iterable, Iterator
from math import ceil, floor, sqrt

from game.ui.picture import SOFT, SOLID, mix

WHITE, BLACK = 0xFFFFFF, 0x100C1C
Xy = tuple[float, float]
Pixel = tuple[int, int]


def noise(*keys: int) -> float:
    """From 0 up to 1, and always the same for the same keys, so that a frame can be drawn again."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def stroke(start: Xy, end: Xy, radius: float, end_radius: float) -> Iterator[Pixel]:
    """A line with round ends, which may taper. It is never thinner than a pixel."""
    (ax, ay), (bx, by) = start, end
    dx, dy, reach = bx - ax, by - ay, max(radius, end_radius, 0.5)
    length, taper = dx * dx + dy * dy or 1, end_radius - radius
    columns = range(ceil(min(ax, bx) - reach), floor(max(ax, bx) + reach) + 1)
    for y in range(ceil(min(ay, by) - reach), floor(max(ay, by) + reach) + 1):
        py = y - ay
        for x in columns:
            px = x - ax
            along = (px * dx + py * dy) / length
            along = 0 if along < 0 else 1 if along > 1 else along
            ex, ey, size = px - along * dx, py - along * dy, radius + along * taper
            gap = ex * ex + ey * ey
            if gap <= size * size or gap < 0.3:
                yield x, y


class Canvas:
    """Anything may be drawn partly or wholly outside it. Strength is in eighths, and under 8 is a glow."""

    def __init__(self, width: int, height: int, pixels: Iterable[int] = ()) -> None:
        self.width, self.height = width, height
        self.pixels = list(pixels) or [0] * (width * height)

    def span(self, y: int, left: float, right: float, colour: int, strength: int = 8) -> None:
        start, stop = max(0, ceil(left)), min(self.width, floor(right) + 1)
        if not (0 <= y < self.height and start < stop):
            return
        start, stop, pixels = y * self.width + start, y * self.width + stop, self.pixels
        if strength >= 8:
            pixels[start:stop] = [colour | SOLID] * (stop - start)
        else:
            under = pixels[start:stop]
            blends = {old: mix(old, colour, strength) | (old & SOLID or SOFT) for old in set(under)}
            pixels[start:stop] = map(blends.__getitem__, under)

    def dots(self, places: Iterable[Pixel], colour: int, strength: int = 8, by: Pixel = (0, 0)) -> None:
        width, height, pixels = self.width, self.height, self.pixels
        left, top = by
        for x, y in places:
            x, y = x + left, y + top
            if 0 <= x < width and 0 <= y < height:
                old = pixels[y * width + x]
                pixels[y * width + x] = (
                    colour | SOLID if strength >= 8 else mix(old, colour, strength) | (old & SOLID or SOFT)
                )

    def shade(self, places: Iterable[Pixel], by: Pixel) -> None:
        """Darkens, and clears the flags, so that an outline parts two figures even without colour."""
        width, height, pixels = self.width, self.height, self.pixels
        left, top = by
        for x, y in places:
            if 0 <= x + left < width and 0 <= y + top < height:
                at = (y + top) * width + x + left
                pixels[at] = mix(pixels[at], BLACK, 5)

    def stamp(self, sprite: Iterable[tuple[int, int, int]], left: int, top: int) -> None:
        width, height, pixels = self.width, self.height, self.pixels
        for x, y, colour in sprite:
            if 0 <= x + left < width and 0 <= y + top < height:
                pixels[(y + top) * width + x + left] = colour

    def disc(self, centre: Xy, radius: float, colour: int, strength: int = 8, squash: float = 1) -> None:
        (x, y), tall = centre, max(0.5, radius * squash)
        for row in range(max(0, ceil(y - tall)), min(self.height - 1, floor(y + tall)) + 1):
            half = max(0.5, radius * sqrt(max(0, 1 - ((row - y) / tall) ** 2)))
            self.span(row, x - half, x + half, colour, strength)

    def line(self, start: Xy, end: Xy, colour: int, strength: int = 8) -> None:
        (ax, ay), (bx, by) = start, end
        steps = max(1, round(max(abs(bx - ax), abs(by - ay))))
        points = ((ax + (bx - ax) * n / steps, ay + (by - ay) * n / steps) for n in range(steps + 1))
        self.dots(((round(x), round(y)) for x, y in points), colour, strength)
