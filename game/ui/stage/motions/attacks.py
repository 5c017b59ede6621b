"""An attack, from its first movement to how it is taken."""

from collections.abc import Callable
from enum import Enum, auto
from math import pi, sin
from typing import Any, NamedTuple

from game.ui.stage import effects as fx
from game.ui.stage.blocking import GATHERING, IN_REACH, charge
from game.ui.stage.canvas import WHITE
from game.ui.stage.motions.timing import Frames, ages, eased, steps, tremor
from game.ui.stage.shot import Effect, Figure, Shot, Spot

_BLOWS = (("jab", 10), ("cross", 9), ("kick", 9.8), ("knee", 8), ("uppercut", 12))
"""Each pose, and the height at which it lands."""


class Result(Enum):
    HIT = auto()
    HEAVY = auto()
    BLOCKED = auto()
    MISSED = auto()
    DEFLECTED = auto()


class Attack(NamedTuple):
    shot: Shot
    by: Figure
    at: Figure
    result: Result
    figure: str = ""
    """The damage, as it is written."""
    number: int = 0
    """Among the bout's attacks, so that one blow differs from the next."""
    gathered: bool = False
    """It comes straight out of a clash."""

    @property
    def ki(self) -> int:
        return self.by.costume.ki

    @property
    def hurts(self) -> bool:
        return self.result in (Result.HIT, Result.HEAVY)

    @property
    def hands(self) -> Spot:
        return self.by.ahead(8, 8.6)

    @property
    def mark(self) -> Spot:
        """Where it meets the target."""
        return self.at.ahead(2 if self.hurts else 6, 8.5)

    @property
    def toe_to_toe(self) -> Spot:
        return self.at.at.plus(-self.by.facing * 1.5 * IN_REACH)

    def frame(self, *things: Figure | Effect, **changes: Any) -> Shot:
        return self.shot.showing(*things, **changes)

    def taking(self, age: float) -> list[Figure | Effect]:
        """The target, this long after the attack has reached it."""
        at, swing = self.at, sin(pi * age**0.6)
        if self.result is Result.MISSED:
            away = at.but("leap" if age < 0.8 else "crouch", at=at.at.plus(-at.facing * 5 * swing, 6 * swing))
            return [*[at.but(ghost=True)] * (age < 0.5), away]
        if self.result is Result.DEFLECTED:
            return [at.but("uppercut" if age < 0.7 else "ready")]
        if self.result is Result.BLOCKED:
            held = at.but("guard", at=at.at.plus(-at.facing * 2 * swing))
            return [held, fx.shield(held.chest, at.facing, at.costume.ki, 8 if age < 0.4 else 5)]
        back, up, pose = (6, 2.5, "thrown") if self.result is Result.HEAVY else (3.5, 0, "struck")
        spot = at.at.plus(-at.facing * back * swing, up * swing)
        pose = "struck" if age < 0.1 else pose if age < 0.7 else "doubled"
        return [at.but(pose, at=spot, wash=(WHITE, 6 * (age < 0.1)))]

    def ending(
        self, frames: int, by: Figure, blaze: Callable[[float], list[Effect]], shake: int = 0
    ) -> Frames:
        """From the moment that it arrives. `blaze` is what there is to see of it at each age."""
        shake = (shake + (self.result is Result.HEAVY)) * self.hurts
        words = "MISS" if self.result is Result.MISSED else self.figure
        colour = {Result.HEAVY: fx.RED, Result.HIT: fx.GOLD}.get(self.result, WHITE)
        aside = -9 if by.at == self.toe_to_toe else 11
        for age in ages(frames):
            over = self.at.at.plus(self.at.facing * aside, 12.5 + 3 * eased(age))
            told = [fx.label(over, words, colour)] * bool(words and age > 0.1)
            things = [by, *self.taking(age), *blaze(age), *told]
            yield self.frame(*things, shake=tremor(min(1, 2 * age), shake), lands=not age)

    def sparks(self, radius: float, colour: int = fx.GOLD) -> Callable[[float], list[Effect]]:
        stopped = self.result is not Result.MISSED
        return lambda age: [fx.burst(self.mark, radius, 2 * age, colour)] * (stopped and age <= 0.5)

    def detonation(self, radius: float) -> Callable[[float], list[Effect]]:
        """Of a missile. One that is not stopped flies on."""

        def blaze(age: float) -> list[Effect]:
            if self.result in (Result.MISSED, Result.DEFLECTED):
                beyond = self.mark.plus(self.by.facing * 30, 40 * (self.result is Result.DEFLECTED))
                return [fx.bolt(self.mark, beyond, 0.15 + 3 * age, radius / 3.5, self.ki)]
            if age > 0.4:
                return [fx.smoke(self.at.ahead(1, 2), radius, (age - 0.4) / 0.6)]
            fireball = fx.dome(self.mark, radius * (0.5 + 1.3 * age), self.ki, round(8 - 12 * age))
            return [fireball, fx.burst(self.mark, radius * 1.3, age * 2.5, WHITE)]

        return blaze


def _dash(attack: Attack, frames: int, pose: str = "dash") -> Frames:
    by = attack.by
    for age in steps(frames):
        trail = [
            by.but(pose, at=by.at.toward(attack.toe_to_toe, max(0, age - lag))) for lag in (0.7, 0.35, 0)
        ]
        yield attack.frame(*(each.but(ghost=True) for each in trail[:2]), trail[2], fx.speed_lines(by.facing))


def _withdraw(attack: Attack) -> Frames:
    for age in steps(3)[:2]:
        spot = attack.toe_to_toe.toward(attack.by.at, eased(age)).plus(up=1.5)
        yield attack.frame(attack.by.but("leap", at=spot))


def strike(attack: Attack) -> Frames:
    pose, _ = _BLOWS[attack.number % len(_BLOWS)]
    by = attack.by.but(pose, at=attack.toe_to_toe)
    yield from [attack.frame(attack.by.but("coil"))] * 2
    yield attack.frame(by.but(coming_from="coil"))
    yield from attack.ending(9, by, attack.sparks(5))


def combo(attack: Attack) -> Frames:
    at, near = attack.at, attack.by.but(at=attack.toe_to_toe)
    *blows, (last, _) = (_BLOWS[(attack.number + n) % len(_BLOWS)] for n in range(4))
    yield from [attack.frame(attack.by.but("coil"))] * 2
    yield from _dash(attack, 3)
    for number, (pose, height) in enumerate(blows):
        poses = ("struck", "doubled") if attack.hurts else ("guard", "guard")
        taken = at.but((("sway", "crouch") if attack.result is Result.MISSED else poses)[number % 2])
        yield attack.frame(taken, near.but(pose, coming_from="coil"))
        for age in (0.1, 0.6):
            spark = [fx.burst(at.ahead(2, height), 3.5, age)] * (attack.result is not Result.MISSED)
            yield attack.frame(taken, near.but(pose), *spark)
    yield from [attack.frame(near.but("coil"))] * 2
    yield from attack.ending(11, near.but(last), attack.sparks(7), 1)
    yield from _withdraw(attack)


def shot_of_ki(attack: Attack) -> Frames:
    by = attack.by.but("palm")
    for age in steps(2):
        yield attack.frame(by.but(coming_from="ready"), fx.orb(attack.hands, 1.5 * age, attack.ki))
    for age in steps(3):
        yield attack.frame(by, fx.bolt(attack.hands, attack.mark, age, 1.5, attack.ki))
    yield from attack.ending(9, by, attack.detonation(5))


def barrage(attack: Attack) -> Frames:
    """Five shots, two frames apart."""
    at, flight = attack.at, 5
    for frame in range(13):
        flying: list[Effect] = []
        for number, arc in enumerate((2, -3, 5, -1, 3)):
            share, mark = (frame - 2 * number + 1) / flight, attack.mark.plus(up=arc / 1.5)
            if 0 < share <= 1 or (share > 1 and attack.result is Result.MISSED):
                flying.append(fx.bolt(attack.hands, mark, share, 1.2, attack.ki, arc))
            elif 1 < share < 1.5:
                flying.append(fx.burst(mark, 4, 2 * (share - 1.2), attack.ki))
        pose = ("sway", "crouch")[frame // 3 % 2] if attack.result is Result.MISSED else "guard"
        yield attack.frame(at.but(pose), attack.by.but(("palm", "hurl")[frame // 2 % 2]), *flying)
    yield from attack.ending(11, attack.by.but("palm"), attack.detonation(7), 1)


def _gather(attack: Attack, kind: str) -> Frames:
    by = attack.by.but(GATHERING[kind], blaze=2)
    for age in () if attack.gathered else ages(8):
        yield attack.frame(by, *charge(by, kind, 1 + 0.4 * age), fx.rising(by.at, 12, fx.DUST))


def rush(attack: Attack) -> Frames:
    yield from _gather(attack, "physical")
    yield from _dash(attack, 4, "rush")

    def blaze(age: float) -> list[Effect]:
        waves = [fx.ring(attack.mark, 3 + 22 * age - lag, WHITE) for lag in (0, 3) if age < 0.6]
        return [*waves * (attack.result is not Result.MISSED), *attack.sparks(11, attack.ki)(age)]

    yield from attack.ending(16, attack.by.but("rush", at=attack.toe_to_toe, blaze=1), blaze, 2)
    yield from _withdraw(attack)


def sphere(attack: Attack) -> Frames:
    yield from _gather(attack, "sphere")
    by, start = attack.by.but("hurl"), attack.by.ahead(6.5, 15)
    for age in steps(8):
        yield attack.frame(by, fx.bolt(start, attack.mark, age**1.5, 4, attack.ki, 1.5))
    yield from attack.ending(16, by, attack.detonation(13), 2)


def _poured(attack: Attack, kind: str, girth: float, flare: float) -> Frames:
    yield from _gather(attack, kind)
    by, hands, ki = attack.by.but("beam" if kind == "beam" else "palm", blaze=1), attack.hands, attack.ki
    for age in steps(4):
        head = hands.toward(attack.mark, age)
        tip = [fx.orb(head, girth * 1.5, ki)] * (flare == 1)
        yield attack.frame(
            by, fx.stream(hands, head, girth, ki, 1 + (flare - 1) * age), fx.orb(hands, 2.6, ki), *tip
        )
    through = attack.result in (Result.MISSED, Result.HEAVY)
    end = hands.toward(attack.mark, 1.9) if through else attack.mark

    def blaze(age: float) -> list[Effect]:
        left = min(1.0, (0.62 - age) * 4)
        pouring = [fx.stream(hands, end, girth * left, ki, flare), fx.orb(hands, 2.8 * left, ki)] * (left > 0)
        return pouring + ([] if attack.result is Result.MISSED else attack.detonation(8)(age * 0.9))

    yield from attack.ending(20, by, blaze, 2)


def beam(attack: Attack) -> Frames:
    return _poured(attack, "beam", 2.3, 1)


def cone(attack: Attack) -> Frames:
    return _poured(attack, "blast", 0.9, 6)


def explosion(attack: Attack) -> Frames:
    yield from _gather(attack, "explosion")
    by, centre = attack.by.but("spread"), attack.by.ahead(0, 5)
    for age in steps(7):
        swelling = fx.dome(centre, 6 + 32 * age**1.4, attack.ki, 6)
        yield attack.frame(by, shake=tremor(1 - age, 1)).over(swelling)

    def blaze(age: float) -> list[Effect]:
        fading = [fx.dome(centre, 44 + 40 * age, attack.ki, round(6 - 12 * age))] * (age < 0.4)
        return [*fading, fx.smoke(attack.at.ahead(0, 1), 9, age), fx.smoke(by.ahead(0, 0), 9, age)]

    yield from attack.ending(16, by, blaze, 2)


def from_above(attack: Attack) -> Frames:
    """An omen of energy."""
    by, at = attack.by.but("raise", blaze=2), attack.at
    for age in ages(10):
        falling = fx.bolt(at.ahead(16, 34), at.chest, age**2, 4, attack.ki)
        yield attack.frame(by, fx.sights(at.chest, 11 - 5 * age), falling)

    def blaze(age: float) -> list[Effect]:
        column = [
            fx.pillar(at.at, 8 * (1 - 2 * age), attack.ki),
            fx.burst(at.ahead(0, 2), 13, 2 * age, WHITE),
        ]
        return column if age < 0.5 else [fx.smoke(at.ahead(0, 1), 10, 2 * age - 1)]

    yield from attack.ending(16, by.but("palm", blaze=1), blaze, 2)


def caught(attack: Attack) -> Frames:
    """By the edge of something aimed elsewhere."""
    return attack.ending(8, attack.by, attack.detonation(6))


Motion = Callable[[Attack], Frames]
TECHNIQUES: dict[str, Motion] = {
    "physical": rush,
    "sphere": sphere,
    "blast": cone,
    "explosion": explosion,
    "beam": beam,
}
