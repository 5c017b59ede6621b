"""The hero that was being made when the player left. There is one at most."""

from contextlib import suppress
from pathlib import Path

from attrs import frozen

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.storage.io.atomic import write_atomically
from game.storage.io.converter import converter
from game.storage.io.home import home
from game.storage.io.json_files import Format, distrusting

HALF_MADE = Format("half-made-hero", migrations=(), sealed=True)


@frozen(kw_only=True)
class HalfMade:
    name: str
    picks: tuple[str, ...] = ()
    """Of the book's steps, so far."""
    sheet: Sheet | None = None
    """Once the steps are over."""
    spent: int = 0
    """Of the bonus XP."""
    zeni: int = 0


def _path() -> Path:
    return home() / "half-made.json"


def keep_half_made(hero: HalfMade) -> None:
    """A disk that cannot be written is no reason to stop making it."""
    with suppress(UserError):
        write_atomically(_path(), HALF_MADE.encode(converter.unstructure(hero)))


def half_made() -> HalfMade | None:
    with suppress(UserError), distrusting(str(_path())):
        data = HALF_MADE.read(_path())
        return converter.structure(data, HalfMade)
    return None


def forget_half_made() -> None:
    with suppress(OSError):
        _path().unlink()
