"""The sky, the skyline, the ground and the weather."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sin
from typing import NamedTuple

from game.rules.library import Library
from game.rules.stage_tables import SCENERY
from game.ui.picture import RGB, SOFT, mix, rgb
from game.ui.stage.canvas import BLACK, WHITE, Canvas, noise

_CROWD = (0xE8A870, 0xE05058, 0x58A8FF, 0xF0D080, 0x90E8B0, 0xF8F8F0)
_AIR = {
    # Its colour, its motion across and down in a frame, and the length of its trail.
    "rain": (0xB8D0F0, -1.0, 3.0, 0.7),
    "snow": (WHITE, -0.35, 0.5, 0.0),
    "wind": (0xE0F0F0, 5.0, 0.15, 1.0),
    "embers": (0xFFB040, 0.3, -0.5, 0.0),
}


class Setting(NamedTuple):
    sky: tuple[int, ...]
    ground: tuple[int, ...]
    skylines: tuple[tuple[str, int], ...]
    air: tuple[tuple[str, int], ...]
    ring: bool
    moon: bool


def setting_of(rules: Library, keys: Sequence[str]) -> Setting:
    """`keys` are rows of the scenery table, the lowest first. Any that it lacks add nothing."""
    rows = list(filter(None, map(rules[SCENERY].get, keys)))
    sky = next((row.sky for row in reversed(rows) if row.sky), ("#000000",))
    ground = next((row.ground for row in reversed(rows) if row.ground), ("#808080",))
    skylines = tuple((row.skyline, rgb((*row.tint, "#606080")[0])) for row in rows if row.skyline)
    air = tuple((row.air, row.thickness) for row in rows if row.air)
    return Setting(
        tuple(map(rgb, sky)), tuple(map(rgb, ground)), skylines, air, "ring" in keys, "moon" in keys
    )


def floor_of(height: int) -> int:
    """The line of pixels that feet stand on. A low stage has none to spare under them."""
    return height - 1 - max(0, height - 16) // 6


def horizon_of(height: int) -> int:
    return floor_of(height) - 1 - height // 14


@lru_cache(maxsize=24)
def backdrop(setting: Setting, width: int, height: int, gloom: int = 0) -> tuple[int, ...]:
    """`gloom` is the eighths by which a great technique darkens the day."""
    if gloom:
        lit = backdrop(setting, width, height)
        dark = {pixel: mix(pixel, BLACK, gloom) | pixel & SOFT for pixel in set(lit)}
        return tuple(map(dark.__getitem__, lit))
    canvas, horizon = Canvas(width, height), horizon_of(height)
    _sky(canvas, setting, horizon)
    for kind, tint in setting.skylines:
        _SKYLINES[kind](canvas, horizon, mix(tint, setting.sky[len(setting.sky) // 2], 2))
    for kind, thickness in setting.air:
        for y in range(horizon * (kind == "fog")):
            canvas.span(y, 0, width, 0xB8C0C8, min(7, thickness + 3 * y // horizon))
    _ground(canvas, setting, horizon)
    pixels = [pixel & RGB for pixel in canvas.pixels]
    # With no colours, a line under the feet is all that is left of the scenery.
    pixels[-width:] = [pixel | SOFT for pixel in pixels[-width:]]
    return tuple(pixels)


def weather(canvas: Canvas, setting: Setting, tick: int) -> None:
    for kind, thickness in setting.air:
        if kind not in _AIR:
            continue
        colour, across, down, trail = _AIR[kind]
        for n in range(thickness * canvas.width * canvas.height // (420 if kind == "wind" else 170)):
            x = (noise(n, 1) * canvas.width + across * tick) % canvas.width
            y = (noise(n, 2) * canvas.height + down * tick) % canvas.height
            canvas.line((x, y), (x - across * trail, y - down * trail), colour, 3 if trail else 5)


def _sky(canvas: Canvas, setting: Setting, horizon: int) -> None:
    stops, width = setting.sky, canvas.width
    for y in range(horizon):
        band, eighths = divmod(round(y // 2 * 2 / horizon * (len(stops) - 1) * 8), 8)
        canvas.span(y, 0, width, mix(stops[band], stops[min(band + 1, len(stops) - 1)], eighths))
    if setting.moon:
        stars = [(int(noise(n, 3) * width), int(noise(n, 4) * horizon * 0.7)) for n in range(width // 5)]
        canvas.dots(stars, WHITE, 4)
        canvas.disc((width * 0.5, horizon * 0.36), horizon * 0.26, 0xF8F0C8, 2)
        canvas.disc((width * 0.5, horizon * 0.36), horizon * 0.18, 0xF8F0C8)
    elif not setting.air:
        for n in range(4):
            cloud = width * (n + noise(n, 5)) / 4, horizon * (0.2 + 0.3 * noise(n, 6))
            canvas.disc(cloud, horizon * (0.4 + 0.3 * noise(n, 7)), stops[-1], 2, 0.13)


def _ridge(canvas: Canvas, horizon: int, colour: int, height_at: Callable[[float], float]) -> None:
    """Both the height and the distance from the middle are in heights of the sky."""
    for x in range(canvas.width):
        top = horizon - round(horizon * height_at((x - canvas.width / 2) / horizon))
        canvas.dots(((x, y) for y in range(top, horizon)), colour)


def _hills(canvas: Canvas, horizon: int, tint: int) -> None:
    _ridge(canvas, horizon, tint, lambda x: 0.26 + 0.1 * sin(x * 2.3) + 0.05 * sin(x * 5.7 + 1))


def _crags(canvas: Canvas, horizon: int, tint: int) -> None:
    def mesa(x: float) -> float:
        column, along = divmod(x * 1.3 + 40, 1)
        return min(0.25 + 0.5 * noise(int(column), 8), (0.34 - abs(along - 0.5)) * 5) + 0.08

    _ridge(canvas, horizon, tint, mesa)


def _trees(canvas: Canvas, horizon: int, tint: int) -> None:
    def fir(x: float) -> float:
        column, along = divmod(x * 2.6 + 80, 1)
        return 0.3 + 0.25 * noise(int(column), 9) - abs(along - 0.5) * 0.7

    _ridge(canvas, horizon, tint, fir)


def _towers(canvas: Canvas, horizon: int, tint: int) -> None:
    _ridge(canvas, horizon, tint, lambda x: 0.15 + 0.55 * noise(int(x * 2.6 + 80), 10))
    walls = [(x, y) for y in range(0, horizon, 2) for x in range(0, canvas.width, 2)]
    lit = [
        (x, y) for x, y in walls if canvas.pixels[y * canvas.width + x] & RGB == tint and noise(x, y) < 0.2
    ]
    canvas.dots(lit, 0xF0D080, 3)


def _sea(canvas: Canvas, horizon: int, tint: int) -> None:
    for y in range(horizon - max(2, horizon // 7), horizon):
        canvas.span(y, 0, canvas.width, tint)
        canvas.dots(((x, y) for x in range(canvas.width) if noise(x // 3, y) < 0.15), WHITE, 3)


def _stands(canvas: Canvas, horizon: int, tint: int) -> None:
    """A hall with a swept roof, between two banks of spectators."""

    def bank(x: float) -> float:
        return min(0.5, 0.12 + 0.14 * abs(x))

    _ridge(canvas, horizon, mix(tint, 0xE08078, 3), lambda x: 0.36 + 0.1 * sin(x * 2.1) + 0.04 * sin(x * 6))
    _ridge(canvas, horizon, tint, bank)
    middle = canvas.width / 2
    for x in range(canvas.width):
        top = horizon - round(horizon * bank((x - middle) / horizon))
        for y in range(top + 1, horizon - 1):
            if y % 2 and (x + y // 2) % 2 and noise(x, y) < 0.7:
                canvas.dots([(x, y)], _CROWD[int(noise(y, x) * len(_CROWD))], 2)
    for y in range(round(horizon * 0.42), horizon):
        down = y / horizon
        eaves = (down - 0.42) % 0.17 / 0.17
        half = 0.16 + (down - 0.42) * 0.9 + 0.22 * eaves**2 if down < 0.76 else 0.42
        canvas.span(y, middle - half * horizon, middle + half * horizon, tint)


def _ground(canvas: Canvas, setting: Setting, horizon: int) -> None:
    light, dark = setting.ground[0], setting.ground[-1]
    for y in range(horizon, canvas.height):
        near = y - horizon
        canvas.span(y, 0, canvas.width, light if near else mix(dark, BLACK, 2))
        tile = canvas.height * 0.3 + near * 1.6
        marks = (
            x
            for x in range(canvas.width)
            if (
                (int((x - canvas.width / 2) // tile) + (near + 1) // 2) % 2
                if setting.ring
                else noise(x // 3, y) < 0.3
            )
        )
        canvas.dots(((x, y) for x in marks if near), dark)


_SKYLINES = {
    "hills": _hills,
    "crags": _crags,
    "trees": _trees,
    "towers": _towers,
    "sea": _sea,
    "stands": _stands,
}
