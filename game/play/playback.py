"""Moves through a replay. Watching reads only what was stored; taking over and verifying recompute."""

import json
from collections.abc import Callable, Iterator

from attrs import evolve

from game.combat.engine.bout import Bout
from game.combat.model.events import RoundBegan
from game.play.recording import Take, choice_in
from game.play.replay_frames import advanced, check_drawable, only_fields_of, still
from game.play.seats import HUMAN, STAND_IN
from game.play.session import Session
from game.rules.decisions import Event
from game.rules.errors import IllegalChoice, UserError
from game.rules.plugins import players
from game.rules.spelling import shortened
from game.storage.io.converter import converter
from game.storage.io.json_files import Plain, distrusting
from game.storage.saves.games import PlayedChoice
from game.storage.saves.replays import Replay, ReplayStep


class Playback:
    """A cursor. Position 0 is the opening, and position n the state after the nth choice."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.position = 0
        self.last = len(replay.steps) - 1
        self.rounds = {
            event.round: position
            for position, step in enumerate(replay.steps)
            for event in step.events
            if isinstance(event, RoundBegan)
        }
        """The position at which each round begins."""
        self._frames: list[Plain] = []
        for position, step in enumerate(replay.steps):
            with distrusting(f"step {position} of the replay"):
                self._frames.append(advanced(self._frames[-1] if position else {}, step.changes))
                changed = step.changes.get("fighters", ()) if position else None
                check_drawable(self._frames[-1], replay, changed)
        self._still: tuple[int, Bout] | None = None

    def seek(self, position: int) -> bool:
        """Stops at either end. Says whether the cursor moved."""
        before, self.position = self.position, max(0, min(position, self.last))
        return self.position != before

    def step(self) -> bool:
        return self.seek(self.position + 1)

    def back(self) -> bool:
        return self.seek(self.position - 1)

    def jump_to_round(self, number: int) -> bool:
        if number not in self.rounds:
            raise UserError(
                f"this replay has rounds {min(self.rounds, default=0)} to {max(self.rounds, default=0)}"
            )
        return self.seek(self.rounds[number])

    @property
    def current(self) -> ReplayStep:
        return self.replay.steps[self.position]

    @property
    def events(self) -> tuple[Event, ...]:
        return self.current.events

    @property
    def history(self) -> list[Event]:
        return [event for step in self.replay.steps[: self.position + 1] for event in step.events]

    @property
    def bout(self) -> Bout:
        """For drawing only."""
        if self._still is None or self._still[0] != self.position:
            self._still = self.position, still(self._frames[self.position], self.replay)
        return self._still[1]

    def take_over(self, name: str, keep: bool = True) -> Session:
        """Play on from here as this fighter, with the same dice to come. The replay is left as it is."""
        with distrusting("cannot take over"):
            take, difference = recompute(self.replay, self.position)
            if difference:
                earlier = "it was made under earlier rules, and " * self.replay.has_earlier_rules
                raise UserError(f"{earlier}this version would not have reached this point; {difference}")
            if take.bout.outcome:
                raise UserError("the bout is over; step back first")
            if name in take.bout.names and take.bout[name].fell:
                raise UserError(f"{name} is out of the bout; step back first")
            take.recorder.title = self.replay.title
            seats = {who: key if key in players() else STAND_IN for who, key in self.replay.players.items()}
            return Session.take_over(take.recorder, seats | {name: HUMAN}, keep)


def recompute(
    replay: Replay, last: int | None = None, on_step: Callable[[Bout], None] | None = None
) -> tuple[Take, str]:
    """Play the choices again, as far as step `last`. Stops at the first difference, and describes it."""
    take = Take(replay.setup, replay.rules, replay.stream, replay.steps[0].scripted)
    for number, recorded in enumerate(replay.steps[: None if last is None else last + 1]):
        where = f"step {number} ({recorded.who}: {recorded.choice})" if number else "the opening"
        try:
            step = (
                take.play(PlayedChoice(choice_in(take.bout, recorded.choice), recorded.scripted))
                if number
                else take.steps[0]
            )
        except IllegalChoice as error:
            return take, f"{where} is refused: {error}"
        step = evolve(step, changes=only_fields_of(replay.steps[0].changes, step.changes))
        if difference := next(_differences(recorded, step), ""):
            return take, f"{where} differs: {difference}"
        if on_step:
            on_step(take.bout)
    return take, ""


def _differences(recorded: ReplayStep, recomputed: ReplayStep) -> Iterator[str]:
    old, new = (json.loads(json.dumps(converter.unstructure(step))) for step in (recorded, recomputed))
    for key, label in (("who", "the decider"), ("dice", "dice"), ("events", "events"), ("changes", "state")):
        yield from _compare(label, old.get(key), new.get(key))


def _compare(place: str, old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.get("event") == new.get("event"):
        place = f"{place} {old['event']}" if "event" in old else place
        for key in old | new:
            yield from _compare(f"{place}.{key}", old.get(key), new.get(key))
    elif place == "events" and isinstance(old, list) and isinstance(new, list):
        for index in range(max(len(old), len(new))):
            first, second = (each[index] if index < len(each) else None for each in (old, new))
            yield from _compare(f"event {index + 1}", first, second)
    else:
        yield f"{place} was recorded as {_shown(old)}, but comes out as {_shown(new)}"


def _shown(value: object) -> str:
    return "nothing" if value is None else shortened(json.dumps(value, ensure_ascii=False))
