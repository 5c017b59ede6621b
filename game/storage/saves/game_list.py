"""Which saves there are. Apart from what they hold, so that the title menu need not load the engine."""

from contextlib import suppress
from pathlib import Path

from game.rules.errors import UserError
from game.storage.io.atomic import BACKUP, backup_of
from game.storage.io.home import home
from game.storage.io.json_files import Format, Listing, NewerFormat, Plain, files_in, listing_of
from game.storage.saves.migrations import save_1_to_2

SAVE = Format("save", migrations=(save_1_to_2,), sealed=True)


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
    """Newest first. One whose previous copy is good counts as readable, and shows that copy."""
    found = [listing_of(path, lambda each: read_good_copy(each)[0]) for path in save_files()]
    return sorted(found, key=lambda each: each.saved, reverse=True)
