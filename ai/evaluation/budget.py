"""The arithmetic of spending actions and Ki: in one turn, and over the rest of a bout."""

from bisect import bisect
from functools import lru_cache
from math import inf
from typing import NamedTuple


class Stroke(NamedTuple):
    """An attack as it goes on an average turn."""

    damage: float
    ki: int
    melee: bool


class Blow(NamedTuple):
    """An attack as it would go in this turn."""

    ki: int
    actions: int
    hit: float
    worth: tuple[float, ...]
    """Net of the price of its Ki; and after each further hit, for as long as that wears Defense down."""
    first_time: float = 0.0
    """Worth that a second use does not bring again, such as starting a bleed."""
    once: bool = False


class Onslaught:
    """The best that the rest of a turn can do, adapting to each hit or miss."""

    def __init__(self, blows: tuple[Blow, ...]) -> None:
        self._blows = [(blow, 1 << n if blow.once or blow.first_time else 0) for n, blow in enumerate(blows)]
        self._known: dict[tuple[int, int, int, int], float] = {}

    def worth(self, actions: int, ki: int, hits: int = 0, used: int = 0) -> float:
        """`used` has a bit for each blow that has been struck."""
        if actions <= 0 or ki < 0:
            return 0.0
        state = (actions, ki, hits, used)
        if (best := self._known.get(state)) is None:
            best = 0.0
            for (cost, takes, hit, worths, first_time, once), bit in self._blows:
                if cost > ki or takes > actions or (once and used & bit):
                    continue
                worth = worths[hits] if used & bit else worths[hits] + first_time
                if actions > takes:
                    rest = self.worth(actions - takes, ki - cost, hits, used | bit)
                    if hits + 1 < len(worths):
                        rest += hit * (self.worth(actions - takes, ki - cost, hits + 1, used | bit) - rest)
                    worth += rest
                if worth > best:
                    best = worth
            self._known[state] = best
        return best


def _turns(strokes: tuple[Stroke, ...], actions: int, ki: int) -> list[tuple[int, float]]:
    """The Ki and damage of each turn made of one or two kinds of attack."""
    turns = [(0, 0.0)]
    cheapest = min(strokes, key=lambda stroke: stroke.ki / (stroke.damage + 1e-9), default=None)
    for stroke in strokes:
        for uses in range(1, min(actions, ki // stroke.ki if stroke.ki else actions) + 1):
            cost, damage = uses * stroke.ki, uses * stroke.damage
            turns.append((cost, damage))
            if cheapest and cheapest.ki and (more := min(actions - uses, (ki - cost) // cheapest.ki)):
                turns.append((cost + more * cheapest.ki, damage + more * cheapest.damage))
    return turns


@lru_cache(maxsize=4096)
def best_turn(strokes: tuple[Stroke, ...], actions: int, ki: int, to_close: int = 0) -> float:
    """The most damage in one turn, if melee attacks must wait for `to_close` actions."""
    turns = _turns(strokes, actions - to_close, ki)
    if to_close:
        turns += _turns(tuple(stroke for stroke in strokes if not stroke.melee), actions, ki)
    return max(damage for _, damage in turns)


@lru_cache(maxsize=4096)
def frontier(strokes: tuple[Stroke, ...], actions: int, influx: int, refresh: int) -> list[tuple[int, float]]:
    """The turns worth mixing, from Refresh to the dearest: the upper hull of damage against Ki."""
    hull = [(-refresh, 0.0)]
    for ki, damage in sorted(_turns(strokes, actions, influx), key=lambda turn: (turn[0], -turn[1])):
        if damage > hull[-1][1]:
            while len(hull) > 1 and _slope(hull[-2], hull[-1]) <= _slope(hull[-2], (ki, damage)):
                hull.pop()
            hull.append((ki, damage))
    return hull


def _slope(low: tuple[int, float], high: tuple[int, float]) -> float:
    return (high[1] - low[1]) / (high[0] - low[0] or 1)


def pace(hull: list[tuple[int, float]], ki: float) -> tuple[float, float]:
    """The damage a turn that `ki` a turn can keep up, and what one more Ki would add to it."""
    dearer = bisect(hull, (ki, inf), 1)
    if dearer == len(hull):
        return hull[-1][1], 0.0
    low = hull[dearer - 1]
    slope = _slope(low, hull[dearer])
    return low[1] + slope * (ki - low[0]) if ki > low[0] else low[1], slope
