"""What a newcomer is told in saga bouts: one thing at a decision, when it can be used, and once."""

from collections.abc import Iterator
from contextlib import suppress

from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN, DecisionKind
from game.combat.saga.combos import COMBO_VERBS
from game.combat.saga.exchange import exchange
from game.combat.saga.wind_ups import aimed_at
from game.rules.errors import UserError
from game.ui.app import App

_LESSONS = {
    "combo": "A turn is one choice. A Combo or a Barrage hits now. Deal is its average damage.",
    "brace": "That wind-up lands after this turn. Brace cuts it: compare the figures under Take.",
    "break": "That wind-up lands after this turn, unless you hurt them enough first. Try Break it.",
    "dodge": "That wind-up lands after this turn. Dodge may get you clear, at the odds shown.",
    "meet": "That wind-up lands after this turn. Meet it with your own, and only the winner's lands.",
    "omen": "That lands on marked squares. Step clear costs one action, and you can still attack.",
    "wind-up": "Wind up a technique: it lands hard next turn, but they get a turn to answer it.",
    "clash": "Guess their choice. Pouring has the edge on holding, a Rush on pouring, holding on a Rush.",
    "form": "Your form is open. Transform first, and you can still attack this turn.",
    "rush": "Dragon Rushes add dice to an attack (With), a defence or a clash, or open a form early.",
    "target": "There is more than one enemy. Tab changes your target, as does typing: target NAME.",
}
_ANSWERS = {"guard": "brace", "sidestep": "dodge", "flurry": "break", "barrage": "break", "wind-up": "meet"}


def teach(app: App, bout: Bout) -> list[str]:
    """What has been taught is kept in the settings, so that it is not said again in every bout."""
    taught = app.settings.taught
    if set(_LESSONS) <= set(taught):
        return []
    topic = next((each for each in _topics(bout) if each not in taught), None)
    if topic is None:
        return []
    with suppress(UserError):  # A settings file that cannot be written is no reason to stop a fight.
        app.change(taught=(*taught, topic))
    return [_LESSONS[topic]]


def _topics(bout: Bout) -> Iterator[str]:
    """Those that apply now, the most pressing first."""
    if bout.question.kind == DecisionKind.BEAT:
        yield "clash"
    if bout.question.kind != TURN:
        return
    options = bout.options()
    verbs = {each.verb for each in options}
    yield from ["omen"] * ("step-clear" in verbs)
    if threats := aimed_at(bout, bout.decider):
        answers = [c for c in options if c.verb in _ANSWERS and c.target in ("", threats[0].name)]
        if answers:
            yield _ANSWERS[min(answers, key=lambda each: exchange(bout, each).take).verb]
    else:
        yield from ["combo"] * bool(verbs.intersection(COMBO_VERBS))
        yield from ["wind-up"] * ("wind-up" in verbs)
    yield from ["form"] * ("transform" in verbs and not bout.decider.active.forms)
    yield from ["target"] * (len(bout.enemies(bout.decider)) > 1)
    yield from ["rush"] * (bout.decider.rushes > 1 and not threats)
