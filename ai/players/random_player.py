"""Any legal choice, at random: the baseline, and the engine's fuzzer."""

from game.combat.engine.action import Action
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN
from game.rules.decisions import DECLINE, Choice, Game

_EXTRA_CHANCE = 0.15


class RandomPlayer:
    def choose(self, view: Game) -> Choice:
        if isinstance(view, Bout):
            return _fight(view)
        options = view.options()
        return options[view.dice.pick(len(options))]


def _fight(view: Bout) -> Choice:
    """Every action is as likely as any other, however many targets or names it has."""
    untried: list[Action | None] = list(view.actions())
    if view.question.kind != TURN:
        untried.append(None)
    while action := untried.pop(view.dice.pick(len(untried))):
        if options := view.options_of(action):
            return _with_extras(view, action, options[view.dice.pick(len(options))])
    return DECLINE


def _with_extras(view: Bout, action: Action, choice: Choice) -> Choice:
    while view.dice.chance() < _EXTRA_CHANCE and (extras := list(action.extras(view, view.decider, choice))):
        richer = choice.plus(extras[view.dice.pick(len(extras))])
        choice = choice if view.refusal(richer) else richer
    return choice
