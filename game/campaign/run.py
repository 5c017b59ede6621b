"""The state of one run through a campaign."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, define, evolve

from game.brackets.bracket import Bracket
from game.campaign.events import SkillTested
from game.campaign.late_forms import without_forms
from game.campaign.records import Fight, FightKind, Fixture, Hero, Mark, Rival, Terms, Workout
from game.campaign.states import State
from game.campaign.tables import (
    CIRCUITS,
    DIFFICULTIES,
    RUNGS,
    STARTS,
    Circuit,
    Difficulty,
    Opposition,
    Rung,
    Start,
)
from game.combat.engine.bout import Bout
from game.rules.decisions import Choice, Event
from game.rules.dice import Dice, Pool, SeededDice, Throw
from game.rules.ruleset import Ruleset


@define(eq=False, kw_only=True)
class Run:
    """Its mappings are replaced, never changed, so a shallow copy is a clone."""

    rules: Ruleset
    dice: Dice
    terms: Terms
    hero: Hero
    most_grants: int
    """What the kind of campaign makes of the terms."""
    head_start: int = 0
    """XP by which a fighter from a file outgrows the campaign. Everyone else gets as much."""
    rivals: Mapping[str, Rival] = Factory(dict)
    seeds: tuple[str, ...] = ()
    villain: str = ""
    state: State = State.CAMP
    fixture: Fixture | None = None
    bracket: Bracket | None = None
    grants: int = 0
    champion: str = ""
    wish: str = ""

    days: int = 0
    barred: int = 0
    """Days until the hero may train again (p.97)."""
    sparred: bool = False
    menace: int = 0
    """Of the squad that lies in wait, if one does."""
    suitor: str = ""
    """The Namekian who offers fusion."""
    scouted: Mapping[str, tuple[str, ...]] = Factory(dict)
    """By rival, the skills that have found something out."""
    workouts: tuple[Workout, ...] = ()
    broken: tuple[str, ...] = ()
    """Gear that the last fight destroyed."""

    offers: tuple[str, ...] = ()
    mentor: str = ""
    dealt: tuple[str, ...] = ()
    """Every event and mentor that has been on offer."""
    visiting: str = ""
    owed: tuple[str, ...] = ()
    callers: tuple[str, ...] = ()
    """Consequences: those that wait for the next camp, and those at the door."""
    boons: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    """Conditions: for the next official bout, and for every fight."""
    lessons: int = 0
    """From mentors."""
    legends: Mapping[str, str] = Factory(dict)
    """The rivals who were the heroes of earlier runs, each with what became of it."""

    fight: Fight | None = None
    bout: Bout | None = None
    marks: Mapping[Mark, int] = Factory(dict)
    felled: tuple[str, ...] = ()
    """By the hero, in this bout."""
    history: tuple[Fight, ...] = ()
    told: Mapping[str, int] = Factory(dict)
    events: list[Event] = Factory(list)
    """Since the last choice, or since the start."""
    elsewhere: tuple[tuple[Fight, tuple[Choice, ...]], ...] = ()
    """The bouts fought off-screen in that time, each with the choices made in it, for whoever records."""

    @property
    def circuit(self) -> Circuit:
        return self.rules[CIRCUITS][self.terms.kind]

    @property
    def difficulty(self) -> Difficulty:
        return self.rules[DIFFICULTIES][self.terms.difficulty]

    @property
    def opposition(self) -> Opposition:
        opposition = self.difficulty.against[self.terms.kind]
        for rung in self.rungs:
            opposition = rung.hardened(opposition)
        return opposition

    @property
    def rungs(self) -> list[Rung]:
        """Those whose handicaps hold."""
        return list(self.rules[RUNGS].values())[: self.terms.rung] if self.terms.rung else []

    @property
    def start(self) -> Start | None:
        return self.rules[STARTS].get(self.terms.start)

    @property
    def market(self) -> Ruleset:
        """The rules by which the hero may now buy."""
        return without_forms(self.rules) if self.grants < self.circuit.forms_after else self.rules

    @property
    def upcoming(self) -> Fixture:
        """`fixture`, for code that only runs while there is one."""
        assert self.fixture is not None
        return self.fixture

    @property
    def official(self) -> list[Fight]:
        """The hero's finished bouts, without ambushes and sparring."""
        return [fight for fight in self.history if fight.watched and fight.kind is FightKind.BOUT]

    @property
    def wins(self) -> int:
        return sum(self.hero.name in fight.winners for fight in self.official)

    def is_out(self, name: str) -> bool:
        """By the bracket if there is one, and otherwise at the first defeat."""
        if self.bracket:
            return name in self.bracket.eliminated
        bouts = (fight for fight in self.history if fight.kind is FightKind.BOUT)
        return any(name in fight.names and name not in fight.winners for fight in bouts)

    def stream(self, purpose: str) -> SeededDice:
        """Dice for one purpose, so that what the hero rolls never changes the draw or the weather."""
        return SeededDice(f"{self.terms.seed}/{purpose}")

    def change(self, **changes: Any) -> None:
        self.hero = evolve(self.hero, **changes)

    def rewrite(self, **changes: Any) -> None:
        self.change(sheet=evolve(self.hero.sheet, **changes))

    def spend_day(self) -> None:
        self.days -= 1
        self.barred = max(0, self.barred - 1)

    def test(self, label: str, what: str, pool: Pool, dc: int) -> Throw:
        throw = self.dice.throw(label, pool)
        self.events.append(SkillTested(what, pool, throw, dc))
        return throw
