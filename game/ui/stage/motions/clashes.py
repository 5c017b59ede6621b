"""Two techniques that meet, and push to and fro."""

from collections.abc import Sequence
from math import sin

from game.ui.stage import effects as fx
from game.ui.stage.blocking import charge, locked
from game.ui.stage.canvas import WHITE
from game.ui.stage.motions.timing import Frames, ages, eased, steps, tremor
from game.ui.stage.shot import Shot
from game.ui.stage.tableau import Lock


def meeting(shot: Shot, lock: Lock) -> Frames:
    pair = [shot.figure(name).but("gather", blaze=2) for name in lock[:2]]
    for age in ages(7):
        yield shot.showing(*pair, *(each for figure in pair for each in charge(figure, "beam", 1 + age / 2)))
    for age in steps(4)[:-1]:
        yield locked(shot, *lock, age)
    for age in ages(12):
        middle = pair[0].chest.toward(pair[1].chest, 0.5)
        wave = fx.ring(middle, 6 + 34 * age, WHITE)
        yield locked(shot, *lock).showing(wave, shake=tremor(age, 2), lands=not age)


def pushing(shot: Shot, lock: Lock, shares: Sequence[float], frames: int = 16) -> Frames:
    """To each share in turn, wavering on the way. The last one settles it."""
    start = lock.share
    for number, share in enumerate(shares, 1):
        for age in steps(frames):
            waver = 0.09 * sin(age * 13) * (1 - age)
            now = start + (share - start) * eased(max(0, 2 * age - 1)) + waver
            settled = number == len(shares) and age == 1
            debris = fx.rising(shot.figure(lock.first).at._replace(across=0), 26, fx.DUST)
            yield locked(shot, lock.first, lock.second, now).showing(debris, lands=settled)
        start = share


def scattering(shot: Shot, lock: Lock) -> Frames:
    middle = shot.figure(lock.first).chest.toward(shot.figure(lock.second).chest, lock.share)
    for age in ages(10):
        yield shot.showing(fx.burst(middle, 16, age, WHITE), fx.smoke(middle, 9, age))
