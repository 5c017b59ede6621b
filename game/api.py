"""The names that bots and scripts may rely on; see docs/bots.md. Every other module is free to change."""

from game.combat.attack.forecast import forecast
from game.combat.autoplay import play_out
from game.combat.bout import Bout
from game.combat.setup import duel
from game.rules.decisions import Advice, Choice
from game.rules.errors import UserError
from game.rules.plugins import load_player
from game.storage.fighters import find_fighter
from game.storage.rulesets import choose_ruleset

__all__ = [
    "Advice",
    "Bout",
    "Choice",
    "UserError",
    "choose_ruleset",
    "duel",
    "find_fighter",
    "forecast",
    "load_player",
    "play_out",
]
