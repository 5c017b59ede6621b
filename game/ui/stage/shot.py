"""One frame of the stage, described for any size of window, and how it is painted."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from game.rules.library import Library
from game.ui.picture import Picture, mix
from game.ui.stage.backdrop import Setting, backdrop, floor_of, horizon_of, weather
from game.ui.stage.canvas import BLACK, WHITE, Canvas, Xy, noise
from game.ui.stage.sprites import Costume, flames, joints_of, outline, sprite

_SQUAD = ((0, 0), (-6, 1), (-11, 0), (-16, 1))
"""How far behind its leader each member stands, and whether in the back row."""
_EXTRA_SCALE = 0.42
_WHOLE_FIGURES = 8
"""Rows."""
WIDE = 0.31
"""The spread of a shot that has no words at its sides."""


class Spot(NamedTuple):
    """`across` runs from -1 to 1 over the stage, however wide. The rest is in a figure's units."""

    across: float = 0
    aside: float = 0
    up: float = 0

    def plus(self, aside: float = 0, up: float = 0) -> "Spot":
        return Spot(self.across, self.aside + aside, self.up + up)

    def toward(self, other: "Spot", share: float) -> "Spot":
        return Spot(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))


class Figure(NamedTuple):
    name: str
    costume: Costume
    at: Spot = Spot()
    facing: int = 1
    pose: str = "ready"
    coming_from: str = ""
    blaze: int = 0
    """The size of its aura, from 0 to 3."""
    wash: tuple[int, int] = (0, 0)
    members: int = 1
    """Of a squad."""
    size: float = 1
    ghost: bool = False
    """An afterimage."""

    def but(self, pose: str = "", **changes: Any) -> "Figure":
        return self._replace(pose=pose or self.pose, **changes)

    def ahead(self, forward: float, up: float = 0) -> Spot:
        """A point on it or near it, for a figure of its height."""
        size = self.costume.height * self.size
        return self.at.plus(forward * self.facing * size, up * size)

    @property
    def chest(self) -> Spot:
        return self.ahead(0.5, 2 if self.pose == "down" else 8.5)


class View:
    """A canvas, and where on it a Spot falls."""

    def __init__(self, canvas: Canvas, tick: int, shot: "Shot") -> None:
        self.canvas, self.tick = canvas, tick
        self.floor = floor_of(canvas.height)
        tallest = max([17, *(16 * each.costume.height * each.size for each in shot.figures)])
        fitting = min(self.floor / tallest, 0.55 + canvas.height / 38, canvas.width / 36)
        self.scale = round(fitting * shot.zoom * 20) / 20
        self._reach = max(0, min(canvas.width * shot.spread, 42 * self.scale) - 7 * self.scale)

    def place(self, spot: Spot) -> Xy:
        x = self.canvas.width / 2 + spot.across * self._reach + spot.aside * self.scale
        return x, self.floor - spot.up * self.scale


Effect = Callable[[View], None]


class Shot(NamedTuple):
    setting: Setting
    figures: Sequence[Figure] = ()
    effects: Sequence[Effect] = ()
    behind: Sequence[Effect] = ()
    extras: Sequence[Figure] = ()
    """The rest of a crowd, far off."""
    gloom: int = 0
    shake: int = 0
    zoom: float = 1
    spread: float = 0.26
    """The share of the stage's width by which a fighter can stand off from the middle."""
    caption: str = ""
    close_up: bool = False
    """A set piece, with nothing written over it but its caption."""
    lands: bool = False
    """The frame of its motion at which the words and the meters catch up."""

    def figure(self, name: str) -> Figure:
        return next(each for each in self.figures if each.name == name)

    def showing(self, *things: Figure | Effect, **changes: Any) -> "Shot":
        """With these in front. A figure takes the place of its namesake."""
        figures = [each for each in things if isinstance(each, Figure)]
        effects = [each for each in things if not isinstance(each, Figure)]
        names = {each.name for each in figures if not each.ghost}
        kept = [each for each in self.figures if each.name not in names]
        return self._replace(figures=[*kept, *figures], effects=[*self.effects, *effects], **changes)

    def over(self, *effects: Effect) -> "Shot":
        """With these behind the figures."""
        return self._replace(behind=[*self.behind, *effects])

    def closer(self, gloom: int = 0, caption: str = "") -> "Shot":
        return self._replace(close_up=True, spread=WIDE, zoom=0.92, gloom=gloom, caption=caption, extras=())


def picture(shot: Shot, rules: Library, width: int, rows: int, tick: int = 0) -> Picture:
    """A very low stage shows its figures from the waist up, since smaller ones could not be told apart."""
    return Picture(width, rows, partial(_paint, shot, rules, width, 2 * max(rows, _WHOLE_FIGURES), tick))


def _paint(shot: Shot, rules: Library, width: int, height: int, tick: int, idle: int) -> list[int]:
    canvas = Canvas(width, height, backdrop(shot.setting, width, height, shot.gloom))
    view = View(canvas, tick + idle, shot)
    for extra in shot.extras:
        joints, across = joints_of(rules, extra.pose), width * (0.5 + 0.42 * extra.at.across)
        far = sprite(extra.costume, joints, view.scale * _EXTRA_SCALE, extra.facing, (BLACK, 3))
        canvas.stamp(far, round(across), horizon_of(height))
    for effect in shot.behind:
        effect(view)
    for figure in shot.figures:
        _ground(view, figure)
    for figure in shot.figures:
        breathes = figure.pose == "ready" and idle % 2
        _figure(view, figure.but("breathe") if breathes else figure, rules)
    for effect in shot.effects:
        effect(view)
    weather(canvas, shot.setting, view.tick)
    return _shaken(canvas, shot.shake) if shot.shake else canvas.pixels


def _ground(view: View, figure: Figure) -> None:
    """Its shadow and its aura, which lie under every body."""
    canvas, costume = view.canvas, figure.costume
    x, y = view.place(figure.at)
    scale = view.scale * costume.height * figure.size
    if figure.at.up >= 0 and not figure.ghost:
        canvas.disc((x, view.floor), max(2, 6 - figure.at.up / 3) * scale, BLACK, 3, 0.14)
    if figure.ghost or not figure.blaze:
        return
    outer, core = flames(scale, figure.blaze, view.tick % 3)
    for spans, colour, strength in (
        (outer, costume.ki, 3 + (figure.blaze > 1)),
        (core, mix(costume.ki, WHITE, 5), 2),
    ):
        for row, left, right in spans:
            canvas.span(round(y) + row, round(x) + left, round(x) + right, colour, strength)


def _figure(view: View, figure: Figure, rules: Library) -> None:
    canvas, costume, facing = view.canvas, figure.costume, figure.facing
    joints = joints_of(rules, figure.pose, figure.coming_from)
    scale = view.scale * figure.size
    x, y = view.place(figure.at)
    for back, row in sorted(_SQUAD[: figure.members], key=lambda member: -member[1]):
        by = round(x + back * facing * scale), round(y) - row
        if figure.ghost:
            canvas.dots((pixel[:2] for pixel in sprite(costume, joints, scale, facing)), costume.ki, 3, by)
            continue
        wash = (BLACK, 2) if row and not figure.wash[1] else figure.wash
        canvas.shade(outline(costume, joints, scale, facing), by)
        canvas.stamp(sprite(costume, joints, scale, facing, wash), *by)
    if figure.blaze and costume.sparks:
        side = 1 if view.tick // 2 % 2 else -1
        low = 2 + 8 * noise(view.tick // 2)
        kinks = [figure.ahead(side * (5 + 2 * (n % 2) + n / 2), low + 1.6 * n) for n in range(4)]
        for start, end in pairwise(kinks):
            canvas.line(view.place(start), view.place(end), 0xB0F0FF)


def _shaken(canvas: Canvas, by: int) -> list[int]:
    """Sideways, which leaves the bands of the sky as they were, and so is cheap to send."""
    pixels, width = canvas.pixels, canvas.width
    rows = (pixels[start : start + width] for start in range(0, len(pixels), width))
    return [pixel for row in rows for pixel in (row[:by] + row[:-by] if by > 0 else row[-by:] + row[by:])]
