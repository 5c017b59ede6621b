"""The figures that a sheet prints, as plain data."""

from typing import Any

from game.fighters.innate import resting_profile
from game.fighters.legality import problems
from game.fighters.sheet import Sheet
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.fighters.techniques import price_of
from game.rules.library import Library

_BASICS = (
    Stat.LIFE,
    Stat.KI,
    Stat.INFLUX,
    Stat.ACTIONS,
    Stat.INITIATIVE,
    Stat.SPEED,
    Stat.DEFENSE,
    Stat.DEVASTATED,
)


def figures(sheet: Sheet, library: Library) -> dict[str, Any]:
    stats = resting_profile(sheet, library).stats
    prices = [(technique.name, price_of(technique, library)) for technique in sheet.techniques]
    return {
        **{key: getattr(sheet, key) for key in ("name", "race", "role", "size", "path", "power_level")},
        **{key: stats[key] for key in _BASICS},
        **{
            family: {
                "attack": stats[own.attack],
                "damage_pool": stats[own.damage],
                "damage_value": stats[own.value],
            }
            for family, own in FAMILY_STATS.items()
        },
        "techniques": [
            {"name": name, "xp": price.xp, "ki": price.ki, "sustain": price.sustain} for name, price in prices
        ],
        "problems": problems(sheet, library),
    }
