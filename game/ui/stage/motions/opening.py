"""The versus screen, with which a bout opens."""

from collections.abc import Sequence

from game.ui.picture import mix
from game.ui.stage import effects as fx
from game.ui.stage.backdrop import Setting
from game.ui.stage.canvas import BLACK
from game.ui.stage.motions.timing import Frames, ages, eased, tremor
from game.ui.stage.shot import Figure, Shot, Spot

_DARK = Setting((BLACK,), (BLACK,), (), (), ring=False, moon=False)


def versus(left: Figure, right: Figure, others: Sequence[Figure], billing: str) -> Frames:
    halves = fx.halves(*(mix(each.costume.ki, BLACK, 4) for each in (left, right)))
    shot = Shot(_DARK, behind=[halves, fx.speed_lines(1)]).closer(caption=billing)._replace(extras=others)

    def corners(off: float) -> list[Figure]:
        return [
            each.but("ready", at=Spot(side * (0.8 + off), side * 7))
            for side, each in ((-1, left), (1, right))
        ]

    for age in ages(6):
        yield shot.showing(*corners(1.2 * (1 - eased(age))))
    for age in ages(22):
        spark = [fx.burst(Spot(up=9), 16, 3 * age)] * (age < 0.33)
        yield shot.showing(
            *corners(0), *spark, fx.banner("VS", fx.GOLD, down=0.5), shake=tremor(min(1, 3 * age), 2)
        )
