"""Whether a bout is one of combos and wind-ups, which has its own menus, layout and telling."""

from game.rules.library import Library
from game.rules.ruleset import Ruleset


def is_saga(rules: Library) -> bool:
    """By its dials and not its name, since a house rules file may start from it."""
    return isinstance(rules, Ruleset) and rules.dials.combo_blows > 0
