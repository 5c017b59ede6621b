"""The bout: one loop of decisions, choices and events.

Importing these modules registers the book's steps, actions and hooks. A variant joins the same way.
"""

from game.combat import abilities
from game.combat.actions import (
    attacks,
    grapples,
    items,
    movement,
    power,
    reactions,
    rushes,
    squads,
    stances,
    stealth,
    tactics,
    trips,
)
from game.combat.attack import landing, resolution
from game.combat.rounds import machine

# Last, since actions are listed in the order that they register.
from game.combat import playbooks, saga  # isort: skip

__all__ = [
    "abilities",
    "attacks",
    "grapples",
    "items",
    "landing",
    "machine",
    "movement",
    "playbooks",
    "power",
    "reactions",
    "resolution",
    "rushes",
    "saga",
    "squads",
    "stances",
    "stealth",
    "tactics",
    "trips",
]
