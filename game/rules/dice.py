"""Pools of d10s (p.8-9), and the sources that they are thrown from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat, starmap
from random import Random
from typing import NamedTuple

NO_CRITICALS = 11
_BLOCK = 256


class Pool(NamedTuple):
    dice: int
    rate: int = 8
    critical: int = 10
    cancel: bool = True
    reroll: int = 0
    """Faces up to this one are thrown again, once."""

    @lru_cache(maxsize=4096)  # noqa: B019
    def of(self, dice: int) -> "Pool":
        """The same, with so many dice."""
        return self._replace(dice=dice)

    def bonus_dice(self, faces: Sequence[int]) -> int:
        """One for each critical that the 1s leave standing."""
        return max(0, sum(face >= self.critical for face in faces) - self.cancel * faces.count(1))


class Throw(NamedTuple):
    net: int
    """Successes less cancelling 1s; may be negative."""
    waves: tuple[tuple[int, ...], ...] = ()
    """The faces that stood: the pool's own, then each wave of bonus dice."""
    rerolled: tuple[int, ...] = ()

    @property
    def successes(self) -> int:
        return self.net if self.net > 0 else 0

    @property
    def faces(self) -> list[int]:
        return [face for wave in self.waves for face in wave]

    def best_surviving(self) -> int:
        """The highest face left once each wave's 1s have cancelled from the top, or 0."""
        left = (sorted(wave, reverse=True)[wave.count(1) :] for wave in self.waves)
        return max((faces[0] for faces in left if faces), default=0)


class Dice(ABC):
    """A source of chance. Every draw has a label, so that a script can supply it."""

    @abstractmethod
    def chance(self) -> float:
        """A number from 0 up to, but not including, 1."""

    @abstractmethod
    def copy(self) -> "Dice":
        """A source for a clone."""

    def faces(self, label: str, count: int) -> list[int]:
        return [int(self.chance() * 10) + 1 for _ in range(count)]

    def die(self, label: str) -> int:
        return self.faces(label, 1)[0]

    def pick(self, count: int) -> int:
        """An index below `count`."""
        return int(self.chance() * count)

    def throw(self, label: str, pool: Pool) -> Throw:
        """Wave by wave: throw, reroll, cancel from the top, then one bonus die per critical left."""
        count, rate, critical, cancel, reroll = pool
        net = 0
        waves = []
        rerolled: list[int] = []
        while count > 0:
            faces = self.faces(label, count)
            if reroll and (low := [face for face in faces if face <= reroll]):
                again = iter(self.faces(label, len(low)))
                faces = [next(again) if face <= reroll else face for face in faces]
                rerolled += low
            ones = faces.count(1) if cancel else 0
            net -= ones
            count = -ones
            for face in faces:
                if face >= rate:
                    net += 1
                    count += face >= critical
            waves.append(tuple(faces))
        return Throw(net, tuple(waves), tuple(rerolled))


@lru_cache(maxsize=64)
def _block(seed: str, index: int) -> list[float]:
    return list(starmap(Random(f"{seed}/{index}").random, repeat((), _BLOCK)))


class SeededDice(Dice):
    """A stream that is fully described by its seed and its position, so it saves and copies for free."""

    def __init__(self, seed: int | str, position: int = 0) -> None:
        self.seed = str(seed)
        self.position = position
        self._start = -_BLOCK
        self._numbers: list[float] = []
        """The block that begins at `_start`."""

    def chance(self) -> float:
        offset = self.position - self._start
        if not 0 <= offset < _BLOCK:
            offset = self.position % _BLOCK
            self._start, self._numbers = self.position - offset, _block(self.seed, self.position // _BLOCK)
        self.position += 1
        return self._numbers[offset]

    def faces(self, label: str, count: int) -> list[int]:
        offset = self.position - self._start
        if not 0 <= offset <= _BLOCK - count:
            return super().faces(label, count)
        self.position += count
        return [int(x * 10) + 1 for x in self._numbers[offset : offset + count]]

    def copy(self) -> "SeededDice":
        return SeededDice(self.seed, self.position)


class ScriptedDice(Dice):
    """Gives the faces written for a label, and takes the rest from another source."""

    def __init__(self, fallback: Dice, script: Mapping[str, Sequence[int]] | None = None) -> None:
        self.fallback = fallback
        self.load(script or {})

    def load(self, script: Mapping[str, Sequence[int]]) -> None:
        self.script = script
        self.thrown = dict.fromkeys(script, 0)

    def chance(self) -> float:
        return self.fallback.chance()

    def faces(self, label: str, count: int) -> list[int]:
        # The seed's dice are thrown either way, so that scripting one roll changes no other.
        drawn = self.fallback.faces(label, count)
        if label not in self.script:
            return drawn
        start = self.thrown[label]
        self.thrown[label] += count
        given = list(self.script[label][start : start + count])
        missing = count - len(given)
        # A pool is made up with blanks so that its size is reported truly; lone dice may be thrown
        # until they differ, so those come from the seed.
        return given + ([5] * missing if count > 1 else drawn[:missing])

    def miscounts(self) -> list[str]:
        """The labels whose faces were not used exactly."""
        return [
            f"{label}: {len(faces)} given, but {self.thrown[label]} thrown"
            for label, faces in self.script.items()
            if len(faces) != self.thrown[label]
        ]

    def copy(self) -> "ScriptedDice":
        twin = ScriptedDice(self.fallback.copy(), self.script)
        twin.thrown = dict(self.thrown)
        return twin
