"""The grid of three-yard squares: distances, paths and cover (p.99)."""

from bisect import bisect
from functools import lru_cache
from itertools import islice

from game.combat.model.setup import Ground, Square
from game.combat.model.tables import TERRAIN, Terrain
from game.rules.library import Library

YARDS = 3
_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))


def distance(a: Square, b: Square) -> int:
    """A diagonal counts as one square."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def heading(start: Square, end: Square) -> Square:
    """The nearest of the eight directions."""
    far = distance(start, end) or 1
    return round((end[0] - start[0]) / far), round((end[1] - start[1]) / far)


def is_connected(squares: set[Square]) -> bool:
    """Whether there are any, and each can be walked to from every other."""
    unreached = set(squares)
    frontier = [unreached.pop()] if unreached else []
    for x, y in frontier:
        found = unreached.intersection([(x + dx, y + dy) for dx, dy in _AROUND])
        unreached -= found
        frontier += found
    return bool(squares) and not unreached


def _straddled(numerator: int, denominator: int) -> tuple[int, int]:
    """The whole number nearest to a fraction, twice; or the two that it lies halfway between."""
    twice = 2 * denominator
    return (2 * numerator + denominator - 1) // twice, (2 * numerator + denominator) // twice


class Field:
    """Terrain only. Fighters may pass each other, so paths do not depend on where they stand."""

    def __init__(self, ground: Ground, library: Library) -> None:
        self.width, self.height = ground.width, ground.height
        self.terrain = {square: library[TERRAIN][key] for square, key in ground.terrain}
        self.floor = library[TERRAIN][ground.floor] if ground.floor else None
        self.has_cover = any(terrain.cover for terrain in self.terrain.values())
        every = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.open = dict.fromkeys(s for s in every if not (s in self.terrain and self.terrain[s].blocks))
        self.depth = {(x, y): min(x, y, self.width - 1 - x, self.height - 1 - y) for x, y in every}
        """How far each square is from the edge."""
        self.clearance = lru_cache(maxsize=128)(self._clearance)
        self.within = lru_cache(maxsize=1024)(self._within)
        self.in_sight = lru_cache(maxsize=1024)(self._in_sight)
        self._paths: dict[tuple[Square, bool], dict[Square, int]] = {}

    def holds(self, square: Square, margin: int = 0) -> bool:
        return margin <= square[0] < self.width - margin and margin <= square[1] < self.height - margin

    def paths(self, start: Square, flying: bool = False) -> dict[Square, int]:
        """How far each place to stop is, nearest first. Fliers cross rock but cannot stop on it."""
        if (start, flying) not in self._paths:
            steps = {start: 0}
            frontier = [start]
            for x, y in frontier:
                for dx, dy in _AROUND:
                    square = (x + dx, y + dy)
                    if square not in steps and (self.holds(square) if flying else square in self.open):
                        steps[square] = steps[x, y] + 1
                        frontier.append(square)
            self._paths[start, flying] = {square: n for square, n in steps.items() if square in self.open}
        return self._paths[start, flying]

    def _within(self, start: Square, flying: bool, most: int) -> dict[Square, int]:
        """Those of `paths` that are no longer than this."""
        paths = self.paths(start, flying)
        return dict(islice(paths.items(), bisect(list(paths.values()), most)))

    def _clearance(self, threats: tuple[Square, ...], margin: int) -> dict[Square, int]:
        """How far each square is from the nearest threat; far below 0 outside a closing field."""
        gaps = [[distance(square, threat) for square in self.open] for threat in threats]
        nearest = map(min, zip(*gaps, strict=True)) if gaps else [0] * len(self.open)
        outside = (100 * (self.depth[square] < margin) for square in self.open)
        return {square: gap - out for square, gap, out in zip(self.open, nearest, outside, strict=True)}

    def _in_sight(self, start: Square, end: Square) -> bool:
        """Nothing blocks the line from centre to centre. One that runs between two squares needs only one."""
        steps = distance(start, end)
        for step in range(1, steps):
            across, down = (
                _straddled(a * steps + (b - a) * step, steps) for a, b in zip(start, end, strict=True)
            )
            if not any((x, y) in self.open for x in across for y in down):
                return False
        return True

    def cover(self, square: Square, shooter: Square) -> Terrain | None:
        """What stands right beside the square toward the shooter, or else what grows on it."""
        if not self.has_cover or distance(square, shooter) <= 1:
            return None
        dx, dy = heading(square, shooter)
        between = self.terrain.get((square[0] + dx, square[1] + dy))
        found = between if between and between.blocks else self.terrain.get(square)
        return found if found and found.cover else None


@lru_cache(maxsize=16)
def field_for(ground: Ground, library: Library) -> Field:
    return Field(ground, library)
