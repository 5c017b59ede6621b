"""Makes an AI follow cues, so that a lesson's opponent does what the lesson is about."""

from collections.abc import Sequence
from contextlib import suppress

from game.combat.engine.bout import Bout
from game.rules.decisions import Choice
from game.rules.errors import IllegalChoice
from game.storage.scenarios.cues import Cue

_QUIET_TURNS = 2
"""A newcomer's: one to try a combo, and one to try a wind-up."""


def cued(cues: Sequence[Cue], bout: Bout) -> Choice | None:
    """The first that applies and is legal."""
    for cue in cues:
        due = cue.by == bout.decider.name and cue.round in (0, bout.round)
        if due and not any(each.unmet(bout) for each in cue.when):
            with suppress(IllegalChoice):
                choice = bout.read(cue.do)
                if not bout.refusal(choice):
                    return choice
    return None


def gentle_opening(bout: Bout, hero: str) -> list[Cue]:
    """The foes keep to combos until the hero's first turns, and whatever they wound up, are over."""
    place = bout.order.index(bout.names[hero])
    return [
        Cue(by=foe.name, do=verb, round=number + 1)
        for foe in bout.enemies(bout[hero])
        for number in range(_QUIET_TURNS + (bout.order.index(foe.index) < place))
        for verb in ("combo", "barrage", "brace")
    ]
