"""Asks the player in a seat for its choice."""

from contextlib import suppress
from functools import cache

from game.combat.engine.bout import Bout
from game.combat.rounds.autoplay import Answer, consult
from game.rules.decisions import Choice, Game, Player
from game.rules.dice import Dice
from game.rules.plugins import load_player

HUMAN = "human"
STAND_IN = "veteran"


@cache
def player_called(key: str) -> Player:
    return load_player(key)


def decide(key: str, game: Game, thinking: Dice) -> Answer:
    """Always legal. A bot with no answer forfeits a bout; between bouts, `veteran` chooses for it."""
    player = player_called(key)
    if isinstance(game, Bout):
        return consult(player, game, thinking)
    if key != STAND_IN:
        with suppress(Exception, SystemExit):
            choice = player.choose(game.view(thinking))
            if isinstance(choice, Choice) and game.refusal(choice) is None:
                return Answer(choice)
    return Answer(player_called(STAND_IN).choose(game.view(thinking)))
