"""What the master sees and the veteran does not: modifiers, stances, and the rival's mind in a clash."""

from collections.abc import Iterator
from itertools import islice

from ai.evaluation.assessment import Assessment, Idea
from ai.players.veteran import ideas
from ai.saga.beats import draw, mix_of
from ai.saga.mains import ATTACK_VERBS, MAIN_VERBS, Mains, leaves_actions
from ai.tactics import power
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.temperaments import LEVEL_HEADED

_ATTACKS_DRESSED = 3
_MOST_EXTRAS = 2
_SURER = 0.25
"""How much less it wavers in a clash than a veteran. It still must, or it could be read in its turn."""


def with_finesse(view: Bout) -> Idea:
    if view.question.kind == DecisionKind.BEAT:
        return _outguess(view)
    weighed = list(islice(ideas(view, LEVEL_HEADED), _ATTACKS_DRESSED))
    # What comes before the main choice is still done first.
    if view.question.kind != TURN or len(weighed) < 2 or weighed[0].choice.verb not in MAIN_VERBS:
        return weighed[0]
    look = Assessment(view, temperament=LEVEL_HEADED)
    mains = Mains(look)
    best = max(_dressed(mains, idea) for idea in weighed)
    return next(_stances(look, best), best)


def _dressed(mains: Mains, idea: Idea) -> Idea:
    """With the modifiers that pay, added one at a time."""
    view, action = mains.bout, mains.bout.action_for(idea.choice)
    for _ in range(_MOST_EXTRAS if idea.choice.verb in ATTACK_VERBS else 0):
        assert action is not None
        keys = [
            key for key in action.extras(view, mains.me, idea.choice) if key in view.rules[ATTACK_MODIFIERS]
        ]
        richer = [idea.choice.plus(key) for key in keys if key not in idea.choice.extras]
        best = max((mains.attacking(choice) for choice in richer if not view.refusal(choice)), default=idea)
        if best.worth <= idea.worth:
            break
        idea = best
    return idea


def _stances(look: Assessment, main: Idea) -> Iterator[Idea]:
    """A main choice that is no combo leaves an action to spare for one."""
    if leaves_actions(main.choice) and look.me.actions_left > 1:
        for choice in power.legal(look.bout, "stance"):
            if (gain := power.lasting_gain(look, stance=choice.name)) > 0:
                yield Idea(main.worth + gain, choice, "The action is spare, and this stance hits harder.")


def _outguess(view: Bout) -> Idea:
    me, rival = view.decider, view.fighters[view.question.other]
    theirs = view.clone()
    theirs.asking, theirs.legal = view.question._replace(who=rival.index, other=me.index), None
    expected = mix_of(Assessment(theirs, theirs.fighters[me.index]))
    look = Assessment(view, rival, LEVEL_HEADED)
    return draw(look, mix_of(look, expected, _SURER))
