"""Save files: a snapshot of a game, with the rules that it is played by and its place in the dice."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import evolve, field, frozen

from game.combat.model.setup import Setup
from game.rules import reader
from game.rules.decisions import Choice
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.rules.spelling import slug
from game.storage.io.atomic import remove, write_atomically
from game.storage.io.converter import converter
from game.storage.io.json_files import (
    Plain,
    distrusting,
    listing_of,
    now,
    refuse_controls,
)
from game.storage.saves.game_list import SAVE, folder, list_saves, read_good_copy
from game.storage.saves.replays import Faces

_AUTOSAVE = "auto-"


class NameTaken(UserError):
    """Another game is saved under that name."""


class PlayedChoice(NamedTuple):
    """A choice, and any faces that were scripted for it: with the seed, all that it takes to repeat it."""

    choice: Choice
    scripted: Faces


@frozen(kw_only=True)
class SavedBout:
    """A bout that is no part of a campaign."""

    setup: Setup
    stream: str
    position: int
    state: Plain


@frozen(kw_only=True)
class Save:
    game: str
    """The same in every save of one game."""
    name: str = ""
    title: str
    summary: str
    rules: Ruleset
    seed: int | str
    players: Mapping[str, str]
    thinking: tuple[str, int]
    """The seed and position of the players' own dice."""
    moves: tuple[PlayedChoice, ...] = ()
    """The present bout so far, from which its replay will be made."""
    opening: Faces = field(factory=dict)
    bout: SavedBout | None = None
    campaign: Plain | None = None
    bracket: Plain | None = None
    """The quick bracket that the bout belongs to."""


class Loaded(NamedTuple):
    save: Save
    path: Path
    saved: str
    warning: str


def new_autosave() -> Path:
    """Each running game writes to a file of its own, so none can overwrite another."""
    return folder() / f"{_AUTOSAVE}{secrets.token_hex(4)}.json"


def write_save(path: Path, save: Save, keep_previous: bool = True) -> None:
    write_atomically(path, SAVE.encode({"saved": now(), **converter.unstructure(save)}), keep_previous)


def write_named(name: str, save: Save, replace: bool = False) -> Path:
    name = reader.name(name, "the save's name")
    if not slug(name):
        raise UserError("a save's name needs a letter or a digit")
    path = _named(name)
    if not replace and _holder(path) not in (None, save.game):
        raise NameTaken(f"another game is already saved as {name!r}")
    # A damaged file must not push out the good copy behind it.
    write_save(path, evolve(save, name=name), keep_previous=not listing_of(path, SAVE.read).problem)
    return path


def _named(name: str) -> Path:
    return folder() / f"save-{slug(name)}.json"


def _holder(path: Path) -> str | None:
    """The game that is saved there; empty if it cannot be told, and None if there is none."""
    try:
        return str(read_good_copy(path)[0].get("game"))
    except UserError:
        return "" if os.path.lexists(path) else None


def read_save(path: Path) -> Loaded:
    data, warning = read_good_copy(path)
    with distrusting(str(path)):
        refuse_controls(data)
        return Loaded(converter.structure(data, Save), path, data["saved"], warning)


def find_save(wanted: str) -> Path:
    """By the name that it was saved under, or by its file."""
    saves = list_saves()
    for each in saves:
        if each.path == _named(wanted) or wanted in (each.path.stem, each.path.name):
            return each.path
    if os.path.lexists(wanted) or Path(wanted).suffix or len(Path(wanted).parts) > 1:
        return Path(wanted)
    raise UserError(unknown("save", wanted[:60], [each.name or each.path.stem for each in saves]))


def delete_save(path: Path) -> None:
    remove(path)


def retire(loaded: Loaded) -> None:
    """Delete an autosave that has been carried on from, unless its own game has written to it since."""
    path = loaded.path
    if path.name.startswith(_AUTOSAVE) and path.resolve().parent == folder().resolve():
        with suppress(UserError):
            if read_good_copy(path)[0]["saved"] == loaded.saved:
                remove(path)


converter.register_structure_hook(int | str, lambda value, _: value if type(value) is int else str(value))
