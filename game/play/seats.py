"""Asks the player in a seat for its choice."""

from functools import cache

from game.combat.engine.bout import Bout
from game.combat.rounds.autoplay import Answer, consult
from game.rules.decisions import Choice, Game, Player
from game.rules.dice import Dice
from game.rules.plugins import load_player
from game.rules.tracebacks import note, trace_of

HUMAN = "human"
STAND_IN = "veteran"


@cache
def player_called(key: str) -> Player:
    return load_player(key)


def decide(key: str, game: Game, thinking: Dice) -> Answer:
    """Always legal. A bot with no answer forfeits a bout; between bouts, `veteran` chooses for it."""
    player = player_called(key)
    if isinstance(game, Bout):
        answer = consult(player, game, thinking)
        note(answer.trace)
        return answer
    if key != STAND_IN:
        try:
            choice = player.choose(game.view(thinking))
            if isinstance(choice, Choice) and game.refusal(choice) is None:
                return Answer(choice)
        except (Exception, SystemExit) as error:
            note(trace_of(error))
    return Answer(player_called(STAND_IN).choose(game.view(thinking)))
