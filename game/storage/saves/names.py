"""Which file a named save is in. A file's name loses case and punctuation, so the name inside it decides."""

import os
import unicodedata
from hashlib import sha256
from pathlib import Path

from game.rules.errors import UserError
from game.rules.spelling import slug
from game.storage.io.atomic import backup_of
from game.storage.io.json_files import Plain
from game.storage.saves.game_list import folder, read_good_copy, save_files


def tidy_name(name: str) -> str:
    """Spacing, and the way that a keyboard composes an accent, do not make another name."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def is_taken(path: Path) -> bool:
    return os.path.lexists(path) or os.path.lexists(backup_of(path))


def contents(path: Path) -> Plain:
    """Empty if it is missing or unreadable."""
    try:
        return read_good_copy(path)[0]
    except UserError:
        return {}


def file_for(name: str) -> Path:
    """Where to save under this name: never over a save that has another."""
    usual = folder() / f"{_stem(name)}.json"
    return exactly_named(name) or (_spare(name) if is_taken(usual) else usual)


def exactly_named(name: str) -> Path | None:
    if is_taken(spare := _spare(name)):
        return spare
    usual = (folder() / f"{stem}.json" for stem in _stems(name))
    return next((path for path in usual if _name_in(path) == tidy_name(name)), None)


def loosely_named(wanted: str) -> Path | None:
    """The one save whose name differs from this only in case or punctuation."""
    stems = _stems(wanted)
    alike = {path: _name_in(path) or "" for path in save_files() if path.name.partition(".")[0] in stems}
    closest = [path for path, name in alike.items() if name.casefold() == tidy_name(wanted).casefold()]
    found = closest or list(alike)
    if len(found) > 1:
        names = " or ".join(repr(alike[path] or path.stem) for path in found)
        raise UserError(f"{wanted[:60]!r} could be {names}; give the name exactly")
    return found[0] if found else None


def _stem(name: str) -> str:
    """The prefix also keeps a name such as Con from being a device on Windows."""
    return f"save-{slug(name)}"


def _stems(name: str) -> list[str]:
    """An older file is named after its accents as they were typed."""
    return list(dict.fromkeys(map(_stem, (name, tidy_name(name), unicodedata.normalize("NFD", name)))))


def _spare(name: str) -> Path:
    """This name's alone, for when another has the usual file."""
    name = tidy_name(name)
    return folder() / f"{_stem(name)}.{sha256(name.encode(errors='replace')).hexdigest()[:12]}.json"


def _name_in(path: Path) -> str | None:
    name = contents(path).get("name")
    return tidy_name(name) if isinstance(name, str) else None
