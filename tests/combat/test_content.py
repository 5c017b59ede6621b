"""Every entry of the built-in tables does something, and names only what exists."""

import pytest

from game.combat.engine.action import ACTIONS
from game.combat.model.condition_names import Condition
from game.combat.model.tables import ATTACK_MODIFIERS, CONDITIONS, WEATHER
from game.fighters.playbooks import PLAYBOOKS
from game.fighters.stat_names import Stat, Stats
from game.fighters.stats import STATS
from game.fighters.tables import FORMS, GEAR, MERITS, TRAITS
from game.rules.amendments import VARIANTS
from game.rules.errors import UserError
from game.rules.ids import ConditionId, StatId
from game.rules.library import Library
from game.rules.ruleset import load_ruleset
from game.rules.schema import Word
from game.storage.packs.known_words import known_words
from tests.support.mat import BOOK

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
    awaited = {trigger.has for playbook in BOOK[PLAYBOOKS].values() for trigger in playbook.triggers.values()}
    assert any(getattr(entry, way, None) for way in WAYS_TO_ACT) or entry.id in {*Condition, *awaited}
    assert {*entry.modifiers, *entry.halves, *entry.caps, *entry.rates} <= set(BOOK[STATS])
    assert set(entry.hooks) <= set(known_words(Word.HOOK, BOOK).words)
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
    unread = {stat.id for stat in stats if not stat.covers} - built_on - {*Stat, *Stats.__annotations__}
    assert not unread


@pytest.mark.parametrize(("base", "table"), [(StatId, "stats"), (ConditionId, "conditions")])
def test_every_name_in_a_variants_code_is_a_row_of_its_content(base, table):
    rulesets = [load_ruleset("book", [variant]) for variant in BOOK[VARIANTS]]
    rows = {key for rules in rulesets for key in rules.rows(table)}
    names = {name for enum in base.__subclasses__() if enum.__module__.startswith("game.") for name in enum}
    assert len(names) > 20 and names <= rows


def test_a_table_that_lacks_a_row_which_the_code_names_does_not_load(monkeypatch):
    monkeypatch.setattr(CONDITIONS, "relied_on", ("prnoe",))
    with pytest.raises(UserError, match="unknown id 'prnoe'; did you mean 'prone'"):
        Library()[CONDITIONS]
