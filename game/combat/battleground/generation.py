"""Rolls a battleground, and places fighters on it (p.99-101)."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin

from game.combat.model.grid import Field, distance, is_connected
from game.combat.model.setup import Entrant, Ground, Square, Stage
from game.combat.model.tables import TERRAIN, WEATHER, Terrain
from game.rules.dice import Dice
from game.rules.library import Library

_MOST_TERRAIN = 1 / 3
"""Of the field, unless the least that the book allows is more."""
_LAYOUTS = 5
_SITES = 20
"""How many of each are tried."""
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
    """Each pick gets the book's number of features, each of the book's size, and no ground is walled off.

    Only a field too small even for the least that the book allows goes without some.
    """
    kinds = [library[TERRAIN][key] for key in picks]
    features = _features(
        [each for each in kinds if not each.floor], dice, int(width * height * _MOST_TERRAIN)
    )
    best: dict[Square, Terrain] = {}
    for _ in range(_LAYOUTS):
        cells: dict[Square, Terrain] = {}
        for terrain, size in features:
            cells |= dict.fromkeys(_site(terrain, size, cells, dice, width, height), terrain)
        best = max(best, cells, key=len)
        if len(best) == sum(size for _, size in features):
            break
    floor = next((each.id for each in reversed(kinds) if each.floor), "")
    terrain_ids = tuple((square, each.id) for square, each in best.items())
    return Ground(width=width, height=height, terrain=terrain_ids, floor=floor)


def _between(dice: Dice, bounds: tuple[int, int]) -> int:
    return bounds[0] + dice.pick(bounds[1] - bounds[0] + 1)


def _features(kinds: Sequence[Terrain], dice: Dice, room: int) -> list[tuple[Terrain, int]]:
    """With their sizes, largest first. What is rolled above the book's least is kept while there is room."""
    features = [(each, each.squares[0]) for each in kinds for _ in range(each.features[0])]
    room -= sum(size for _, size in features)
    for each in kinds:
        for _ in range(_between(dice, each.features) - each.features[0]):
            if each.squares[0] <= room:
                features.append((each, each.squares[0]))
                room -= each.squares[0]
    for place, (each, least) in enumerate(features):
        growth = max(0, min(room, _between(dice, each.squares) - least))
        features[place], room = (each, least + growth), room - growth
    return sorted(features, key=lambda feature: -feature[1])


def _site(
    terrain: Terrain, size: int, cells: Mapping[Square, Terrain], dice: Dice, width: int, height: int
) -> list[Square]:
    """The squares of one more feature, which joins none of its own kind. Empty if no place is found."""
    field = {(x, y) for x in range(width) for y in range(height)}
    kin = {side for square, other in cells.items() if other is terrain for side in _sides(square)}
    free = field - kin - cells.keys()
    walkable = field - {square for square, other in cells.items() if other.blocks}
    starts = sorted(free)
    for _ in range(_SITES if starts else 0):
        squares = [starts[dice.pick(len(starts))]]
        while len(squares) < size and (
            edge := [
                side for each in squares for side in _sides(each) if side in free and side not in squares
            ]
        ):
            squares.append(edge[dice.pick(len(edge))])
        if len(squares) == size and (not terrain.blocks or is_connected(walkable.difference(squares))):
            return squares
    return []


def _sides(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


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
