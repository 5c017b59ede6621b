"""Doing as a playbook's weaknesses advise, or as a habit dictates."""

from collections.abc import Sequence

from ai.evaluation.assessment import Assessment, Idea
from ai.saga.mains import MAIN_VERBS, Mains
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.playbooks.counsel import holds, preferred, weaknesses_in_play
from game.combat.saga.exchange import exchange
from game.fighters.playbooks import HABITS, Counsel
from game.rules.decisions import Advice, Choice

_RECKLESS = 0.15
"""A weakness is not worth adding this much to the chance of being knocked out."""
_NEARLY_WON = 0.5


def by_habit(view: Bout, weighed: Sequence[Choice]) -> Advice | None:
    """`weighed` is what it would otherwise choose, best first."""
    me = view.decider
    habit, foes = view.rules[HABITS][me.sheet.habit], view.rivals(me)
    # A habit that needs a target takes the one that its owner already has in mind.
    foes.sort(key=lambda foe: foe.name != next((each.target for each in weighed if each.target), ""))
    for counsel in habit.counsel if foes else ():
        if holds(view, foes[0], counsel) and (choice := _heeding(view, foes[0], counsel, weighed)):
            return Advice(choice, habit.summary)
    return None


def has_habit(view: Bout) -> bool:
    return view.rules.dials.playbooks and view.decider.sheet.habit in view.rules[HABITS]


def by_weakness(view: Bout, weighed: Sequence[Choice]) -> Advice | None:
    for foe, weakness, counsel in weaknesses_in_play(view):
        choice = _heeding(view, foe, counsel, weighed)
        if choice and (choice.verb not in MAIN_VERBS or _is_safe(view, choice, weighed[0])):
            return Advice(choice, weakness.summary)
    return None


def _is_safe(view: Bout, choice: Choice, usual: Choice) -> bool:
    theirs, mine = exchange(view, usual), exchange(view, choice)
    finishes = usual.verb != "wind-up" and usual.target and not view[usual.target].is_follower
    return mine.knocked_out < theirs.knocked_out + _RECKLESS and not (
        finishes and theirs.knockout > _NEARLY_WON
    )


def _heeding(view: Bout, foe: Combatant, counsel: Counsel, weighed: Sequence[Choice]) -> Choice | None:
    """None if it changes nothing. What comes before a main choice is still done first."""
    wanted = preferred(view, foe, counsel)
    if wanted and wanted[0].verb not in MAIN_VERBS:
        return wanted[0]
    if weighed[0].verb not in MAIN_VERBS:
        return None
    if wanted:
        mains = Mains(Assessment(view, foe))
        return max(mains.attacking(each) if each.target else Idea(0.0, each, "") for each in wanted).choice
    if weighed[0].verb in counsel.avoid:
        return next((each for each in weighed if each.verb not in counsel.avoid), None)
    return None
