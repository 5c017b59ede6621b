"""What one fighter does or undergoes. Each takes the shots at rest from `before` and `after` it."""

from math import pi, sin

from game.ui.stage import effects as fx
from game.ui.stage.blocking import charge
from game.ui.stage.canvas import BLACK, WHITE
from game.ui.stage.motions.timing import Frames, ages, eased, steps, tremor
from game.ui.stage.shot import Figure, Shot, Spot


def _alone(shot: Shot, figure: Figure, gloom: int, caption: str = "") -> Shot:
    return shot.closer(gloom, caption)._replace(figures=[figure], effects=(), behind=())


def moving(before: Shot, after: Shot, who: str, thrown: bool = False) -> Frames:
    """The stage keeps the two in its middle, so the other glides too."""
    starts = {each.name: each.at for each in before.figures}
    start, end = before.figure(who), after.figure(who)
    onward = (end.at.across - start.at.across) * end.facing > 0
    pose = "thrown" if thrown else "dash" if onward else "leap"
    for age in steps(8 if thrown else 5):
        figures = [e.but(at=starts.get(e.name, e.at).toward(e.at, eased(age))) for e in after.figures]
        shot = after._replace(figures=figures, effects=(), behind=())
        mover = shot.figure(who)
        hop = 0 if pose == "dash" else 3 * sin(pi * age)
        yield shot.showing(mover.but(pose, at=mover.at.plus(up=hop)), fx.smoke(start.at, 4, age))


def winding_up(shot: Shot, who: str, kind: str) -> Frames:
    figure = shot.figure(who).but(blaze=2)
    for age in steps(14):
        wave = fx.ring(figure.at, 5 + 20 * age, figure.costume.ki, 0.15)
        things = [*charge(figure, kind, eased(age)), wave, fx.rising(figure.at, 12, fx.DUST)]
        yield shot.showing(figure, *things, gloom=3)


def fizzling(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for age in ages(11):
        shards = [fx.burst(figure.chest, size, age, figure.costume.ki) for size in (7, 12)]
        yield shot.showing(figure.but("struck" if age < 0.5 else "doubled"), *shards, shake=tremor(age, 1))


def bracing(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who).but("guard")
    yield shot.showing(figure.but(coming_from="ready"))
    for age in ages(8):
        wall = fx.shield(figure.chest, figure.facing, figure.costume.ki, 8 if age < 0.5 else 5)
        yield shot.showing(figure, wall, fx.smoke(figure.at, 6, age))


def weaving(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for aside in (-3, -4, -1, 2, 3, 1, -2, -1):
        ghost = figure.but("coil", at=figure.at.plus(-aside), ghost=True)
        yield shot.showing(ghost, figure.but("coil", at=figure.at.plus(aside)))


def powering(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for age in ages(11):
        wave = fx.ring(figure.at, 5 + 16 * age, figure.costume.ki, 0.15)
        yield shot.showing(
            figure.but("shout", blaze=2 + (0.2 < age < 0.7)), wave, fx.rising(figure.at, 11, fx.DUST)
        )


def posing(shot: Shot, who: str, pose: str, frames: int = 7) -> Frames:
    figure = shot.figure(who)
    yield shot.showing(figure.but(pose, coming_from=figure.pose))
    yield from [shot.showing(figure.but(pose))] * frames


def healing(shot: Shot, who: str, figure: str) -> Frames:
    at = shot.figure(who).at
    for age in ages(9):
        yield shot.showing(
            fx.rising(at, 6, fx.GREEN), fx.label(at.plus(up=11 + 4 * age), f"+{figure}", fx.GREEN)
        )


def wincing(shot: Shot, who: str, figure: str) -> Frames:
    hurt = shot.figure(who).but("doubled", wash=(fx.RED, 2))
    for age in ages(7):
        yield shot.showing(hurt, fx.label(hurt.at.plus(up=12 + 3 * age), figure, fx.RED))


def transforming(before: Shot, after: Shot, who: str, form: str) -> Frames:
    old, new = (each.figure(who).but(at=Spot()) for each in (before, after))
    ki = new.costume.ki
    for age in ages(18):
        straining = old.but(
            "crouch" if age < 0.55 else "shout", blaze=1 + (age > 0.55), wash=(ki, round(3 * age))
        )
        shot = _alone(before, straining, 2 + round(4 * age))
        drawn = [fx.gathering(old.chest, 26, ki), fx.rising(old.at, 30, fx.DUST)]
        yield shot.over(fx.pillar(old.at, 7 * age**3, ki, 3)).showing(*drawn, shake=tremor(1 - age, 1))
    for number, age in enumerate(ages(22)):
        risen = new.but("spread" if age < 0.3 else "shout", blaze=3, wash=(WHITE, max(0, 8 - 2 * number)))
        shot = _alone(after, risen, 6, form).over(fx.pillar(new.at, max(0, 14 - 22 * age), ki, 4))
        waves = [fx.ring(new.chest, 8 + 70 * age, WHITE), fx.ring(new.at, 8 + 90 * age, ki, 0.06)] * (
            age < 0.5
        )
        flash = [fx.glare(5 - 2 * number)] * (number < 3)
        yield shot.showing(*waves, fx.rising(new.at, 30, ki), *flash, shake=tremor(age, 2), lands=not number)


def new_phase(shot: Shot, who: str, number: int, title: str) -> Frames:
    """In its first, a boss comes down out of the sky."""
    boss = shot.figure(who).but(at=Spot(0.75, 7), facing=-1)
    ki = boss.costume.ki
    for age in ages(9):
        dark = boss.but("hover", at=boss.at.plus(up=22 * (1 - age**2))) if number == 1 else boss.but("kneel")
        yield _alone(shot, dark.but(wash=(BLACK, 5), blaze=1), 5).showing(fx.gathering(boss.chest, 22, ki))
    for age in ages(24):
        risen = _alone(shot, boss.but("spread" if age < 0.5 else "stand", blaze=3), 6, title)
        waves = [*[fx.ring(boss.at, 8 + 90 * age, ki, 0.06)] * (age < 0.5), fx.rising(boss.at, 24, ki)]
        words = fx.banner(f"PHASE {number}", ki, 0.3, 0.5, 20)
        yield risen.over(fx.speed_lines(1, ki)).showing(*waves, words, shake=tremor(age, 2), lands=not age)


def foretelling(shot: Shot, who: str, target: str) -> Frames:
    figure, victim = shot.figure(who).but("raise", blaze=2), shot.figure(target)
    for age in steps(14):
        yield shot.showing(
            figure, fx.rising(figure.at, 10, fx.RED), fx.sights(victim.chest, 22 - 15 * eased(age))
        )


def falling_wide(shot: Shot, who: str) -> Frames:
    """An omen that catches nobody."""
    figure = shot.figure(who).but("palm")
    for age in ages(12):
        column = [fx.pillar(Spot(), 4 * (1 - 2 * age), figure.costume.ki)] * (age < 0.5)
        yield shot.showing(figure, *column, fx.smoke(Spot(), 7, age), shake=tremor(age, 1))


def covering(shot: Shot, who: str, under: str, spreads: bool) -> Frames:
    figure, spot = shot.figure(who), shot.figure(under).at
    for age in steps(9):
        if spreads:
            creeping = fx.patch(figure.at.toward(spot, eased(age)), 3 + 6 * age, fx.ICE)
            yield shot.over(creeping).showing(figure.but("palm"), lands=age == 1)
        else:
            yield shot.showing(fx.burst(spot, 12, age, fx.ICE), fx.smoke(spot, 8, age, WHITE))


def arriving(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for age in ages(6):
        yield shot.showing(
            figure.but("leap", at=figure.at.plus(-figure.facing * 8 * (1 - age), 22 * (1 - age**2)))
        )
    for age in ages(16):
        landed = figure.but("crouch" if age < 0.3 else "shout")
        yield shot.showing(landed, fx.smoke(figure.at, 9, age), shake=tremor(age, 1), lands=not age)


def vanishing(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for age in ages(8):
        fading = figure.but("thrown", at=figure.at.plus(-figure.facing * 8 * age, 5 * age), ghost=age > 0.4)
        others = [each for each in shot.figures if each.name != who]
        yield shot._replace(figures=[*others, fading]).showing(fx.smoke(figure.at, 7, age))


def knocked_out(before: Shot, after: Shot, who: str) -> Frames:
    start, fallen = before.figure(who), after.figure(who)
    end, dark = fallen.at, after.closer(5)._replace(spread=after.spread)
    for age in ages(12):
        flying = fallen.but(
            "thrown",
            at=start.at.toward(end, age).plus(fallen.facing * 6 * (1 - age), 5 * sin(pi * age) - 4 * age),
        )
        yield dark.showing(flying, fx.speed_lines(fallen.facing))
    for age in ages(20):
        things = [fx.smoke(end, 9, age), fx.banner("K.O.", fx.RED, 0.5 - 0.14 * fallen.facing, 0.3)]
        yield dark.showing(fallen, *things, shake=tremor(age, 2), lands=not age)


def rung_out(before: Shot, after: Shot, who: str) -> Frames:
    figure = before.figure(who)
    gone = Spot(-figure.facing * 1.3, -figure.facing * 24, 12)
    for age in ages(11):
        flying = figure.but("thrown", at=figure.at.toward(gone, age), blaze=0)
        trail = flying.but(at=figure.at.toward(gone, max(0, age - 0.2)), ghost=True)
        yield after.closer(3).showing(trail, flying, fx.speed_lines(-figure.facing))
    for age in ages(20):
        crash = fx.smoke(Spot(-figure.facing, -figure.facing * 14), 14, age)
        yield after.closer(3).showing(
            crash, fx.banner("OUT", fx.GOLD, 0.5 - 0.2 * figure.facing), shake=tremor(age, 2), lands=not age
        )


def cheering(shot: Shot, who: str) -> Frames:
    figure = shot.figure(who)
    for age in ages(10):
        yield shot.showing(
            figure.but(at=figure.at.plus(up=2 * sin(pi * age))), fx.rising(figure.at, 12, fx.GOLD)
        )
