"""Save files: a snapshot of a game, with the rules that it is played by and its place in the dice."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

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
)
from game.storage.saves.game_list import SAVE, folder, list_saves, read_good_copy, save_files
from game.storage.saves.names import contents, exactly_named, file_for, is_taken, loosely_named, tidy_name
from game.storage.saves.replays import Faces

_AUTOSAVE = "auto-"


class NameTaken(UserError):
    """The name belongs to a save that this running game neither wrote nor came from."""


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
    cues: tuple[Plain, ...] = ()
    """What the AI is to do in the present bout, in place of its own choices."""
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


def is_autosave(path: Path) -> bool:
    """A copy of one in another folder is the player's own."""
    return path.name.startswith(_AUTOSAVE) and path.resolve().parent == folder().resolve()


def write_save(path: Path, save: Save, keep_previous: bool = True) -> str:
    """Returns the time that it is stamped with."""
    saved = now()
    write_atomically(path, SAVE.encode({"saved": saved, **converter.unstructure(save)}), keep_previous)
    return saved


def write_named(name: str, save: Save, replace: bool, known: set[str]) -> Path:
    """`known` is the stamps of the saves that this running game wrote or came from. This one joins them."""
    name = tidy_name(reader.name(name, "the save's name"))
    if not slug(name):
        raise UserError("a save's name needs a letter or a digit")
    path = file_for(name)
    if not replace and is_taken(path):
        there = contents(path)
        if there.get("game") != save.game:
            raise NameTaken(f"another game is already saved as {name!r}")
        if there.get("saved") not in known:
            raise NameTaken(f"this game was saved as {name!r} in another sitting")
    # A damaged file must not push out the good copy behind it.
    known.add(write_save(path, evolve(save, name=name), not listing_of(path, SAVE.read).problem))
    return path


def read_save(path: Path) -> Loaded:
    data, warning = read_good_copy(path)
    with distrusting(str(path)):
        return Loaded(converter.structure(data, Save), path, data["saved"], warning)


def find_save(wanted: str) -> Path:
    """By the name that it was saved under, or by its file. Only a miss reads every save."""
    if path := exactly_named(wanted):
        return path
    for path in save_files():
        if wanted in (path.stem, path.name):
            return path
    if path := loosely_named(wanted):
        return path
    if os.path.lexists(wanted) or Path(wanted).suffix or len(Path(wanted).parts) > 1:
        return Path(wanted)
    raise UserError(unknown("save", wanted[:60], [each.name or each.path.stem for each in list_saves()]))


def delete_save(path: Path) -> None:
    remove(path)


def retire(loaded: Loaded) -> None:
    """Delete an autosave that has been carried on from, unless its own game has written to it since."""
    path = loaded.path
    if is_autosave(path):
        with suppress(UserError):
            if read_good_copy(path)[0]["saved"] == loaded.saved:
                remove(path)


def _move_data(move: PlayedChoice) -> list[Any]:
    return [move.choice, dict(move.scripted)]


def _move_from(data: Any, _: object) -> PlayedChoice:
    (verb, name, target, extras), scripted = data
    choice = Choice(str(verb), str(name), str(target), tuple(map(str, extras)) if extras else ())
    return PlayedChoice(
        choice, {} if scripted == {} else converter.structure(scripted, dict[str, tuple[int, ...]])
    )


# A bout has hundreds of moves, and each autosave holds them all: the converter's own hooks are too slow.
converter.register_unstructure_hook(PlayedChoice, _move_data)
converter.register_structure_hook(PlayedChoice, _move_from)
converter.register_structure_hook(int | str, lambda value, _: value if type(value) is int else str(value))
