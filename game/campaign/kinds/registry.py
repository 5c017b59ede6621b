"""What a kind of campaign is made of, and where it signs in."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.rules.registry import Registry

if TYPE_CHECKING:
    from game.campaign.organiser import Organiser
    from game.campaign.records import Terms


class Option(NamedTuple):
    """A switch on the set-up screen, and a flag of `kiclash play`. Read it with `terms.has(key)`."""

    key: str
    label: str
    about: str
    flag_help: str
    only_this_kind: str
    """Ends the sentence "only a tournament ...", which refuses it to other kinds."""

    @property
    def flag(self) -> str:
        return f"--{self.key.replace('_', '-')}"


class Kind(NamedTuple):
    """Its id also names its rows in circuits.toml, story.toml and each difficulty's `against`."""

    tagline: str
    """Beside its name on the title menu."""
    draw: Callable[["Organiser"], None]
    """Enlists the rivals, and schedules the hero's first bout."""
    advance: Callable[["Organiser", tuple[str, ...]], None]
    """Is given the winners of the hero's bout. Schedules the next one, or else sets `run.champion`."""
    most_grants: Callable[["Terms"], int]
    """How many wins pay XP and open a Game Path: one for each round but the last."""
    option: Option | None = None


KINDS: Registry[str, Kind] = Registry("kind of campaign")


def options() -> dict[Option, list[str]]:
    """Every option, with the kinds that have it."""
    found: dict[Option, list[str]] = {}
    for key, kind in KINDS.items():
        if kind.option:
            found.setdefault(kind.option, []).append(key)
    return found
