"""The figures that a sheet prints, as plain data."""

from typing import Any

from game.fighters.innate import resting_profile
from game.fighters.legality import problems
from game.fighters.sheet import Sheet
from game.fighters.techniques import price_of
from game.rules.library import Library

_BASICS = ("life", "ki", "influx", "actions", "initiative", "speed", "defense", "devastated")
_ATTACK = {"attack": "attack", "damage_pool": "damage", "damage_value": "value"}


def figures(sheet: Sheet, library: Library) -> dict[str, Any]:
    stats = resting_profile(sheet, library).stats
    prices = [(technique.name, price_of(technique, library)) for technique in sheet.techniques]
    return {
        **{key: getattr(sheet, key) for key in ("name", "race", "role", "size", "path", "power_level")},
        **{key: stats[key] for key in _BASICS},
        **{
            family: {key: stats[f"{family}_{stat}"] for key, stat in _ATTACK.items()}
            for family in ("physical", "energy")
        },
        "techniques": [
            {"name": name, "xp": price.xp, "ki": price.ki, "sustain": price.sustain} for name, price in prices
        ],
        "problems": problems(sheet, library),
    }
