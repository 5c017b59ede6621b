"""The JSON files that the game writes: their numbered formats, and what is checked before one is trusted."""

import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from game.rules import limits
from game.rules.errors import UserError
from game.rules.reader import mistake
from game.rules.spelling import has_controls, shortened
from game.storage.io.text_files import read_text

Plain = dict[str, Any]
Migration = Callable[[Plain], Plain]

_OPENS_AN_OBJECT = re.compile(r"\s*\{")
_SEAL = ',"checksum":'
_ESCAPED_CONTROL = re.compile(r"\\[ubfr]")


class NewerFormat(UserError):
    """The file is sound, but a later version wrote it."""


@frozen
class Format:
    kind: str
    migrations: tuple[Migration, ...] = ()
    """The first turns format 1 into format 2, and so on. Adding one raises the number."""
    sealed: bool = False
    """Carries a checksum, since state that was edited or has decayed could fail at any later moment."""
    is_shown: bool = True
    """Its text reaches the terminal, which would obey a control character."""

    @property
    def number(self) -> int:
        return len(self.migrations) + 1

    def encode(self, data: Plain) -> bytes:
        text = _compact({"kind": self.kind, "format": self.number, **data})
        if self.sealed:
            text = f"{text[:-1]}{_SEAL}{zlib.crc32(text.encode())}}}"
        return f"{text}\n".encode()

    def read(self, path: Path) -> Plain:
        """The file's data in today's format, without its kind and number."""
        text = read_text(path, limits.SAVE_BYTES, f"a {self.kind} file", "JSON")
        data = _parse(text, path, self.kind)
        kind, number = data.get("kind"), data.get("format")
        if kind != self.kind:
            other = f"is a {shortened(kind)} file, not" if kind and isinstance(kind, str) else "is not"
            raise mistake(str(path), f"this {other} a Ki Clash {self.kind} file")
        if type(number) is not int or number < 1:
            raise mistake(str(path), "damaged: it has no format number")
        if number > self.number:
            found = f"format {shortened(str(number))}; this one reads up to {self.number}"
            raise NewerFormat(
                *mistake(str(path), f"written by a newer version of Ki Clash ({found})").problems
            )
        with distrusting(str(path)):
            if self.sealed and not _is_intact(data.pop("checksum", None), data, text):
                raise UserError("damaged, or changed outside the game")
            # JSON can hold a control character only in these ways, and looking through the data is slow.
            if self.is_shown and (not text.isascii() or "\x7f" in text or _ESCAPED_CONTROL.search(text)):
                _refuse_controls(data)
            del data["kind"], data["format"]
            for migrate in self.migrations[number - 1 :]:
                data = migrate(data)
        return data


def _compact(data: Plain) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def _is_intact(checksum: object, data: Plain, text: str) -> bool:
    """The text as the game wrote it is quick to check. One that was laid out afresh is compacted first."""
    sealed, _, seal = text.rpartition(_SEAL)
    if seal.rstrip() == f"{zlib.crc32(f'{sealed}}}'.encode())}}}":
        return True
    return checksum == zlib.crc32(_compact(data).encode())


def _parse(text: str, path: Path, kind: str) -> Plain:
    if not _OPENS_AN_OBJECT.match(text):
        raise mistake(str(path), f"not a {kind} file, which is JSON" if text else "the file is empty")
    try:
        data: Plain = json.loads(text)
        return data
    except RecursionError:
        raise mistake(str(path), f"nested too deeply to be a {kind} file") from None
    except ValueError as error:
        raise mistake(str(path), f"damaged or cut short: {str(error)[:100]}") from None


@contextmanager
def distrusting(place: str) -> Iterator[None]:
    """Around code that builds on a file's contents: whatever fails there is the file's fault."""
    try:
        yield
    except UserError as error:
        raise mistake(place, *error.problems) from None
    except Exception as error:
        raise mistake(place, f"damaged: its contents do not fit together ({shortened(str(error))})") from None


def _refuse_controls(data: object) -> None:
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            if has_controls(value.replace("\n", " ").replace("\t", " ")):
                raise UserError(f"{shortened(value)!r} holds a control character")
        elif isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value


def now() -> str:
    return datetime.now(UTC).isoformat()


class Listing(NamedTuple):
    """A save or a replay, as a menu shows it."""

    path: Path
    name: str
    """Empty for an autosave or a replay."""
    title: str
    summary: str
    saved: datetime
    """In local time."""
    problem: str = ""
    """Why it is unreadable, if it is."""


def listing_of(path: Path, read: Callable[[Path], Plain]) -> Listing:
    try:
        data = read(path)
        with distrusting(str(path)):
            words = [str(data.get(key, "")) for key in ("name", "title", "summary")]
            return Listing(
                path, words[0], words[1], words[2], datetime.fromisoformat(data["saved"]).astimezone()
            )
    except UserError as error:
        problem = error.problems[0].removeprefix(f"{path}: ")
        return Listing(path, "", path.stem, "", _modified(path), problem)


def _modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except OSError:
        return datetime.now().astimezone()


def files_in(folder: Path, pattern: str = "*.json") -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []
