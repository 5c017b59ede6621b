"""Reads a file that may be anything, without ever taking in more than the limit."""

import sys
from contextlib import nullcontext
from io import BytesIO, TextIOWrapper
from pathlib import Path

from game.rules.reader import mistake

STDIN = Path("-")


def read_text(path: Path, limit: int, what: str, form: str, or_stdin: bool = False) -> str:
    """`what` the file should be, and in what `form`, are for the messages: `a save file`, `JSON`."""
    try:
        with nullcontext(sys.stdin.buffer) if or_stdin and path == STDIN else path.open("rb") as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise mistake(str(path), f"{what} is at most {limit // 10**6} MB")
        return TextIOWrapper(BytesIO(content), "utf-8-sig").read()
    except OSError as error:
        raise mistake(str(path), f"cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise mistake(str(path), f"not UTF-8 text; {what} is {form}, saved as UTF-8") from None
