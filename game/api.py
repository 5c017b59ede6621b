"""The names that bots and scripts may rely on; see docs/bots.md. Every other module is free to change."""

from game.combat.attack.forecast import forecast
from game.combat.engine.bout import Bout
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.combat.saga.exchange import exchange
from game.rules.decisions import Advice, Choice
from game.rules.errors import UserError
from game.rules.plugins import load_player_or_file as load_player
from game.storage.fighters import find_fighter
from game.storage.packs.rulesets import choose_ruleset

__all__ = [
    "Advice",
    "Bout",
    "Choice",
    "UserError",
    "choose_ruleset",
    "duel",
    "exchange",
    "find_fighter",
    "forecast",
    "load_player",
    "play_out",
]
