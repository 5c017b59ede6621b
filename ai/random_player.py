"""Any legal choice, at random: the baseline, and the engine's fuzzer."""

from game.combat.bout import Bout
from game.rules.decisions import Choice, Game

_EXTRA_CHANCE = 0.15


class RandomPlayer:
    def choose(self, view: Game) -> Choice:
        options = view.options()
        choice = options[view.dice.pick(len(options))]
        while isinstance(view, Bout) and view.dice.chance() < _EXTRA_CHANCE:
            action = view.action_for(choice)
            extras = list(action.extras(view, view.decider, choice)) if action else []
            richer = choice.plus(extras[view.dice.pick(len(extras))]) if extras else choice
            choice = choice if view.refusal(richer) else richer
        return choice
