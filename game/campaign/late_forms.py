"""A campaign may keep the forms back until the hero has won something."""

from functools import lru_cache

from game.fighters.tables import FORMS
from game.rules.ruleset import Ruleset


@lru_cache(maxsize=4)
def without_forms(rules: Ruleset) -> Ruleset:
    """The same rules, with no form for sale that has to be entered. Only for buying."""
    barred = {
        key: {"storyteller": True} for key, form in rules[FORMS].items() if form.xp and form.kind != "lasting"
    }
    return Ruleset(rules.name, rules.house_rules, rules.variants, (*rules.packs, {FORMS.name: barred}))
