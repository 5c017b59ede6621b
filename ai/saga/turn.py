"""Puts a turn together: anything worth doing first, and then its main choice."""

from ai.evaluation.assessment import Assessment, Idea
from ai.saga.mains import Mains
from ai.saga.preludes import preludes
from game.combat.engine.action import ACTIONS, FULL_TURN
from game.combat.model.questions import TURN
from game.combat.saga.combos import COMBO_VERBS

_WORTH_THE_BOTHER = 0.5


def weigh_saga_turn(look: Assessment) -> list[Idea]:
    """Best first. Not all of them need be legal."""
    ideas = sorted(Mains(look).ideas(), reverse=True)
    best = ideas[0]
    for idea in preludes(look):
        if idea.worth > _WORTH_THE_BOTHER and not look.bout.refusal(idea.choice):
            cost = ACTIONS[TURN][idea.choice.verb].cost(look.bout, look.me, idea.choice)
            rest = best.worth - _forgone(look, ideas, look.me.actions_left if cost == FULL_TURN else cost)
            ideas.append(idea._replace(worth=idea.worth - _WORTH_THE_BOTHER + rest))
    return sorted(ideas, reverse=True)


def _forgone(look: Assessment, ideas: list[Idea], actions: int) -> float:
    """What the main choice loses by so many actions. Only a combo needs more than one."""
    best, left = ideas[0], look.me.actions_left
    margin = best.worth - next(idea.worth for idea in ideas if idea.choice.verb == "end")
    if actions >= left:
        return margin
    return margin * actions / left / 2 if best.choice.verb in COMBO_VERBS else 0.0
