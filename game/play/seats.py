"""Asks the player in a seat for its choice."""

from functools import cache
from typing import NamedTuple

from game.rules.decisions import Choice, Game, Player
from game.rules.dice import Dice
from game.rules.plugins import load_player

HUMAN = "human"
STAND_IN = "veteran"


class Answer(NamedTuple):
    choice: Choice
    warning: str = ""


@cache
def player_called(key: str) -> Player:
    return load_player(key)


def decide(key: str, game: Game, thinking: Dice) -> Answer:
    return Answer(player_called(key).choose(game.view(thinking)))
