"""The content tables that a campaign reads."""

from collections.abc import Mapping

from attrs import frozen

from game.rules.effects import Entry
from game.rules.library import Table


@frozen(kw_only=True, eq=False)
class Circuit(Entry):
    """A kind of campaign."""

    xp: int
    """Granted at the start."""
    path: str
    grant: int = 0
    """XP after each win but the last. With none, each bout pays as a session of play does (p.96)."""
    purses: tuple[int, ...]
    """Zeni for the first win, the second, and so on. The last figure repeats."""
    soul_price: int = 1
    """Fitness Points for one Soul Point."""


@frozen(kw_only=True)
class Opposition:
    """What one difficulty sends against the hero in one kind of campaign."""

    days: int
    rival_player: str
    rival_xp: tuple[int, int]
    """At the start, and for each round that it goes through."""
    henchmen: int
    henchman_xp: tuple[int, int]
    villain_player: str
    villain_xp: tuple[int, int]
    villain_level: int
    """Its Power Level by the final."""
    menace: tuple[int, ...]
    """Of the squad that comes after each win, or into each heat; 0 for none."""
    squad_life: int
    """For each point of Menace."""

    def xp_of(self, role: str) -> tuple[int, int]:
        return {"villain": self.villain_xp, "henchman": self.henchman_xp}.get(role, self.rival_xp)


@frozen(kw_only=True, eq=False)
class Difficulty(Entry):
    session_xp: tuple[int, int]
    """The least and the most for one session of play (p.96)."""
    crowd_player: str
    """Plays the squads, and the bouts that the hero is not in."""
    against: Mapping[str, Opposition]


@frozen(kw_only=True, eq=False)
class Soul(Entry):
    """A Z-Soul (p.47). Its `deed` and `lapse` are rows of CONDUCT."""

    deed: str
    lapse: str
    suits: tuple[str, ...] = ()
    """The temperaments that start with it."""


@frozen(kw_only=True, eq=False)
class Wish(Entry):
    granted: str


@frozen(kw_only=True, eq=False)
class StoryMoment:
    id: str = ""
    lines: tuple[str, ...]


CIRCUITS = Table("circuits", Circuit)
DIFFICULTIES = Table("difficulties", Difficulty)
SOULS = Table("souls", Soul)
CONDUCT = Table("conduct", Entry)
DRILLS = Table("drills", Entry)
WISHES = Table("wishes", Wish)
STORY = Table("story", StoryMoment)
