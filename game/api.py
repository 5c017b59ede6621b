"""The names that bots and scripts may rely on; see docs/bots.md. Every other module is free to change."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.combat.attack.forecast import forecast
from game.combat.engine.bout import Bout
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.combat.saga.exchange import exchange
from game.play.hidden_packages import naming_hidden_packages
from game.rules import plugins
from game.rules.decisions import Advice, Choice
from game.rules.errors import UserError
from game.storage import fighters
from game.storage.packs import rulesets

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

_Loader = TypeVar("_Loader", bound=Callable[..., Any])


def _offered(name: str, loader: _Loader) -> _Loader:
    """It takes its name from here, which is where pickle will look for it."""
    wrapped = naming_hidden_packages()(loader)
    wrapped.__module__, wrapped.__qualname__ = __name__, name
    return wrapped


choose_ruleset = _offered("choose_ruleset", rulesets.choose_ruleset)
find_fighter = _offered("find_fighter", fighters.find_fighter)
load_player = _offered("load_player", plugins.load_player_or_file)
