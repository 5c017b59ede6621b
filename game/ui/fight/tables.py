"""The content that says how a bout is shown. A variant adds rows, and so needs no code up here."""

from typing import Literal

from attrs import frozen

from game.rules.effects import Entry
from game.rules.library import Table

Order = Literal["ask", "danger", "always", "never"]


@frozen(kw_only=True, eq=False)
class Verb(Entry):
    """Its `name` is the label, which may hold {name} and {target}."""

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

    left: str
    right: str
    left_power: str
    right_power: str
    centre: str
    length: str


VERBS = Table("verbs", Verb)
REACTIONS = Table("reactions", Reaction)
STATUSES = Table("statuses", Status)
GAUGES = Table("gauges", Gauge)
