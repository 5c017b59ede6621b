"""Which choices answer the present question, and why the others do not."""

from game.combat.engine.action import (
    ACTIONS,
    FORFEIT,
    Action,
    is_forbidden,
    known,
    more_than_was_held,
    permitted,
    short_of_actions,
)
from game.combat.engine.agenda import bout_step
from game.combat.model.modifier_sizes import listed_as
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import Ask
from game.rules.decisions import DECLINE, Choice, Offer
from game.rules.errors import unknown

_BUDGETS = {TURN: short_of_actions, DecisionKind.TRIGGER: more_than_was_held}
"""Other reactions cost no action."""


def options(bout: BoutState) -> tuple[Choice, ...]:
    found = [choice for action in open_actions(bout) for choice in options_of(bout, action)]
    return tuple(found) if bout.question.kind == TURN else (*found, DECLINE)


def open_actions(bout: BoutState) -> tuple[Action, ...]:
    """Those that the decider may have legal choices for."""
    assert bout.asking is not None
    me, kind = bout.fighters[bout.asking.who], bout.asking.kind
    return permitted(kind, me.profile.permits, kind == TURN and not me.actions_left)


def options_of(bout: BoutState, action: Action) -> list[Choice]:
    """One action's share of `options`, for a player that has no need of the rest."""
    question = bout.asking
    assert question is not None
    me = bout.fighters[question.who]
    found: list[Choice] = []
    if not action.barred(bout, me):
        cannot_afford = _BUDGETS.get(question.kind)
        for choice in action.candidates(bout, me):
            if cannot_afford and cannot_afford(me, action.cost(bout, me, choice)):
                continue
            if not action.refusal(bout, me, choice):
                found.append(choice)
    return found


def menu(bout: BoutState) -> list[Offer]:
    if bout.asking is None:
        return []
    me, kind = bout.decider, bout.asking.kind
    choices = [c for action in known(kind, me.profile.permits) for c in action.candidates(bout, me)]
    return [Offer(c, refusal(bout, c)) for c in (choices if kind == TURN else [*choices, DECLINE])]


def action_for(bout: BoutState, choice: Choice) -> Action | None:
    assert bout.asking is not None
    return ACTIONS[TURN if choice.verb == FORFEIT.verb else bout.asking.kind].get(choice.verb)


def refusal(bout: BoutState, choice: Choice) -> str | None:
    if bout.asking is None:
        return "the bout is over"
    me, kind = bout.fighters[bout.asking.who], bout.asking.kind
    if kind != TURN and choice == DECLINE:
        return None
    action = action_for(bout, choice)
    if action is None or not (action.common or action.verb in me.profile.permits.granted):
        return f"{me.name} cannot {choice.verb} now"
    if is_forbidden(action, me.profile.permits):
        return f"ruled out by {me.profile.forbidder(action.verb)}"
    if reason := action.barred(bout, me):
        return reason
    if not action.recognises(bout, me, choice):
        return unknown("choice", str(choice), map(str, action.candidates(bout, me)))
    if choice.extras:
        offered = list(action.extras(bout, me, choice))
        if strange := [key for key in choice.extras if listed_as(key, bout.rules) not in offered]:
            return unknown("modifier", strange[0], offered)
        if len(set(choice.extras)) < len(choice.extras):
            return "each modifier can be added only once"
    short = _BUDGETS[kind](me, action.cost(bout, me, choice)) if kind in _BUDGETS else None
    return short or action.refusal(bout, me, choice)


@bout_step(Ask)
def _ask(bout: BoutState, step: Ask) -> None:
    me = bout.fighters[step.question.who]
    if me.standing and me.leader < 0:
        bout.asking = step.question
        if not any(options_of(bout, action) for action in open_actions(bout)):
            bout.asking = None
