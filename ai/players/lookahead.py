"""Scores the master's candidates twice: as each stands, and by the position that it leads to."""

from ai.evaluation.afterstates import afterstate
from ai.evaluation.assessment import Assessment
from ai.evaluation.chances import log_odds
from ai.evaluation.network import Evaluation, Figures
from ai.players.candidates import Candidate
from ai.players.veteran import ideas
from ai.saga.mains import MAIN_VERBS
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN
from game.rules.decisions import Choice

_LOOKED_INTO = 5
_CLOSE = 0.45
_FORESIGHT = 0.35
"""How far the second score is believed. This mix best foretold what came of choices drawn by lot."""


def worths_of(fitted: Evaluation, look: Assessment, position: Figures, found: list[Candidate]) -> list[float]:
    """Only the best few by the first score are given a second."""
    shared = fitted.of_choice.sums(position)
    worths = [fitted.of_choice.result(each.figures, shared) for each in found]
    ranked = sorted(range(len(found)), key=lambda place: -worths[place])[:_LOOKED_INTO]
    close = [place for place in ranked if worths[place] > worths[ranked[0]] - _CLOSE]
    surprises = {}
    for place in close if len(close) > 1 else ():
        if after := _leads_to(look, found[place].idea.choice):
            me, foe = after.fighters[look.me.index], after.fighters[look.foe.index]
            surprises[place] = log_odds(fitted.of_position, after, me, foe, is_master=True) - worths[place]
    # The two scores share no zero, so each surprise is measured from the favourite's.
    usual = next(iter(surprises.values()), 0.0)
    return [worth + _FORESIGHT * (surprises.get(place, usual) - usual) for place, worth in enumerate(worths)]


def _leads_to(look: Assessment, choice: Choice) -> Bout | None:
    """A wind-up is followed to its answer, unless the foe has yet to show what it could meet one with."""
    after, foe = afterstate(look.bout, choice), look.foe
    if after and choice.verb == "wind-up" and foe.loadout.techniques and not foe.wind_up:
        return _answered(look, after) or after
    return after


def _answered(look: Assessment, wound_up: Bout) -> Bout | None:
    """As a veteran of the foe's temperament would answer."""
    bout: Bout | None = wound_up
    while bout and bout.question.kind == TURN:
        choice = next(ideas(bout.view(look.bout.dice))).choice
        is_answer = bout.question.who == look.foe.index and choice.verb in MAIN_VERBS
        bout = afterstate(bout, choice)
        if is_answer:
            return bout
    return None
