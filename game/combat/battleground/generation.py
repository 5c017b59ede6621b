"""Rolls a battleground, and places fighters on it (p.99-101)."""

from collections.abc import Sequence
from math import cos, pi, sin

from game.combat.model.grid import Field, distance
from game.combat.model.setup import Entrant, Ground, Square, Stage
from game.combat.model.tables import TERRAIN, WEATHER, Terrain
from game.rules.dice import Dice
from game.rules.library import Library

_MOST_TERRAIN = 0.25
_OPENING_GAP = 5


def roll_stage(dice: Dice, library: Library, width: int = 12, height: int = 8) -> Stage:
    """Open country: one to three terrain picks, bad weather half the time, a full moon one night in ten."""
    kinds = list(library[TERRAIN])
    picks = [kinds[dice.pick(len(kinds))] for _ in range(1 + dice.pick(3))]
    weather = roll_weather(dice, library, 1) if dice.pick(2) else ("clear",)
    return Stage(ground=lay_out(picks, dice, library, width, height), weather=weather, moon=not dice.pick(10))


def roll_weather(dice: Dice, library: Library, count: int) -> tuple[str, ...]:
    """`count` different types of bad weather, each at a random severity."""
    bad = [weather for weather in library[WEATHER].values() if weather.type]
    types = list(dict.fromkeys(weather.type for weather in bad))
    chosen = []
    for _ in range(min(count, len(types))):
        wanted = types.pop(dice.pick(len(types)))
        levels = [weather.id for weather in bad if weather.type == wanted]
        chosen.append(levels[dice.pick(len(levels))])
    return tuple(chosen)


def lay_out(picks: Sequence[str], dice: Dice, library: Library, width: int = 12, height: int = 8) -> Ground:
    """Scatter each pick's features, leaving most of the field open and none of it walled off."""
    cells: dict[Square, str] = {}
    floor = ""
    for key in picks:
        terrain = library[TERRAIN][key]
        if terrain.floor:
            floor = key
            continue
        room = len(cells) + width * height * _MOST_TERRAIN / len(picks)
        for _ in range(_between(dice, terrain.features)):
            grown = cells | dict.fromkeys(_feature(terrain, dice, width, height), key)
            field = Field(Ground(width=width, height=height, terrain=tuple(grown.items())), library)
            if (
                len(cells) < room
                and field.open
                and len(field.paths(next(iter(field.open)))) == len(field.open)
            ):
                cells = grown
    return Ground(width=width, height=height, terrain=tuple(cells.items()), floor=floor)


def _between(dice: Dice, bounds: tuple[int, int]) -> int:
    return bounds[0] + dice.pick(bounds[1] - bounds[0] + 1)


def _feature(terrain: Terrain, dice: Dice, width: int, height: int) -> list[Square]:
    squares = [(dice.pick(width), dice.pick(height))]
    size = min(_between(dice, terrain.squares), width * height // 4)
    while len(squares) < size:
        x, y = squares[dice.pick(len(squares))]
        dx, dy = ((1, 0), (-1, 0), (0, 1), (0, -1))[dice.pick(4)]
        if (x + dx, y + dy) not in squares and 0 <= x + dx < width and 0 <= y + dy < height:
            squares.append((x + dx, y + dy))
    return squares


def nearest_free(field: Field, wanted: Square, taken: Sequence[Square | None]) -> Square:
    if wanted in field.open and wanted not in taken:
        return wanted
    return min((square for square in field.open if square not in taken), key=lambda s: distance(s, wanted))


def starting_squares(entrants: Sequence[Entrant], field: Field) -> list[Square]:
    """Two sides face off fifteen yards apart; more are spaced evenly round the field."""
    sides = list(dict.fromkeys(entrant.team or entrant.sheet.name for entrant in entrants))
    squares = [entrant.at for entrant in entrants]
    for index, entrant in enumerate(entrants):
        if entrant.at is None:
            side = sides.index(entrant.team or entrant.sheet.name)
            squares[index] = nearest_free(field, _corner(side, len(sides), field), squares)
    return [square for square in squares if square is not None]


def _corner(side: int, sides: int, field: Field) -> Square:
    if sides == 2:
        return (field.width - _OPENING_GAP) // 2 + side * _OPENING_GAP, (field.height - 1) // 2
    angle = 2 * pi * side / sides
    across, down = (field.width - 1) / 2, (field.height - 1) / 2
    # Rounding twice keeps a last-digit difference in sin or cos from moving anyone.
    return round(round(across * (1 - 0.8 * cos(angle)), 6)), round(round(down * (1 - 0.8 * sin(angle)), 6))
