"""The content that says how things are shown. A variant adds rows, and so needs no code in the screens."""

from typing import Literal

from attrs import frozen

from game.rules.effects import Entry
from game.rules.library import Table

Order = Literal["ask", "danger", "always", "never"]


@frozen(kw_only=True, eq=False)
class Verb(Entry):
    """Its `name` is the label, which may hold {name} and {target}."""

    name: str
    group: Literal["attack", "move", "stance", "power", "tactics"] = "tactics"
    """`attack` is the first menu."""
    names: str = ""
    """The table in which a choice's name is an id."""
    unnamed: str = ""
    order: Order | None = None
    """The standing order that a reaction starts with."""
    folds: bool = False
    """Its choices share a submenu, however few they are."""
    idle: bool = False
    """Not worth keeping a spent turn open for."""


@frozen(kw_only=True, eq=False)
class Reaction(Entry):
    name: str
    prompt: str = ""


@frozen(kw_only=True, eq=False)
class Status:
    """Its id is a key of a fighter's tally."""

    id: str
    text: str
    alert: bool = False


@frozen(kw_only=True, eq=False)
class Gauge(Entry):
    """Two streams that meet at a moving point. Each field is a key of the bout's tally."""

    name: str
    left: str
    right: str
    left_power: str
    right_power: str
    centre: str
    length: str


@frozen(kw_only=True, eq=False)
class Wording:
    """Keyed by an event's class name, or by that and a detail: `Acted.trip.failed`."""

    id: str = ""
    lines: tuple[str, ...] = ()
    tone: Literal["", "good", "bad", "power", "dim", "title"] = ""
    quiet: bool = False
    """Routine, so only the full log shows it."""
    by: str = ""
    """A field whose value may lead to a more exact row."""
    names: str = ""
    """The table in which the event's `name` is an id."""
    scene: Literal["", "transform", "clash", "knockout"] = ""


@frozen(kw_only=True, eq=False)
class Topic(Entry):
    also: tuple[str, ...] = ()
    """Other words that lead here."""
    amended_by: tuple[str, ...] = ()
    """House rules that change it."""


VERBS = Table("verbs", Verb, ids="code")
REACTIONS = Table("reactions", Reaction, ids="code")
STATUSES = Table("statuses", Status, ids="code")
GAUGES = Table("gauges", Gauge, ids="code", of_a_variant=True)
NARRATION = Table("narration", Wording, ids="code")
TOPICS = Table("topics", Topic)
