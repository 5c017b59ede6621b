"""Plays a bout between AI players. A set-up, a seed and the players are enough to see it again."""

from collections.abc import Mapping

from game.combat.bout import Bout
from game.combat.setup import Setup
from game.combat.start import start_bout
from game.rules.decisions import Player
from game.rules.dice import SeededDice
from game.rules.ruleset import Ruleset


def streams(seed: int | str) -> tuple[SeededDice, SeededDice]:
    """The bout's dice, and the players' own. Kept apart, so that thinking never changes a roll."""
    return SeededDice(f"{seed}/dice"), SeededDice(f"{seed}/players")


def play_out(setup: Setup, rules: Ruleset, seed: int | str, players: Mapping[str, Player]) -> Bout:
    """`players` is by fighter name. Returns the finished bout."""
    dice, thinking = streams(seed)
    bout = start_bout(setup, rules, dice)
    while bout.asking:
        bout.options()
        bout.apply(players[bout.decider.name].choose(bout.view(thinking)))
    return bout
