"""Light, dust and words. Sizes are in a figure's units, and an `age` runs from 0 to 1."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from typing import Concatenate, ParamSpec

from game.ui.picture import mix
from game.ui.stage.canvas import BLACK, WHITE, noise
from game.ui.stage.lettering import write
from game.ui.stage.shot import Effect, Spot, View

P = ParamSpec("P")
GOLD, RED, GREEN, ICE, DUST = 0xFFD828, 0xFF4040, 0x70F070, 0xA8E8FF, 0xD8C8B0


def _effect(draw: Callable[Concatenate[View, P], None]) -> Callable[P, Effect]:
    """A motion gives the arguments, and the view comes only when the frame is painted."""
    return lambda *given, **named: lambda view: draw(view, *given, **named)


@_effect
def orb(view: View, at: Spot, radius: float, colour: int) -> None:
    centre, size = view.place(at), radius * view.scale
    view.canvas.disc(centre, size * (1.45 + 0.12 * (view.tick % 2)), colour, 3)
    view.canvas.disc(centre, size, colour)
    view.canvas.disc(centre, size * 0.62, WHITE)


@_effect
def bolt(
    view: View, start: Spot, end: Spot, share: float, radius: float, colour: int, arc: float = 0
) -> None:
    """An orb `share` of the way along its flight, with a tail."""
    for behind in (3, 2, 1, 0):
        along = max(0, share - behind * 0.07)
        at = start.toward(end, along).plus(up=arc * sin(pi * min(1, along)))
        if behind:
            view.canvas.disc(view.place(at), radius * view.scale * (1 - behind / 5), colour, 6 - behind)
        else:
            orb(at, radius, colour)(view)


@_effect
def stream(view: View, start: Spot, end: Spot, girth: float, colour: int, flare: float = 1) -> None:
    """A beam that ripples. It ends `flare` times as thick as it begins."""
    (ax, ay), (bx, by), canvas = view.place(start), view.place(end), view.canvas
    for x in range(max(0, round(min(ax, bx))), min(canvas.width, round(max(ax, bx)) + 1)):
        along = (x - ax) / (bx - ax or 1)
        ripple = 1 + 0.13 * sin(abs(x - ax) * 0.55 - view.tick * 1.9)
        y, half = ay + (by - ay) * along, girth * view.scale * (1 + (flare - 1) * along) * ripple
        for share, ink, strength in ((1.7, colour, 3), (1, colour, 8), (0.5, WHITE, 8)):
            rows = range(round(y - half * share), round(y + half * share) + 1)
            canvas.dots(((x, row) for row in rows), ink, strength)


@_effect
def burst(view: View, at: Spot, radius: float, age: float, colour: int = GOLD) -> None:
    """A star that flies apart."""
    (x, y), size = view.place(at), radius * view.scale
    inner, outer = size * age, size * (0.75 + 0.6 * age)
    for ray in range(9):
        angle, reach = tau * (ray + noise(ray, round(radius))) / 9, 0.7 + 0.5 * noise(ray, 11)
        dx, dy = cos(angle) * reach, sin(angle) * reach
        view.canvas.line((x + dx * inner, y + dy * inner), (x + dx * outer, y + dy * outer), colour)
    if age < 0.5:
        view.canvas.disc((x, y), size * (0.5 - 0.6 * age), colour)
        view.canvas.disc((x, y), size * (0.36 - 0.6 * age), WHITE)


@_effect
def ring(view: View, at: Spot, radius: float, colour: int, squash: float = 1, strength: int = 6) -> None:
    (x, y), size = view.place(at), radius * view.scale
    angles = [tau * n / (7 * size + 1) for n in range(round(7 * size) + 1)]
    points = {(round(x + size * cos(angle)), round(y + size * squash * sin(angle))) for angle in angles}
    view.canvas.dots(points, colour, strength)


@_effect
def dome(view: View, at: Spot, radius: float, colour: int, strength: int = 5) -> None:
    centre, size = view.place(at), radius * view.scale
    view.canvas.disc(centre, size, colour, strength)
    view.canvas.disc(centre, size * 0.8, mix(colour, WHITE, 4), strength)
    view.canvas.disc(centre, size * 0.55, WHITE, strength)
    ring(at, radius, WHITE, strength=strength + 3)(view)


@_effect
def pillar(view: View, at: Spot, girth: float, colour: int, strength: int = 5) -> None:
    x, half = view.place(at)[0], girth * view.scale
    for y in range(view.floor + 1):
        ripple = half * (1 + 0.15 * sin(y * 0.7 + view.tick * 2))
        view.canvas.span(y, x - ripple, x + ripple, colour, strength)
        view.canvas.span(y, x - ripple / 2, x + ripple / 2, WHITE, strength)


@_effect
def gathering(view: View, at: Spot, radius: float, colour: int) -> None:
    """Motes that fall inward."""
    x, y = view.place(at)
    for mote in range(10):
        angle, far = tau * noise(mote, 12), (noise(mote, 13) - view.tick * 0.17) % 1 * radius * view.scale
        dx, dy = cos(angle), sin(angle)
        view.canvas.line(
            (x + dx * far, y + dy * far), (x + dx * (far + 1.5), y + dy * (far + 1.5)), colour, 6
        )


@_effect
def rising(view: View, at: Spot, width: float, colour: int) -> None:
    """Pebbles, or motes, that float up."""
    x, _ = view.place(at)
    heights = [(noise(mote, 15) + view.tick * (0.03 + 0.04 * noise(mote, 16))) % 1 for mote in range(12)]
    places = (
        (round(x + (2 * noise(mote, 14) - 1) * width * view.scale), round(view.floor * (1 - height)))
        for mote, height in enumerate(heights)
    )
    view.canvas.dots(places, colour)


@_effect
def smoke(view: View, at: Spot, radius: float, age: float, colour: int = DUST) -> None:
    for puff in range(5):
        drift = at.plus(
            (puff - 2) * radius * (0.3 + 0.35 * age), radius * noise(puff, 17) * (0.3 + 0.6 * age)
        )
        size = radius * view.scale * (0.3 + 0.25 * noise(puff, 18)) * (1 - age / 2)
        view.canvas.disc(view.place(drift), size, colour, max(1, round(5 - 4 * age)))


@_effect
def shield(view: View, at: Spot, facing: int, colour: int, strength: int = 5) -> None:
    x, y = view.place(at)
    tall = round(7.5 * view.scale)
    for row in range(-tall, tall + 1):
        edge = x + facing * view.scale * (7.5 - 3.5 * (row / tall) ** 2)
        view.canvas.span(round(y) + row, edge - 0.9, edge + 0.9, colour, strength)


@_effect
def speed_lines(view: View, facing: int, colour: int = WHITE) -> None:
    canvas = view.canvas
    for n in range(canvas.height // 3):
        x = (noise(n, 19) * canvas.width - facing * view.tick * 13) % (canvas.width + 20) - 20
        canvas.span(int(noise(n, 20) * view.floor), x, x + 10 + 14 * noise(n, 21), colour, 2)


@_effect
def glare(view: View, strength: int) -> None:
    """Over everything, so a motion has one at most."""
    for y in range(view.canvas.height):
        view.canvas.span(y, 0, view.canvas.width, WHITE, strength)


@_effect
def patch(view: View, at: Spot, radius: float, colour: int) -> None:
    """Ground that has been covered, with shards standing in it."""
    x, size = view.place(at)[0], radius * view.scale
    view.canvas.disc((x, view.floor), size, colour, 7, 0.14)
    for shard in (-0.9, -0.62, 0.66, 0.92):
        foot = x + shard * size
        top = view.floor - size * (0.2 + 0.25 * noise(round(shard * 10)))
        view.canvas.line((foot, view.floor), (foot + shard, top), mix(colour, WHITE, 4))


@_effect
def sights(view: View, at: Spot, radius: float = 7) -> None:
    """On whoever an omen will catch."""
    (x, y), far = view.place(at), radius * view.scale
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner = x + dx * far, y + dy * far
        view.canvas.line(corner, (corner[0] - dx * 2 * view.scale, corner[1]), RED)
        view.canvas.line(corner, (corner[0], corner[1] - dy * 2 * view.scale), RED)


@_effect
def label(view: View, at: Spot, words: str, colour: int) -> None:
    write(view.canvas, words, view.place(at), colour, max(1, view.canvas.height // 22))


@_effect
def banner(
    view: View, words: str, colour: int, across: float = 0.5, down: float = 0.36, per: int = 12
) -> None:
    """Its letters grow by a size for every `per` pixels of the stage's height."""
    canvas = view.canvas
    write(canvas, words, (canvas.width * across, canvas.height * down), colour, max(1, canvas.height // per))


@_effect
def logo(view: View, words: str) -> None:
    canvas = view.canvas
    write(
        canvas, words, (canvas.width / 2, canvas.height * 0.17), GOLD, max(1, canvas.height // 15), stretch=1
    )


@_effect
def halves(view: View, left: int, right: int) -> None:
    """Two colours, parted by a slash. They are scenery, and so are not flagged."""
    canvas = view.canvas
    for y in range(canvas.height):
        cut = max(0, min(canvas.width - 1, (canvas.width + canvas.height // 2 - y) // 2))
        first, second = (mix(each, BLACK, 4 * y // canvas.height) for each in (left, right))
        row = [first] * cut + [WHITE] + [second] * (canvas.width - cut - 1)
        canvas.pixels[y * canvas.width : (y + 1) * canvas.width] = row


@_effect
def dais(view: View, top: Spot) -> None:
    x, y = view.place(top)
    for row in range(round(y) + 1, view.floor + 3):
        half = view.scale * 8 + 2 * ((row - round(y) - 1) // 2) * view.scale
        view.canvas.span(row, x - half, x + half, WHITE if (row - round(y)) % 2 else 0xB02838)


@_effect
def cup(view: View, foot: Spot) -> None:
    for side in (-1, 1):
        ring(foot.plus(2.6 * side, 3.6), 1.3, GOLD, strength=8)(view)
    for up, half in enumerate((1.8, 0.4, 1, 2, 2.5)):
        x, y = view.place(foot.plus(up=up))
        for row in range(round(y - view.scale), round(y) + 1):
            view.canvas.span(row, x - half * view.scale, x + half * view.scale, GOLD)


@_effect
def confetti(view: View) -> None:
    canvas = view.canvas
    for n in range(canvas.width // 2):
        x = noise(n, 22) * canvas.width + 2 * sin(view.tick / 3 + n)
        y = (noise(n, 23) * canvas.height + view.tick * (0.3 + 0.4 * noise(n, 24))) % canvas.height
        canvas.dots([(round(x), int(y))], (GOLD, RED, ICE, WHITE)[n % 4])
