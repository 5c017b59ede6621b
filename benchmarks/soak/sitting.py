"""Plays a session to its end, going on from a save file as often as asked."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.soak.coverage import DONE, Counts, note_enemies
from game.combat.engine.snapshot import restore, snapshot
from game.combat.rounds.start import start_bout
from game.play.playback import recompute
from game.play.recording import Recorder, seeded
from game.play.resume import resume
from game.play.scenario_export import scenario_text
from game.play.scenarios import check
from game.play.session import Session
from game.rules.decisions import Choice, Event
from game.rules.dice import SeededDice
from game.storage.saves.games import write_save
from game.storage.saves.replays import read_replay, write_replay
from game.ui.transcript import transcript
from tests.support.chaos import MOST_DECISIONS, checked

_REPLAY_ONE_IN = 100


class Reloads(NamedTuple):
    one_game_in: int = 1
    """Is reloaded after every decision."""
    file_every: int = 1
    """Every game goes through its whole save file after one decision in so many."""


class Sitting:
    """One case: a game, or the games of one bracket."""

    def __init__(self, seed: str, folder: Path, reloads: Reloads) -> None:
        self.seed, self.folder = seed, folder
        self.dice = SeededDice(seed)
        self.counts = Counts()
        # Kept apart, so that a case is the same game however often it is reloaded.
        self._lots = SeededDice(f"{seed}/reloads")
        self._always = not self._lots.pick(reloads.one_game_in) or reloads.file_every == 1
        self._file_every = reloads.file_every
        self._decisions = 0

    def finish(self, what: str) -> None:
        self.counts[DONE, what] += 1
        self.counts[DONE, f"{what} reloaded after every decision"] += self._always
        self.counts[DONE, "decisions"] += self._decisions

    def play(
        self, session: Session, by_hand: Callable[[Session], Choice] | None = None
    ) -> Iterator[tuple[Session, list[Event]]]:
        """Yields at the start and after each decision. `by_hand` chooses for a human's seat."""
        yield session, list(session.events)
        while not session.over:
            self._decisions += 1
            assert self._decisions <= MOST_DECISIONS, "it does not end"
            choice = by_hand(session) if by_hand and session.human_to_move else session.think()
            if (bout := session.bout) and not (self._always or by_hand):
                bout.is_simulated = True  # As in `kiclash sim`, it steps through the machine's quicker table.
            with checked(bout):
                events = list(session.apply(choice))
            assert not session.warnings, session.warnings
            if bout and bout.outcome:
                self._check_bout(session)
            yield session, events
            if session.over:
                break
            if not self._lots.pick(self._file_every) or (self._always and session.campaign):
                session = self._from_file(session)
            elif self._always:
                self._reload_bout(session)

    def _from_file(self, session: Session) -> Session:
        write_save(path := self.folder / "save.json", session.to_save())
        self.counts[DONE, "reloads from a file"] += 1
        return resume(path, keep=False)

    def _reload_bout(self, session: Session) -> None:
        """Only the bout's own part of a save. The rules and the list of moves take several times as long."""
        assert session.recorder
        bout = session.recorder.bout
        text = json.dumps(snapshot(bout), check_circular=False)
        session.game = session.recorder.bout = restore(json.loads(text), bout.rules, seeded(bout.dice).copy())
        self.counts[DONE, "reloads of a bout's state"] += 1

    def _check_bout(self, session: Session) -> None:
        assert session.recorder
        note_enemies(self.counts, session.recorder.bout)
        if not self._lots.pick(_REPLAY_ONE_IN):
            self._check_replay(session)
        elif self._always:
            _check_against_unbroken_play(session.recorder)

    def _check_replay(self, session: Session) -> None:
        """From its file, it must verify, be told, and pass as a scenario."""
        recorded = session.replay()
        assert recorded, "playing the choices again ends elsewhere"
        write_replay(self.folder / "replay.json", recorded)
        replay = read_replay(self.folder / "replay.json")
        assert not (difference := recompute(replay)[1]), difference
        transcript(replay, detail=True)
        check(scenario_text(replay))
        self.counts[DONE, "replays"] += 1


def _check_against_unbroken_play(recorder: Recorder) -> None:
    """Whatever a save leaves out shows as a difference from the same choices made in one go."""
    bout = recorder.bout
    unbroken = start_bout(recorder.setup, bout.rules, SeededDice(seeded(bout.dice).seed))
    for move in recorder.moves:
        unbroken.apply(move.choice)
    assert snapshot(unbroken) == snapshot(bout), "reloading has changed the bout"
