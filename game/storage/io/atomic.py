"""Writes a file so that, wherever the write stops, a whole copy is left."""

import glob
import os
from contextlib import suppress
from pathlib import Path

from game.rules.reader import mistake

BACKUP = ".bak"
_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def backup_of(path: Path) -> Path:
    return Path(f"{path}{BACKUP}")


def is_stream(path: Path) -> bool:
    """Such as /dev/stdout. It may lead to a log, which is to be added to and not replaced."""
    return path.parent in _STREAM_FOLDERS


def write_atomically(path: Path, content: bytes, keep_previous: bool = False) -> None:
    """With `keep_previous`, what was there becomes the backup, and for an instant is the only copy."""
    draft = path.parent / f".{path.name}.{os.urandom(4).hex()}.tmp"
    try:
        if not keep_previous and (path.is_symlink() or (path.exists() and not path.is_file())):
            # A rename would replace the link, the pipe or the device itself.
            with path.open("ab" if is_stream(path) else "wb") as file:
                file.write(content)
            return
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


def remove(path: Path) -> None:
    """With its backup, and any draft left by a write that was killed."""
    try:
        for each in (*path.parent.glob(f".{glob.escape(path.name)}.*.tmp"), backup_of(path), path):
            each.unlink(missing_ok=True)
    except OSError as error:
        raise mistake(str(path), f"cannot be deleted: {error.strerror}") from None
