"""What a newcomer is told in saga bouts: one thing at a decision, when it can be used, and once."""

from collections.abc import Iterator
from contextlib import suppress

from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN, DecisionKind
from game.combat.saga.exchange import exchange
from game.combat.saga.wind_ups import aimed_at
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.ui.app import App
from game.ui.fight.saga.short_list import BRACE, DODGE

_LESSONS = {
    "combo": "A turn is one choice. A Combo or a Barrage hits now, for about the figure under Deal.",
    "brace": "That wind-up lands after this turn. Brace cuts it: compare the figures under Take.",
    "break": "Hurt them enough before the wind-up lands, and it is lost. Try Break it.",
    "dodge": "This wind-up can be dodged. It is all or nothing, at the odds shown.",
    "meet": "Meet it with your own technique, and the two clash. Only the winner's lands.",
    "wind-up": "Wind up a technique: it lands hard next turn, but they get a turn to answer it.",
    "clash": "Pouring beats holding, a Dragon Rush beats pouring, and holding beats a Rush. Guess theirs.",
    "form": "Your form is open. Transform first, and you can still attack this turn.",
    "target": "There is more than one enemy. Tab changes your target, as does typing: target NAME.",
}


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
    if threats := aimed_at(bout, bout.decider):
        answers = {
            "brace": BRACE,
            "dodge": DODGE,
            "break": Choice("flurry", "", threats[0].name),
            "meet": next((c for c in options if c.verb == "wind-up" and c.target == threats[0].name), None),
        }
        taken = {key: exchange(bout, each).take for key, each in answers.items() if each and each in options}
        yield from sorted(taken, key=taken.__getitem__)[:1]
    else:
        yield from ["combo"] * ("flurry" in verbs)
        yield from ["wind-up"] * ("wind-up" in verbs)
    yield from ["form"] * ("transform" in verbs and not bout.decider.active.forms)
    yield from ["target"] * (len(bout.enemies(bout.decider)) > 1)
