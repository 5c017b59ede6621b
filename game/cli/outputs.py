"""Keeps a file that a command writes from landing on one that is still wanted."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import click

from game.rules import limits
from game.rules.errors import UserError
from game.rules.reader import mistake
from game.storage.io.atomic import is_stream
from game.storage.io.text_files import read_text
from game.storage.saves.replays import is_recording

_HAND_WRITTEN = (".toml", ".csv")

force_option = click.option("--force", is_flag=True, help="Replace an output file, whatever it holds.")


def keep_apart(files: dict[str, Path | None]) -> None:
    """`files` is by what each is for: any that is read, and then those to be written."""
    given = {what: path for what, path in files.items() if path}
    for earlier, later in combinations(given, 2):
        if _is_one_file(given[earlier], given[later]):
            raise mistake(str(given[later]), f"{later} would write over {earlier}")


def _is_one_file(first: Path, second: Path) -> bool:
    """The disk is asked, since on Windows and macOS two names may differ only in case."""
    with suppress(OSError):
        if first.is_file() and first.samefile(second):
            return True
    # Path.resolve would raise on a loop of links.
    return os.path.realpath(first) == os.path.realpath(second)


def check_record(path: Path | None, force: bool) -> None:
    """`run --record a.toml b.toml` is an easy slip, so not even `force` allows it."""
    if path and path.suffix.casefold() in _HAND_WRITTEN:
        raise mistake(str(path), "--record takes the name of the replay to write, such as bout.json")
    if path and not force:
        _check(path, "--record", is_recording)


def check_bracket(path: Path | None, force: bool) -> None:
    if path and not force:
        from game.play.bracket_files import is_bracket_file

        _check(path, "--save", is_bracket_file)


def check_text(path: Path, option: str, text: str, is_own: Callable[[str], bool]) -> None:
    """`text` is what would be written. `is_own` knows the option's earlier output."""

    def holds_own(path: Path) -> bool:
        there = read_text(path, limits.SAVE_BYTES, "an export", "text")
        return there == text or is_own(there)

    _check(path, option, holds_own)


def _check(path: Path, option: str, holds_own: Callable[[Path], bool]) -> None:
    # Path.is_file would raise on a name that is too long for the system.
    if is_stream(path) or not os.path.isfile(path) or not path.stat().st_size:  # noqa: PTH113
        return
    with suppress(UserError):
        if holds_own(path):
            return
    raise mistake(
        str(path), f"already there, and not as {option} wrote it; give another name, or --force to replace it"
    )
