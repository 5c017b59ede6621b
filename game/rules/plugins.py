"""Finds players, builders, variants and tactics through entry points: a user's own plug in as ours do."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from game.rules import bot_files
from game.rules.decisions import Player
from game.rules.errors import UserError, unknown
from game.rules.tracebacks import note, trace_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def installed(what: str) -> dict[str, "EntryPoint"]:
    """`what` is `player`, `builder`, `variant` or `tactic`."""
    from importlib.metadata import entry_points  # Only here, since the title screen can do without it.

    return {point.name: point for point in entry_points(group=f"kiclash.{what}s")}


def players() -> list[str]:
    """Those installed, and those that the command line has loaded from files."""
    return sorted([*installed("player"), *bot_files.loaded()])


def create(what: str, name: str) -> Any:
    if name not in installed(what):
        raise UserError(unknown(what, name, sorted(installed(what))))
    return _started(what, name, installed(what)[name])


def _started(what: str, name: str, source: "EntryPoint | bot_files.BotFile") -> Any:
    try:
        return source.load()()
    except Exception as error:
        note(trace_of(error))
        raise UserError(f"the {what} {name!r} is installed but does not start: {error!r}") from error


def unknown_player(name: str) -> str:
    if bot_files.is_bot_file(name):
        return f"{name!r} is a bot in a file, which only the command line can load: add --bot and its path"
    return unknown("player", name, players())


def load_player(name: str) -> Player:
    if not (source := installed("player").get(name) or bot_files.loaded().get(name)):
        raise UserError(unknown_player(name))
    player: Player = _started("player", name, source)
    return player


def load_player_or_file(name: str) -> Player:
    """For scripts, which may name a `.py` file as the command line does."""
    return load_player(bot_files.add(name) if bot_files.is_bot_file(name) else name)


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
