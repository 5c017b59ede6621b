"""A saga bout is told by its results. Dice, turn headings and idle checks are left to the full log."""

from collections.abc import Collection, Sequence

from game.combat.model import events as e
from game.combat.model.condition_names import Condition
from game.combat.saga.combos import COMBO_VERBS
from game.rules.decisions import Event
from game.rules.dials import Dials
from game.rules.parts import total

_POSTURES = (Condition.BRACED, Condition.DODGING)
_BLUNTED = 0.6


class SagaTelling:
    """Remembers what a wording depends on, but its event does not carry."""

    def __init__(self, dials: Dials) -> None:
        self._dials = dials
        self.harder = 0
        """Percent more damage in this round."""
        self._verb: dict[str, str] = {}
        self._braced: set[str] = set()

    def note(self, event: Event) -> None:
        match event:
            case e.RoundBegan():
                self.harder = self._dials.escalation * max(0, event.round - self._dials.escalation_round)
            case e.Attacked():
                self._verb[event.who] = event.verb
            case e.ConditionGained(condition=Condition.BRACED):
                self._braced.add(event.who)
            case e.ConditionLost(condition=Condition.BRACED):
                self._braced.discard(event.who)

    def details(self, event: Event, weight: str) -> list[str]:
        """Keys of wordings that come before the usual ones. `weight` is a hit's."""
        match event:
            case e.PhaseBegan(phase=1) if event.who:
                return ["entrance"]
            case e.Foretold() if event.turns > 1:
                return ["later"]
            case e.Attacked(verb="wind-up" | "omen"):
                return [f"{event.verb}.{event.how}", event.verb]
            case e.Missed() if self._verb.get(event.who) in COMBO_VERBS:
                return [self._verb[event.who]]
            case e.Missed() if self._verb.get(event.who) in ("wind-up", "omen"):
                return ["wind-up"]
            case e.Hit(how="action") if self._verb.get(event.who) in COMBO_VERBS:
                braced = "braced" if event.target in self._braced else weight
                return [f"{self._verb[event.who]}.{braced if event.damage else 'harmless'}"]
            case e.Hit(how="wound-up") if event.damage and event.target in self._braced:
                return ["braced" if self._was_blunted(event) else "braced.through"]
        return []

    def _was_blunted(self, hit: e.Hit) -> bool:
        """Judged against the same dice with no brace, since a big roll hurts even through a good one."""
        bare = (hit.successes - hit.soaked) * total(hit.value) * (100 + self.harder) / 100
        return hit.damage <= _BLUNTED * bare


def is_unremarkable(event: Event, friends: Collection[str]) -> bool:
    """The line before or the fighter's card says it, or it is somebody else's bookkeeping."""
    match event:
        case e.ConditionLost(condition=Condition.COWED):
            return True
        case e.ConditionGained() | e.ConditionLost():
            return event.condition in _POSTURES
        case e.Acted(verb="save", succeeded=False):
            return event.name == "Demoralized" or event.who not in friends
        case e.Steadfast() | e.Devastated(injury=""):
            return True
        case e.RushGained() | e.Acted(verb="lucky"):
            return event.who not in friends
    return False


def fleeting(events: Sequence[Event]) -> list[Event]:
    """The gain and the loss of being Cowed, where one blow brings both."""
    gains = [
        each for each in events if isinstance(each, e.ConditionGained) and each.condition == Condition.COWED
    ]
    return [
        each
        for gain in gains
        for loss in events[events.index(gain) :]
        if isinstance(loss, e.ConditionLost) and (loss.who, loss.condition) == (gain.who, gain.condition)
        for each in (gain, loss)
    ]
