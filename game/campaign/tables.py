"""The content tables that a campaign reads."""

from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, frozen

from game.rules.effects import ConditionKey, Entry
from game.rules.library import Table
from game.rules.schema import Amount, IdIn, Percent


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
    first_days: int = 0
    """Before the first bout."""
    forms_after: int = 0
    """Wins before a form that is entered can be bought."""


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
    opener: ConditionKey = ""
    """A condition that the hero's first opponents bring from the qualifiers."""
    crowd: ConditionKey = ""
    """The hero's own, in a bout against several. They all go for the strongest."""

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
class Rung(Entry):
    """One handicap of the ladder."""

    purse: Percent = 100
    rival_xp: int = 0
    """More for each round."""
    villain_xp: int = 0
    menace: int = 0
    days: int = 0
    soul_points: int = 0
    """Both are taken away."""
    hero: ConditionKey = ""
    foes: ConditionKey = ""
    villain: ConditionKey = ""
    """Conditions in every official bout."""

    def hardened(self, easier: Opposition) -> Opposition:
        return evolve(
            easier,
            days=max(1, easier.days - self.days),
            rival_xp=(easier.rival_xp[0], easier.rival_xp[1] + self.rival_xp),
            henchman_xp=(easier.henchman_xp[0], easier.henchman_xp[1] + self.rival_xp),
            villain_xp=(easier.villain_xp[0] + self.villain_xp, easier.villain_xp[1]),
            menace=tuple(each and each + self.menace for each in easier.menace),
        )


@frozen(kw_only=True, eq=False)
class Start(Entry):
    """Another way to begin a run."""

    xp: Amount = 0
    zeni: int = 0
    penniless: bool = False
    gift: ConditionKey = ""
    mentor: Annotated[str, IdIn("mentors", or_blank=True)] = ""
    hero: Annotated[str, IdIn("roster", or_blank=True)] = ""
    """Played as a hero, whatever its role."""


@frozen(kw_only=True, eq=False)
class Feat(Entry):
    """One run must show all of these, and each figure is the least."""

    opens: Annotated[str, IdIn("starts")]
    won: bool = False
    kind: str = ""
    villain: str = ""
    wins: int = 0
    rung: int = 0
    blow: int = 0
    lessons: int = 0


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
RUNGS = Table("rungs", Rung)
STARTS = Table("starts", Start)
FEATS = Table("feats", Feat)
SOULS = Table("souls", Soul)
CONDUCT = Table("conduct", Entry)
DRILLS = Table("drills", Entry)
WISHES = Table("wishes", Wish)
STORY = Table("story", StoryMoment)
