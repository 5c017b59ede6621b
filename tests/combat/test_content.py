"""Every entry of the built-in tables does something, and names only what exists."""

from pathlib import Path

import pytest

import game
from game.campaign import scouting
from game.combat.engine.action import ACTIONS
from game.combat.engine.hooks import HOOK_NAMES
from game.combat.model.tables import ATTACK_MODIFIERS, CONDITIONS, WEATHER
from game.fighters.stats import STATS
from game.fighters.tables import FORMS, GEAR, MERITS, TRAITS
from tests.support.mat import BOOK

SOURCE = "".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
EFFECTS = [
    entry
    for table in (TRAITS, MERITS, FORMS, GEAR, CONDITIONS, WEATHER, ATTACK_MODIFIERS)
    for entry in BOOK[table].values()
]
WAYS_TO_ACT = (
    *("modifiers", "halves", "caps", "rates", "hooks", "grants", "forbids", "allows"),
    *("unlocks", "life", "ki", "share", "bleeds", "churns", "rush", "storyteller"),
)


@pytest.mark.parametrize("entry", EFFECTS, ids=lambda entry: entry.id)
def test_an_entry_has_an_effect_and_names_only_what_exists(entry):
    assert any(getattr(entry, way, None) for way in WAYS_TO_ACT) or f'.has("{entry.id}")' in SOURCE
    assert {*entry.modifiers, *entry.halves, *entry.caps, *entry.rates} <= set(BOOK[STATS])
    assert set(entry.hooks) <= HOOK_NAMES
    assert {*entry.grants, *entry.forbids, *entry.allows} <= {
        verb for kind in ACTIONS.values() for verb in kind
    }


def test_every_stat_is_read_by_a_rule_or_by_another_stat():
    stats = BOOK[STATS].values()
    built_on = {
        name
        for stat in stats
        for group in (stat.sum, [stat.times], *stat.higher, *stat.lower)
        for name in group
    }
    built_on |= {modifier.needs for modifier in BOOK[ATTACK_MODIFIERS].values()}
    built_on |= {f"scout_{skill}" for skill in scouting.SKILLS}
    by_family = ("physical_", "energy_")
    unread = [
        stat.id
        for stat in stats
        if not (
            stat.covers or stat.id in built_on or stat.id.startswith(by_family) or f'"{stat.id}"' in SOURCE
        )
    ]
    assert not unread
