"""Achievement Points, which raise maximum Ki under rules that count them."""

from attrs import evolve

from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.stats import STATS
from game.rules.library import Library


def ki_from(points: int, library: Library) -> int:
    per_ki = library[STATS][Stat.ACHIEVEMENT_PER_KI].base
    return points // per_ki if per_ki else 0


def having_earned(points: int, sheet: Sheet, library: Library) -> Sheet:
    counted = library[STATS][Stat.ACHIEVEMENT_PER_KI].base and points > 0
    return evolve(sheet, achievement=sheet.achievement + points) if counted else sheet
