"""How far to trust a share that was counted."""

from math import sqrt

_Z_95 = 1.959964


def wilson(wins: float, runs: float) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    share, spread = wins / runs, _Z_95 * _Z_95 / runs
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return centre - half if wins else 0.0, centre + half if wins < runs else 1.0
