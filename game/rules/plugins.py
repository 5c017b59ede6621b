"""Finds players, builders, variants and tactics through entry points: a user's own plug in as ours do."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from game.rules.decisions import Player
from game.rules.errors import UserError, unknown

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def installed(what: str) -> dict[str, "EntryPoint"]:
    """`what` is `player`, `builder`, `variant` or `tactic`."""
    from importlib.metadata import entry_points  # Only here, since the title screen can do without it.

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


@cache
def load_variant(name: str, what: str = "variant") -> tuple[str, ...]:
    """Import a variant's code, or its tactics, which registers them. Returns the packages that it uses."""
    if name not in installed(what):
        return ()
    point = installed(what)[name]
    try:
        return (point.module, *getattr(point.load(), "BUILDS_ON", ()))
    except Exception as error:
        raise UserError(f"the {what} {name!r} is installed but does not start: {error!r}") from error


def is_switched_on(module: str, variants: Iterable[str]) -> bool:
    """Whether code from this module counts under these variants, whichever others have been imported."""

    def within(packages: Iterable[str]) -> bool:
        return any(f"{module}.".startswith(f"{package}.") for package in packages)

    optional = ["game.variants", *(point.module for point in installed("variant").values())]
    return not within(optional) or any(within(load_variant(name)) for name in variants)
