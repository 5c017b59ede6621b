"""How a motion counts its frames."""

from collections.abc import Iterator

from game.ui.stage.shot import Shot

Frames = Iterator[Shot]


def ages(count: int) -> list[float]:
    """From 0 to 1, both included."""
    return [n / (count - 1) for n in range(count)]


def steps(count: int) -> list[float]:
    """Up to 1, leaving out the 0 that the frame before has shown."""
    return [(n + 1) / count for n in range(count)]


def eased(age: float) -> float:
    """Quick at first."""
    return 1 - (1 - age) ** 2


def tremor(age: float, strength: int) -> int:
    """Pixels to either side, dying away."""
    return round(strength * (1 - age)) * (1 if round(age * 11) % 2 else -1)
