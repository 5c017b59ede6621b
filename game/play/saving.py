"""Saves a running game, and knows whether it is safe on disk. A failed autosave never stops play."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from game.campaign.snapshot import snapshot as snapshot_campaign
from game.combat.engine.snapshot import snapshot
from game.play.recording import seeded
from game.play.running import RunningGame
from game.rules.errors import UserError
from game.storage.io.converter import converter
from game.storage.saves import recordings
from game.storage.saves.games import (
    Loaded,
    Save,
    SavedBout,
    delete_save,
    new_autosave,
    retire,
    write_named,
    write_save,
)
from game.storage.scenarios.cues import cue_data


def save_of(game: RunningGame, game_id: str) -> Save:
    recorder = game.recorder if game.bout else None
    lone = None
    if recorder and not game.campaign:
        dice, state = seeded(recorder.bout.dice), snapshot(recorder.bout)
        lone = SavedBout(setup=recorder.setup, stream=dice.seed, position=dice.position, state=state)
    return Save(
        game=game_id,
        title=game.heading,
        summary=_progress(game),
        rules=game.rules,
        seed=game.seed,
        players=game.players,
        thinking=(game.thinking.seed, game.thinking.position),
        moves=tuple(recorder.moves) if recorder else (),
        opening=recorder.opening if recorder else {},
        cues=tuple(map(cue_data, game.cues)) if recorder else (),
        bout=lone,
        campaign=snapshot_campaign(game.campaign) if game.campaign else None,
        bracket=converter.unstructure(game.bracket),
    )


def _progress(game: RunningGame) -> str:
    if (bout := game.bout) is None:
        return game.campaign.prompt if game.campaign else ""
    where = f"{game.title}, round" if game.campaign else "Round"
    return f"{where} {bout.round}"


class Saver:
    def __init__(self, warnings: list[str], resumed: Loaded | None = None) -> None:
        """If the game was `resumed` from an autosave, that one goes once there is a newer."""
        self.path = new_autosave()
        self.problem = ""
        """Why the latest autosave failed."""
        self.unsaved: Save | None = None
        """The game as it stood then, unless `copy` holds it."""
        self.copy = resumed.path if resumed else None
        """The file that was last written, or resumed from."""
        self.stamp = resumed.saved if resumed else ""
        """Of the latest autosave, or else the save that was resumed."""
        self._copied_at = 0 if resumed else None
        self._known = {resumed.saved} if resumed else set()
        """The stamps of the saves that it may replace unasked."""
        self._warnings = warnings
        self._said: set[str] = set()
        self._resumed = resumed

    def autosave(self, save: Save, moment: int) -> None:
        """`moment` changes whenever the game does."""
        try:
            self.stamp = write_save(self.path, save)
        except UserError as error:
            if not self.problem:
                self._warn(f"Not saved. Play goes on, and any earlier save is whole. {error}")
            self.problem = str(error)
            is_held = moment == self._copied_at and self.copy and os.path.lexists(self.copy)
            self.unsaved = None if is_held else save
            return
        if self.problem:
            self._warn("Saving works again.")
        self.problem = ""
        self._copied(self.path, moment)
        self._retire()

    def save_as(self, name: str, save: Save, moment: int, replace: bool) -> Path:
        """Raises NameTaken if another game has this name, unless that is to be replaced."""
        return self._copied(write_named(name, save, replace, self._known), moment)

    def save_to(self, path: Path, save: Save, moment: int) -> Path:
        """To a file anywhere."""
        write_save(path, save, keep_previous=False)
        recordings.keep_for_good(save.game)
        return self._copied(path, moment)

    def rescue(self) -> Path | None:
        """Put an unsaved game in a temporary file, and return that. Raises UserError if this fails too."""
        if (save := self.unsaved) is None:
            return None
        try:
            folder = Path(tempfile.mkdtemp(prefix="kiclash-"))
        except OSError as error:
            raise UserError(f"there is no temporary folder: {error.strerror}") from None
        try:
            return self.save_to(folder / "save.json", save, -1)
        finally:
            with suppress(OSError):
                folder.rmdir()  # Only if nothing was written.

    def finish(self, game_id: str) -> None:
        """There is nothing left to resume."""
        self.problem, self.unsaved = "", None
        self._retire()
        with suppress(UserError):
            delete_save(self.path)
        recordings.clear_unneeded(in_use=game_id)

    def withdraw_warnings(self) -> None:
        """Those not yet read, for a screen that says how things now stand."""
        self._warnings[:] = [each for each in self._warnings if each not in self._said]

    def _warn(self, warning: str) -> None:
        self._said.add(warning)
        self._warnings.append(warning)

    def _copied(self, path: Path, moment: int) -> Path:
        self.copy, self._copied_at, self.unsaved = path, moment, None
        return path

    def _retire(self) -> None:
        if self._resumed:
            retire(self._resumed)
        self._resumed = None
