"""Replay files: a bout's set-up, choices, dice and events, and the state that each step left."""

import re
import secrets
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from attrs import field, frozen
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from game.combat.model.events import BoutEnded
from game.combat.model.setup import Setup
from game.rules import limits
from game.rules.decisions import Event
from game.rules.errors import UserError, unknown
from game.rules.reader import mistake
from game.rules.ruleset import CORRECTIONS, Ruleset
from game.storage.io.atomic import write_atomically
from game.storage.io.converter import converter, ruleset_from
from game.storage.io.home import home
from game.storage.io.json_files import (
    Format,
    Listing,
    Plain,
    distrusting,
    files_in,
    listing_of,
    now,
)
from game.storage.saves.migrations import replay_1_to_2

REPLAY = Format("replay", migrations=(replay_1_to_2,))
MOST_FILED = 500
_FILED = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{6}\.json")

Faces = Mapping[str, tuple[int, ...]]
"""By roll label, in the order thrown."""


@frozen(kw_only=True)
class ReplayStep:
    """One choice and all that followed it. Step 0 is the opening, which nobody chose."""

    who: str = ""
    choice: str = ""
    dice: Faces = field(factory=dict)
    scripted: Faces = field(factory=dict)
    """The faces that a scenario supplied in place of the seed."""
    events: tuple[Event, ...] = ()
    changes: Plain = field(factory=dict)
    """The fields of the bout that changed; under `fighters`, each fighter's by index."""


@frozen(kw_only=True)
class Replay:
    title: str = ""
    rules: Ruleset
    corrections: int = 0
    """Of the rules, when it was recorded. Release 1.0 had none."""
    stream: str
    """The seed of the bout's dice."""
    players: Mapping[str, str] = field(factory=dict)
    setup: Setup
    steps: tuple[ReplayStep, ...]

    @property
    def has_earlier_rules(self) -> bool:
        return self.corrections < CORRECTIONS

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def outcome(self) -> BoutEnded | None:
        return next((event for event in self.steps[-1].events if isinstance(event, BoutEnded)), None)

    @property
    def summary(self) -> str:
        if (outcome := self.outcome) is None:
            return "Unfinished"
        return f"Won by {', '.join(outcome.winners)}: {outcome.how}, round {outcome.rounds}"


def write_replay(path: Path, replay: Replay) -> None:
    if len(replay.steps) - 1 > limits.STEPS:
        raise mistake(str(path), f"not written: a replay has at most {limits.STEPS:,} steps")
    write_atomically(
        path, REPLAY.encode({"saved": now(), "summary": replay.summary, **converter.unstructure(replay)})
    )


def file_replay(replay: Replay) -> Path:
    """Write it to the player's own folder, under a name that no other game can pick."""
    if len(filed_replays()) >= MOST_FILED:
        raise UserError(
            f"there are {MOST_FILED} already; History, or kiclash history, can clear out the oldest"
        )
    path = home() / "replays" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json"
    write_replay(path, replay)
    return path


def filed_replays() -> list[Path]:
    """Oldest first. Only those that the game itself has kept: anything else in the folder is the player's."""
    return sorted(path for path in files_in(home() / "replays") if _FILED.fullmatch(path.name))


def clear_out(keep: int) -> int:
    """Deletes all but the newest so many, and returns how many went. Only ever on the player's word."""
    filed = filed_replays()
    doomed = filed[: max(0, len(filed) - keep)]
    for path in doomed:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise mistake(str(path), f"not deleted: {error.strerror}") from None
    return len(doomed)


def is_recording(path: Path) -> bool:
    """Whether it is a replay that a command was asked for, and not one that `file_replay` kept."""
    return not (_FILED.fullmatch(path.resolve().name) or listing_of(path, REPLAY.read).problem)


def read_replay(path: Path) -> Replay:
    data = REPLAY.read(path)
    with distrusting(str(path)):
        if not 0 <= len(data["steps"]) - 1 <= limits.STEPS:
            raise UserError(f"a replay has an opening and at most {limits.STEPS:,} steps")
        if len(data["setup"]["entrants"]) > limits.FIGHTERS:
            raise UserError(f"a bout holds at most {limits.FIGHTERS} fighters")
        # The ruleset comes first: loading its variants makes their events known.
        ruleset_from(data["rules"])
        for kind in dict.fromkeys(e["event"] for step in data["steps"] for e in step.get("events", ())):
            if kind not in Event.types:
                raise UserError(unknown("event", kind, Event.types))
        replay = converter.structure(data, Replay)
        ground = replay.setup.stage.ground
        if max(ground.width, ground.height) > limits.FIELD_SIDE:
            raise UserError(f"a field is at most {limits.FIELD_SIDE} squares a side")
        return replay


def list_replays() -> list[Listing]:
    """Newest first."""
    found = [listing_of(path, REPLAY.read) for path in files_in(home() / "replays")]
    return sorted(found, key=lambda each: each.saved, reverse=True)


@cache
def _writer(name: str) -> Any:
    return make_dict_unstructure_fn(Event.types[name], converter, _cattrs_omit_if_default=True)


@cache
def _reader(name: str) -> Any:
    return make_dict_structure_fn(Event.types[name], converter)


def event_data(event: Event) -> Plain:
    return {"event": type(event).__name__, **_writer(type(event).__name__)(event)}


converter.register_unstructure_hook(Event, event_data)
converter.register_structure_hook(Event, lambda data, kind: _reader(data["event"])(data, kind))
