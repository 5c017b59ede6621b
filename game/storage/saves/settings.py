"""The player's settings: one JSON record, which may also be edited by hand."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import asdict, evolve, field, frozen

from game.rules.errors import UserError, unknown
from game.rules.reader import field_shapes, mistake
from game.rules.spelling import shortened
from game.storage.io.atomic import write_atomically
from game.storage.io.home import home
from game.storage.io.json_files import Format

SETTINGS = Format("settings", migrations=(), is_shown=False)
ORDERS = ("ask", "danger", "always", "never")
MEND_IT = "No setting is saved until you mend or delete that file."


@frozen(kw_only=True)
class Settings:
    """A new field needs only a default."""

    ascii: bool = False
    animation: bool = True
    animation_speed: Literal["slow", "normal", "fast"] = "normal"
    line_speed: Literal["matched", "slow", "normal", "fast", "instant"] = "matched"
    """`matched` follows the animation, and is instant while that is off."""
    wait_for_key: bool = False
    """After an opponent's turn."""
    four_zeroes: bool = False
    orders: Mapping[str, str] = field(factory=dict)
    """Standing orders by verb, each one of ORDERS."""
    taught: tuple[str, ...] = ()
    """What the coach has already explained about saga bouts."""
    looks: Mapping[str, Mapping[str, str]] = field(factory=dict)
    """What the player has chosen for a fighter to wear, by its name."""


def _path() -> Path:
    return home() / "settings.json"


def read_settings() -> tuple[Settings, list[str]]:
    """With the file's mistakes. They never stop the game: what is missing or wrong is at its default."""
    path = _path()
    try:
        data = SETTINGS.read(path) if os.path.exists(path) else {}  # noqa: PTH110 - Path's may raise.
    except UserError as error:
        return Settings(), list(error.problems)
    shapes = field_shapes(Settings)
    kept: dict[str, Any] = {}
    problems: list[str] = []
    for key, value in data.items():
        try:
            if key not in shapes:
                raise UserError(unknown("setting", shortened(key), shapes))
            kept[key] = shapes[key](value, key)
        except UserError as error:
            problems += error.problems
    settings = Settings(**kept)
    problems += [
        unknown("order", shortened(each), ORDERS) for each in settings.orders.values() if each not in ORDERS
    ]
    return settings, list(mistake(str(path), *problems).problems)


def load_settings() -> Settings:
    return read_settings()[0]


def save_settings(settings: Settings) -> None:
    write_atomically(_path(), SETTINGS.encode(asdict(settings)))


def save_changes(before: Settings, after: Settings) -> None:
    """Only what differs is laid over the file as it now is, so another running copy's changes stand."""
    stored, problems = read_settings()
    if problems:
        raise UserError("this change lasts only until you quit", problems[0], MEND_IT)
    changes = _changed(asdict(before), asdict(after))
    changes["orders"] = {**stored.orders, **_changed(before.orders, after.orders)}
    changes["looks"] = {**stored.looks, **_changed(before.looks, after.looks)}
    save_settings(evolve(stored, **changes))


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in after.items() if before.get(key) != value}
