"""Keeps a running game's files. A write that fails becomes a warning, and play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.rules.errors import UserError
from game.storage.saves.games import Loaded, Save, delete_save, new_autosave, retire, write_save
from game.storage.saves.hall import Honour, add_honour
from game.storage.saves.replays import Replay, file_replay


class Autosaver:
    def __init__(self, warnings: list[str], resumed: Loaded | None = None) -> None:
        """If the game was `resumed` from an autosave, that one goes once there is a newer."""
        self.path = new_autosave()
        self._failing = False
        self._warnings = warnings
        self._resumed = resumed

    def autosave(self, save: Save) -> None:
        try:
            write_save(self.path, save)
        except UserError as error:
            if not self._failing:
                self._warnings.append(f"Not saved. Play goes on, and any earlier save is whole. {error}")
            self._failing = True
            return
        if self._failing:
            self._warnings.append("Saving works again.")
        self._failing = False
        self._retire()

    def file(self, replay: Replay) -> None:
        with self._or_warn("The replay was not kept."):
            file_replay(replay)

    def honour(self, game: str, honour: Honour) -> None:
        with self._or_warn("The hall of fame was not updated."):
            add_honour(game, honour)

    def finish(self) -> None:
        """There is nothing left to resume."""
        self._retire()
        with suppress(UserError):
            delete_save(self.path)

    def _retire(self) -> None:
        if self._resumed:
            retire(self._resumed)
        self._resumed = None

    @contextmanager
    def _or_warn(self, warning: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._warnings.append(f"{warning} {error}")
