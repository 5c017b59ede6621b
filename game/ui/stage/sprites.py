"""A look in a pose, as pixels. Each is drawn once and then remembered."""

from collections.abc import Iterable
from functools import lru_cache
from math import hypot, sin
from typing import NamedTuple

from game.rules.library import Library
from game.rules.stage_tables import COLOURS, LOOK_PARTS, POSES, Look, LookPart, Stroke
from game.ui.picture import RGB, SOLID, mix, rgb
from game.ui.stage.canvas import BLACK, WHITE, Pixel, Xy, noise, stroke

Sprite = tuple[tuple[int, int, int], ...]
"""Each pixel's place, from between the feet, and its colour."""
_HEAD = 2.3
_SHADED_FROM = 1.15
"""Below this scale a limb is too thin to have a light side and a dark one."""
_ORDER = ("tail", "back", "body", "hair", "face", "hat", "hand")


class Costume(NamedTuple):
    """A look with its names looked up."""

    skin: int
    hair: int
    eyes: int
    top: int
    sleeves: int
    legs: int
    trim: int
    ki: int
    parts: tuple[LookPart, ...]
    height: float
    girth: float
    bodiless: bool
    sparks: bool
    white: int = 0xF8F8F0
    steel: int = 0xA8B8C8
    dark: int = BLACK


class Joints(NamedTuple):
    head: Xy
    neck: Xy
    hip: Xy
    far_elbow: Xy
    far_hand: Xy
    elbow: Xy
    hand: Xy
    far_knee: Xy
    far_foot: Xy
    knee: Xy
    foot: Xy


def costume_of(look: Look, rules: Library) -> Costume:
    names = (
        look.skin,
        look.hair,
        look.eyes,
        look.top,
        look.sleeves or look.skin,
        look.legs,
        look.trim,
        look.ki,
    )
    skin, hair, eyes, top, sleeves, legs, trim, ki = (rgb(rules[COLOURS][name].rgb) for name in names)
    parts = sorted((rules[LOOK_PARTS][key] for key in look.parts), key=lambda part: _ORDER.index(part.slot))
    build = look.height / 100, look.girth / 100
    return Costume(
        skin, hair, eyes, top, sleeves, legs, trim, ki, tuple(parts), *build, look.bodiless, look.sparks
    )


@lru_cache(maxsize=512)
def joints_of(rules: Library, pose: str, coming_from: str = "") -> Joints:
    """With `coming_from`, the frame between the two poses."""
    row = rules[POSES][pose]
    limbs = [point for limb in (row.far_arm, row.arm, row.far_leg, row.leg) for point in (limb[:2], limb[2:])]
    points = [row.head, row.neck, row.hip, *limbs]
    if coming_from:
        pairs = zip(joints_of(rules, coming_from), points, strict=True)
        points = [(ax * 0.35 + bx * 0.65, ay * 0.35 + by * 0.65) for (ax, ay), (bx, by) in pairs]
    return Joints(*points)


class _Sketch:
    """Takes a figure's own units."""

    def __init__(self, costume: Costume, joints: Joints, scale: float) -> None:
        self.costume, self.joints, self.scale = costume, joints, scale
        self.pixels: dict[Pixel, int] = {}

    def place(self, point: Xy) -> Xy:
        return point[0] * self.scale, -(point[1] + 0.4) * self.scale

    def draw(self, start: Xy, end: Xy, radius: float, end_radius: float, colour: int) -> None:
        covered = stroke(self.place(start), self.place(end), radius * self.scale, end_radius * self.scale)
        self.pixels.update(dict.fromkeys(covered, colour | SOLID))

    def arm(self, elbow: Xy, hand: Xy, shade: int) -> None:
        costume, (x, y) = self.costume, self.joints.neck
        sleeve, skin = mix(costume.sleeves, BLACK, shade), mix(costume.skin, BLACK, shade)
        shoulder = x + (elbow[0] - x) * 0.45, y - 0.7 + (elbow[1] - y) * 0.1
        self.draw(shoulder, elbow, 0.95 * costume.girth, 0.75 * costume.girth, sleeve)
        self.draw(elbow, hand, 0.7 * costume.girth, 0.65, sleeve)
        self.draw(hand, hand, 0.95, 0.95, skin)

    def leg(self, knee: Xy, foot: Xy, shade: int) -> None:
        costume = self.costume
        cloth, boot = mix(costume.legs, BLACK, shade), mix(costume.trim, BLACK, shade)
        self.draw(self.joints.hip, knee, 1.25 * costume.girth, 1.1 * costume.girth, cloth)
        self.draw(knee, (foot[0], foot[1] + 0.6), 1.05 * costume.girth, 0.7, cloth)
        self.draw((foot[0], foot[1] + 0.3), (foot[0] + 0.9, foot[1]), 0.85, 0.6, boot)

    def trunk(self) -> None:
        costume, (nx, ny), (hx, hy) = self.costume, self.joints.neck, self.joints.hip
        chest, waist = (
            (nx + (hx - nx) * 0.3, ny + (hy - ny) * 0.3),
            (hx + (nx - hx) * 0.3, hy + (ny - hy) * 0.3),
        )
        self.draw(chest, waist, 2 * costume.girth, 1.5 * costume.girth, costume.top)
        self.wear("hip", [(-1.2 * costume.girth, 0.2, 1.2 * costume.girth, 0.2, 0.5, 0.5)], costume.trim)

    def eye(self) -> None:
        x, y = self.place(self.from_joint("head", 1.15, 0.1))
        tall = 1 + (self.scale > 1.3) + (self.scale > 2.4)
        for up in range(tall):
            # Not flagged, so that it shows as a hole in a plain silhouette.
            self.pixels[round(x), round(y + (tall - 1) / 2) - up] = self.costume.eyes
            if self.scale > 1.7:
                self.pixels[round(x) - 1, round(y + (tall - 1) / 2) - up] = WHITE | SOLID

    def from_joint(self, joint: str, x: float, y: float) -> Xy:
        joints = self.joints
        origin, (ax, ay), (bx, by) = {
            "head": (joints.head, joints.neck, joints.head),
            "neck": (joints.neck, joints.hip, joints.neck),
            "hip": (joints.hip, joints.hip, joints.neck),
            "hand": (joints.far_hand, joints.far_elbow, joints.far_hand),
        }[joint]
        # A head stays more upright than its neck leans.
        dx, dy = bx - ax, by - ay + 2 * (joint == "head" and by - ay > 1)
        length = hypot(dx, dy) or 1
        return origin[0] + (x * dy + y * dx) / length, origin[1] + (y * dy - x * dx) / length

    def wear(self, joint: str, strokes: Iterable[Stroke], colour: int) -> None:
        for x, y, to_x, to_y, radius, to_radius in strokes:
            self.draw(
                self.from_joint(joint, x, y), self.from_joint(joint, to_x, to_y), radius, to_radius, colour
            )

    def parts(self, *joints: str) -> None:
        for part in self.costume.parts:
            if part.on in joints:
                self.wear(part.on, part.over, getattr(self.costume, part.dye))

    def accents(self, *joints: str) -> None:
        for part in self.costume.parts:
            if part.on in joints:
                self.wear(part.on, part.accents, getattr(self.costume, part.accent))


@lru_cache(maxsize=512)
def _body(costume: Costume, joints: Joints, scale: float) -> dict[Pixel, int]:
    """From the back to the front."""
    sketch = _Sketch(costume, joints, scale * costume.height)
    for part in costume.parts:
        sketch.wear(part.on, part.behind, getattr(costume, part.dye))
    if not costume.bodiless:
        sketch.arm(joints.far_elbow, joints.far_hand, 1)
        sketch.leg(joints.far_knee, joints.far_foot, 2)
        sketch.leg(joints.knee, joints.foot, 0)
        sketch.trunk()
    sketch.parts("hip", "neck", "hand")
    sketch.accents("hip", "neck", "hand")
    if not costume.bodiless:
        sketch.draw(joints.head, joints.head, _HEAD, _HEAD, costume.skin)
        sketch.parts("head")
        sketch.eye()
        sketch.accents("head")
        sketch.arm(joints.elbow, joints.hand, 0)
    return _shaded(sketch.pixels) if scale >= _SHADED_FROM else sketch.pixels


def _shaded(pixels: dict[Pixel, int]) -> dict[Pixel, int]:
    """Lit from above and in front."""
    lit = dict(pixels)
    for (x, y), colour in pixels.items():
        if (x, y - 1) not in pixels:
            lit[x, y] = mix(colour, WHITE, 2) | colour & SOLID
        elif (x - 1, y) not in pixels or (x, y + 1) not in pixels:
            lit[x, y] = mix(colour, BLACK, 2) | colour & SOLID
    return lit


@lru_cache(maxsize=512)
def sprite(
    costume: Costume, joints: Joints, scale: float, facing: int, wash: tuple[int, int] = (0, 0)
) -> Sprite:
    """`wash` is a colour and the eighths of it that are laid over the figure."""
    body = _body(costume, joints, scale)
    washed = {colour: mix(colour & RGB, *wash) | colour & SOLID for colour in set(body.values())}
    return tuple((x * facing, y, washed[colour]) for (x, y), colour in body.items())


@lru_cache(maxsize=512)
def outline(costume: Costume, joints: Joints, scale: float, facing: int) -> tuple[Pixel, ...]:
    body = _body(costume, joints, scale)
    around = {(x + dx, y + dy) for x, y in body for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return tuple((x * facing, y) for x, y in around.difference(body))


@lru_cache(maxsize=256)
def flames(scale: float, blaze: int, flicker: int) -> tuple[tuple[tuple[int, float, float], ...], ...]:
    """An aura as spans of rows: its outer tongues, then its core. `blaze` runs from 1 to 3."""
    layers = []
    for size in (1.0, 0.78):
        tall, wide = (17.5 + 3 * blaze) * scale * size, (6.2 + 1.3 * blaze) * scale * size
        spans = []
        for row in range(round(tall)):
            up = row / tall
            half = wide * sin(3.14 * (0.2 + 0.8 * up) ** 1.25) ** 0.8
            # Each edge is a saw whose teeth climb from frame to frame.
            teeth = [((row / scale - flicker * 1.4 + side * 2) % 4.2) / 4.2 for side in (0, 1)]
            left, right = (half * (0.72 + 0.36 * tooth + 0.08 * noise(row, flicker)) for tooth in teeth)
            spans.append((-row, -left, right))
        layers.append(tuple(spans))
    return tuple(layers)
