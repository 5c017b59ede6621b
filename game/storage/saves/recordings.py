"""Replays of the bouts that a game's player was not in: a folder for each game, while it is saved."""

import hashlib
import json
import os
import re
import secrets
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.rules.errors import UserError
from game.rules.spelling import slug
from game.storage.io.atomic import BACKUP
from game.storage.io.home import home
from game.storage.io.json_files import files_in
from game.storage.saves.game_list import folder
from game.storage.saves.replays import Replay, read_replay, write_replay

_SPARED_SECONDS = 7 * 24 * 60 * 60
"""A game that has just ended, or that cannot save, may still be open in some window."""
_KEEP = "keep"
_GAME_ID = re.compile("[0-9a-f]{16}")
_GAME_KEY = re.compile(rb'"game":\s*"([^"]*)"')
_HEAD_BYTES = 512


def new_game_id() -> str:
    return secrets.token_hex(8)


def _folder_of(game_id: str) -> Path:
    return home() / "recordings" / (slug(game_id) or "unnamed")


def recording_file(game_id: str, key: Sequence[object]) -> Path:
    """The name follows from what the save knows of the bout, so a save need not list its recordings."""
    return _folder_of(game_id) / f"{hashlib.sha256(json.dumps(key).encode()).hexdigest()[:20]}.json"


def write_recording(path: Path, replay: Replay) -> None:
    """Once: another save of the same game may rely on the one that is there."""
    if not os.path.lexists(path):
        write_replay(path, replay)


def read_recording(path: Path) -> Replay | None:
    try:
        return read_replay(path)
    except UserError:
        return None


def keep_for_good(game_id: str) -> None:
    """For a game that is saved where `clear_unneeded` would not look."""
    with suppress(OSError):
        (_folder_of(game_id) / _KEEP).touch()


def clear_unneeded(in_use: str) -> None:
    """Delete the folders of games that have no save left. In any doubt, keep them."""
    with suppress(OSError):
        os.utime(_folder_of(in_use))
    with suppress(OSError):
        idle = [each for each in files_in(home() / "recordings", "*") if _is_idle(each)]
        if idle and (saved := saved_games()) is not None:
            for each in idle:
                if each.name not in saved:
                    shutil.rmtree(each, ignore_errors=True)


def _is_idle(path: Path) -> bool:
    ours = _GAME_ID.fullmatch(path.name) and not (path / _KEEP).exists()
    return bool(ours) and time.time() - path.stat().st_mtime > _SPARED_SECONDS


def saved_games() -> set[str] | None:
    """Counting backups, and saves of a newer version. None if some file does not say which game it is."""
    games = set()
    try:
        for path in folder().iterdir() if folder().exists() else ():
            if path.name.endswith((".json", f".json{BACKUP}")):
                with path.open("rb") as file:
                    found = _GAME_KEY.search(file.read(_HEAD_BYTES))
                if found is None:
                    return None
                games.add(slug(found[1].decode(errors="replace")))
    except OSError:
        return None
    return games
