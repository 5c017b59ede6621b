"""How fast a fight is shown."""

from typing import NamedTuple

from game.storage.saves.settings import Settings

FRAME_SECONDS = 0.045
"""A little under a twentieth, which leaves time for the rules between one motion and the next."""
_RATES = {"slow": 0.6, "normal": 1.0, "fast": 1.8, "instant": 0.0}


class Pacing(NamedTuple):
    """Each is a multiple of the usual speed, or 0 for no waiting at all."""

    motion: float = 0
    lines: float = 0

    def times(self, factor: float) -> "Pacing":
        return Pacing(self.motion * factor, self.lines * factor)


def pacing_of(settings: Settings) -> Pacing:
    motion = _RATES[settings.animation_speed] * settings.animation
    return Pacing(motion, _RATES.get(settings.line_speed, motion))
