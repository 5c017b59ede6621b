"""Writes a file so that, wherever the write stops, a whole copy is left."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.rules.reader import mistake

BACKUP = ".bak"


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + BACKUP)


def write_atomically(path: Path, content: bytes, keep_previous: bool = False) -> None:
    """With `keep_previous`, what was there becomes the backup, and for an instant is the only copy."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if keep_previous:
            with suppress(FileNotFoundError):
                path.replace(backup_of(path))
        draft.replace(path)
    except OSError as error:
        raise mistake(str(path), f"cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
