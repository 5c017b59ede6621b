"""Which saves there are. Apart from what they hold, so that the title menu need not load the engine."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.rules.errors import UserError
from game.storage.io.atomic import BACKUP, backup_of
from game.storage.io.home import home
from game.storage.io.json_files import Format, Listing, NewerFormat, Plain, files_in, listing_of
from game.storage.saves.migrations import save_1_to_2

SAVE = Format("save", migrations=(save_1_to_2,), sealed=True)

_STAMP = re.compile(rb'"saved":\s*"([^"]+)"')
_HEAD_BYTES = 256


def folder() -> Path:
    return home() / "saves"


def read_good_copy(path: Path) -> tuple[Plain, str]:
    """The file or, failing that, the copy before it, with a word of warning."""
    try:
        return SAVE.read(path), ""
    except UserError as error:
        if not isinstance(error, NewerFormat):
            with suppress(UserError):
                return SAVE.read(backup_of(path)), f"{error}. Continuing from the copy before it."
        raise


def save_files() -> list[Path]:
    """Including any of which only the copy before is left."""
    found = files_in(folder(), "*.json*")
    paths = (path.with_suffix("") if path.suffix == BACKUP else path for path in found)
    return list(dict.fromkeys(path for path in paths if path.suffix == ".json"))


def list_saves() -> list[Listing]:
    return list(newest_first())


def newest_first() -> Iterator[Listing]:
    """Each is read only when it is reached. One whose previous copy is good shows that copy."""
    for path in sorted(save_files(), key=_written, reverse=True):
        yield listing_of(path, lambda each: read_good_copy(each)[0])


def _written(path: Path) -> tuple[float, float]:
    """By the stamp that a save opens with, since copying a folder changes its files' own times."""
    for copy in (path, backup_of(path)):
        with suppress(OSError), copy.open("rb") as file:
            stamped = modified = copy.stat().st_mtime
            if found := _STAMP.search(file.read(_HEAD_BYTES)):
                with suppress(ValueError, OverflowError):
                    stamped = datetime.fromisoformat(found[1].decode()).timestamp()
            return stamped, modified
    # With no telling how new it is, it must not be passed over in silence.
    return math.inf, math.inf
