"""The player's settings: one JSON record, which may also be edited by hand."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, field, frozen

from game.rules.errors import UserError
from game.rules.reader import field_shapes
from game.storage.io.atomic import write_atomically
from game.storage.io.home import home
from game.storage.io.json_files import Format

SETTINGS = Format("settings", migrations=())


@frozen(kw_only=True)
class Settings:
    """A new field needs only a default."""

    ascii: bool = False
    animation: bool = True
    four_zeroes: bool = False
    orders: Mapping[str, str] = field(factory=dict)
    """Standing orders by verb: `ask`, `always` or `never`."""


def _path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    """Never stops the game from starting: whatever is missing or unreadable is at its default."""
    kept: dict[str, Any] = {}
    with suppress(UserError):
        data = SETTINGS.read(_path())
        for key, shape in field_shapes(Settings).items():
            with suppress(KeyError, UserError):
                kept[key] = shape(data[key], key)
    return Settings(**kept)


def save_settings(settings: Settings) -> None:
    write_atomically(_path(), SETTINGS.encode(asdict(settings)))
