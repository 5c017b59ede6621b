"""A hit does not say what was thrown, so the stage remembers the attack that was declared."""

from collections.abc import Iterable

from game.combat.model.events import Attacked
from game.fighters.sheet import Sheet
from game.rules.decisions import Event
from game.ui.stage.motions import attacks
from game.ui.stage.tableau import kind_of

_BY_VERB: dict[str, attacks.Motion] = {
    "flurry": attacks.combo,
    "swarm": attacks.combo,
    "blitz": attacks.combo,
    "barrage": attacks.barrage,
    "volley": attacks.barrage,
}


class AttackLog:
    def __init__(self) -> None:
        self.count = 0
        self._latest: dict[str, Attacked] = {}
        """By attacker, the newest last."""

    def note(self, event: Event) -> None:
        if isinstance(event, Attacked):
            self._latest.pop(event.who, None)
            self._latest[event.who] = event
            self.count += 1

    def recall(self, events: Iterable[Event]) -> None:
        """That the stage did not show."""
        for event in events:
            self.note(event)

    def aiming_at(self, target: str) -> str:
        return next((each.who for each in reversed(self._latest.values()) if each.target == target), "")

    def motion_of(self, attacker: Sheet, how: str) -> tuple[attacks.Motion, str]:
        """With the name of the move, if it is one to stop the show for. `how` is the hit's."""
        thrown = self._latest.get(attacker.name)
        if how in ("area", "reflected"):
            return attacks.caught, ""
        if thrown is None:
            return attacks.shot_of_ki, ""
        physical = thrown.family == "physical"
        if kind := kind_of(attacker, thrown.move):
            return attacks.TECHNIQUES.get(kind, attacks.rush if physical else attacks.beam), thrown.move
        if thrown.verb == "omen":
            return attacks.rush if physical else attacks.from_above, thrown.move
        return _BY_VERB.get(thrown.verb, attacks.strike if physical else attacks.shot_of_ki), ""
