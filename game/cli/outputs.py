"""Keeps a file that a command writes from landing on one that is still wanted."""

import os
from itertools import combinations
from pathlib import Path

from game.rules.reader import mistake

_HAND_WRITTEN = (".toml", ".csv")


def keep_apart(files: dict[str, Path | None]) -> None:
    """`files` is by what each is for: any that is read, and then those to be written."""
    given = {what: path for what, path in files.items() if path}
    for earlier, later in combinations(given, 2):
        # Path.resolve would raise on a loop of links.
        if os.path.realpath(given[earlier]) == os.path.realpath(given[later]):
            raise mistake(str(given[later]), f"{later} would write over {earlier}")


def check_record(path: Path | None) -> None:
    """`run --record a.toml b.toml` is an easy slip, and would cost the user a.toml."""
    if path and path.suffix.casefold() in _HAND_WRITTEN:
        raise mistake(str(path), "--record takes the name of the replay to write, such as bout.json")
