"""Makes an AI follow a scenario's cues, so that a lesson's opponent does what the lesson is about."""

from collections.abc import Sequence
from contextlib import suppress

from game.combat.engine.bout import Bout
from game.rules.decisions import Choice
from game.rules.errors import IllegalChoice
from game.storage.scenarios.cues import Cue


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
