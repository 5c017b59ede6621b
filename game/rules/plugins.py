"""Finds players and builders through entry points, so that a user's own plug in the way ours do."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from game.rules.decisions import Player
from game.rules.errors import UserError, unknown


@cache
def installed(what: str) -> dict[str, EntryPoint]:
    """`what` is `player` or `builder`."""
    return {point.name: point for point in entry_points(group=f"kiclash.{what}s")}


def create(what: str, name: str) -> Any:
    if name not in installed(what):
        raise UserError(unknown(what, name, sorted(installed(what))))
    try:
        return installed(what)[name].load()()
    except Exception as error:
        raise UserError(f"the {what} {name!r} is installed but does not start: {error!r}") from error


def load_player(name: str) -> Player:
    player: Player = create("player", name)
    return player
