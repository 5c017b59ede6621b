"""When the roster's fighters speak, and what they say."""

from collections.abc import Collection

from game.combat.model import events as e
from game.combat.model.condition_names import Condition
from game.fighters.roster import ROSTER
from game.rules.decisions import Event
from game.rules.library import Library
from game.ui.narration.wording import Phrasebook

_MOST_ENTRANCES = 3


class Voices:
    """Each fighter speaks once at each kind of moment, so that a line stays an occasion."""

    def __init__(self, library: Library, phrases: Phrasebook, friends: Collection[str]) -> None:
        self._cast = {character.name: character for character in library[ROSTER].values()}
        self._phrases = phrases
        self._friends = friends
        self._spoken: set[tuple[str, str]] = set()
        self._hurt_by: dict[str, str] = {}

    def after(self, event: Event) -> list[tuple[str, str]]:
        """Who speaks after this event, each with the words."""
        if isinstance(event, e.Said):
            return [(event.who, event.words)]
        said = []
        for name, moment in self._cues(event):
            lines = self._cast[name].lines.get(moment) if name in self._cast else None
            if lines and (name, moment) not in self._spoken:
                self._spoken.add((name, moment))
                said.append((name, self._phrases.draw(tuple(lines))))
        return said

    def _cues(self, event: Event) -> list[tuple[str, str]]:
        match event:
            case e.RoundBegan(round=1):
                known = [name for name in event.order if name in self._cast]
                known.sort(key=lambda name: (name not in self._friends, self._cast[name].role != "villain"))
                return [(name, "entrance") for name in known[:_MOST_ENTRANCES]]
            case e.Arrived() | e.Summoned():
                return [(event.who, "entrance")]
            case e.Attacked(verb="use" | "wind-up"):
                return [(event.who, "technique")]
            case e.Transformed():
                return [(event.who, "transform")]
            case e.Damaged():
                self._hurt_by[event.who] = event.by
            case e.ThresholdReached(threshold=Condition.INJURED):
                return [(event.who, "hurt")]
            case e.ThresholdReached(threshold=Condition.WOUNDED):
                rival = self._hurt_by.get(event.who, "")
                return [] if (rival, "hurt") in self._spoken else [(rival, "ahead")]
            case e.Defeated():
                return [(event.who, "defeat")]
            case e.BoutEnded():
                return [
                    (name, "victory") for name in event.winners[:1] if (name, "defeat") not in self._spoken
                ]
        return []
