"""Keeps a running game's files. A write that fails becomes a warning, and play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.rules.errors import UserError
from game.storage.hall import Honour, add_honour
from game.storage.replays import Replay, file_replay
from game.storage.saves import Save, delete_save, new_autosave, write_save


class Keeper:
    def __init__(self, warnings: list[str], replaces: Path | None = None) -> None:
        """`replaces` is the autosave that this game carries on from. It goes once there is a newer one."""
        self.path = new_autosave()
        self.failing = False
        self._warnings = warnings
        self._replaces = replaces

    def autosave(self, save: Save) -> None:
        try:
            write_save(self.path, save)
        except UserError as error:
            if not self.failing:
                self._warnings.append(f"Not saved. Play goes on, and any earlier save is whole. {error}")
            self.failing = True
            return
        if self.failing:
            self._warnings.append("Saving works again.")
        self.failing = False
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
        if self._replaces:
            with suppress(UserError):
                delete_save(self._replaces)
        self._replaces = None

    @contextmanager
    def _or_warn(self, warning: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._warnings.append(f"{warning} {error}")
