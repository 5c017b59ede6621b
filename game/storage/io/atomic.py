"""Writes a file so that, wherever the write stops, a whole copy is left."""

import glob
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.rules.reader import mistake
from game.storage.io.held_files import once_let_go

BACKUP = ".bak"
_LONGEST_STEM = 60
_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def backup_of(path: Path) -> Path:
    return Path(f"{path}{BACKUP}")


def is_stream(path: Path) -> bool:
    """Such as /dev/stdout. It may lead to a log, which is to be added to and not replaced."""
    return path.parent in _STREAM_FOLDERS


def write_atomically(
    path: Path, content: bytes, keep_previous: bool = False, make_folder: bool = True
) -> None:
    """With `keep_previous`, what was there becomes the backup, and for an instant is the only copy."""
    try:
        if not keep_previous and _must_stay_in_place(path):
            with path.open("ab" if is_stream(path) else "wb") as file:
                file.write(content)
            return
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        # A link stays a link: it is the file behind it that is replaced.
        is_link = not keep_previous and path.is_symlink()
        _replace(Path(os.path.realpath(path)) if is_link else path, content, keep_previous)
    except OSError as error:
        raise mistake(str(path), f"cannot be written: {error.strerror}") from None


def _must_stay_in_place(path: Path) -> bool:
    """A rename would replace a pipe, a device or a read-only file, and fail in a read-only folder."""
    if is_stream(path):
        return True
    if not path.exists():
        return Path(os.path.realpath(path)).is_symlink()  # A loop of links, for opening to refuse.
    real = Path(os.path.realpath(path))
    return not (real.is_file() and os.access(real, os.W_OK) and os.access(real.parent, os.W_OK))


def _replace(path: Path, content: bytes, keep_previous: bool) -> None:
    draft = path.parent / f"{_draft_stem(path)}.{os.urandom(4).hex()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if keep_previous:
            with suppress(FileNotFoundError):
                once_let_go(lambda: path.replace(backup_of(path)))
        else:
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
        once_let_go(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _draft_stem(path: Path) -> str:
    """Cut, so that a name which the system allows has a draft that it allows."""
    return f".{path.name[:_LONGEST_STEM]}"


def remove(path: Path) -> None:
    """With its backup, and any draft left by a write that was killed."""
    try:
        for each in (*path.parent.glob(f"{glob.escape(_draft_stem(path))}.*.tmp"), backup_of(path), path):
            once_let_go(partial(each.unlink, missing_ok=True))
    except OSError as error:
        raise mistake(str(path), f"cannot be deleted: {error.strerror}") from None
