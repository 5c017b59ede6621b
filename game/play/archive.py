"""What a running game leaves behind: its replays, its line in the history, and any champion in the hall."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from attrs import evolve

from game.campaign.results import champion_sheet, run_record
from game.combat.engine.snapshot import snapshot
from game.play.played import brought_up_to_date, with_bout
from game.play.recording import Recorder
from game.play.running import RunningGame
from game.rules.errors import UserError
from game.storage.io.json_files import now
from game.storage.saves.hall import Honour, add_honour
from game.storage.saves.history import open_entry, played_so_far, write_played
from game.storage.saves.replays import Replay, file_replay


class Archive:
    def __init__(self, game: RunningGame) -> None:
        self._game = game
        self._entry = ""
        self._finished: tuple[Recorder, Replay] | None = None
        """Making a replay plays the bout again, so the last is kept."""

    def replay(self) -> Replay | None:
        """The present bout so far or, between bouts, the last. None if there is no true record of it."""
        game, recorder = self._game, self._game.recorder
        if recorder is None:
            return None
        if self._finished and self._finished[0] is recorder:
            return self._finished[1]
        try:
            take = recorder.retake()
            if snapshot(take.bout) == snapshot(recorder.bout):
                replay = take.replay(recorder.title, {name: game.player_of(name) for name in take.bout.names})
                self._finished = (recorder, replay) if recorder.bout.outcome else None
                return replay
        except UserError:
            pass
        game.warnings.append("This bout has no replay: the game's rules have changed since it began.")
        return None

    def file_bout(self, game_id: str, last_save: str) -> None:
        replay, file = self.replay(), ""
        if replay:
            with self._or_warn("The replay was not kept."):
                file = file_replay(replay).name
        self.enter_in_history(game_id, last_save, replay, file)

    def enter_in_history(
        self, game_id: str, last_save: str, replay: Replay | None = None, file: str = ""
    ) -> None:
        """With the bout that has just ended, if one has. Only the game's end is worth a warning."""
        self._entry = self._entry or open_entry(game_id)
        if played := brought_up_to_date(played_so_far(self._entry), self._game):
            played = evolve(played, last_save=last_save if played.finished else "")
            with self._or_warn("The history was not updated.") if self._game.over else suppress(UserError):
                write_played(self._entry, with_bout(played, replay, file) if replay else played)

    def honour_champion(self, game_id: str) -> None:
        """If the game is a campaign that a human has won."""
        campaign = self._game.campaign
        if campaign and self._game.humans and (record := run_record(campaign))["won"]:
            with self._or_warn("The hall of fame was not updated."):
                add_honour(game_id, Honour(saved=now(), record=record, sheet=champion_sheet(campaign)))

    @contextmanager
    def _or_warn(self, warning: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._game.warnings.append(f"{warning} {error}")
