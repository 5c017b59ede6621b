"""The state of a bout: all that its rules read and change."""

from enum import StrEnum
from typing import NamedTuple

from attrs import Factory, define

from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import BoutEnded
from game.combat.model.grid import Field, distance
from game.combat.model.questions import Question
from game.combat.model.setup import Square, Stage
from game.combat.model.steps import Step
from game.combat.model.tables import Terrain
from game.combat.model.tallies import UNSEEN_BY, TallyKey
from game.rules.decisions import Choice, Event
from game.rules.dice import Dice, Pool, Throw
from game.rules.ruleset import Ruleset

MOST_FLANKERS = 3


class Phase(StrEnum):
    """The states of the bout's machine. A turn has the book's three phases (p.78)."""

    OPENING = "opening"
    BETWEEN_TURNS = "between"
    EFFECT = "effect"
    ACTION = "action"
    END = "end"
    CLOSING_ROUND = "closing"
    OVER = "over"


class Gap(StrEnum):
    """How a fighter stands to a target."""

    MELEE = "melee"
    STRETCH = "stretch"
    """Not in melee, but a blow reaches without a step."""
    RUN = "run"
    ALOFT = "aloft"
    """No move would bring them into melee."""


class Roll(NamedTuple):
    label: str
    pool: Pool
    throw: Throw


class Clashing(NamedTuple):
    """Two wind-ups that have met. The first is the one that was released."""

    fighters: tuple[int, int]
    beats: tuple[int, int] = (0, 0)
    """Won by each."""


class Patch(NamedTuple):
    """A square that a playbook has covered with something."""

    square: Square
    ground: str


@define(eq=False)
class BoutState:
    rules: Ruleset
    stage: Stage
    field: Field
    dice: Dice
    fighters: list[Combatant]
    names: dict[str, int]
    sides: int
    weather: tuple[str, ...] = ()
    moon: bool = False
    round: int = 0
    order: tuple[int, ...] = ()
    turn: int = -1
    phase: Phase = Phase.OPENING
    margin: int = 0
    """How far the field has closed in."""
    fallen: tuple[int, ...] = ()
    last_roll: Roll | None = None
    """The roll that the next step will read, once its owner has had the chance to be lucky."""
    asking: Question | None = None
    outcome: BoutEnded | None = None
    agenda: list[Step] = Factory(list)
    attacks: list[Attack] = Factory(list)
    """Under way, innermost last: a counter sits on top of the attack that provoked it."""
    clash: Clashing | None = None
    patches: tuple[Patch, ...] = ()
    tally: dict[TallyKey, int] = Factory(dict)
    """What a variant counts for the bout as a whole."""
    events: list[Event] = Factory(list)
    """Since the last choice, or since the start."""
    legal: tuple[Choice, ...] | None = None
    is_simulated: bool = False
    """A search, or one of many bouts that nobody watches."""

    def __getitem__(self, name: str) -> Combatant:
        return self.fighters[self.names[name]]

    def enemies(self, me: Combatant) -> list[Combatant]:
        return [other for other in self.fighters if other.standing and other.team != me.team]

    def rivals(self, me: Combatant) -> list[Combatant]:
        """The enemies that are nobody's followers."""
        return [other for other in self.enemies(me) if other.leader < 0]

    def followers(self, me: Combatant) -> list[Combatant]:
        return [other for other in self.fighters if other.standing and other.leader == me.index]

    def allies(self, me: Combatant) -> list[Combatant]:
        return [f for f in self.fighters if f.standing and f.team == me.team and f.index != me.index]

    def standing(self) -> list[Combatant]:
        return [fighter for fighter in self.fighters if fighter.standing]

    def cover(self, target: Combatant, shooter: Combatant) -> Terrain | None:
        """There is none in the air."""
        return None if target.airborne else self.field.cover(target.square, shooter.square)

    def in_view(self, me: Combatant, target: Combatant) -> bool:
        """A flier sees over rock and buildings, and is seen over them."""
        if me.stats.sightless:
            return False
        if not self.field.terrain:
            return True
        if target.count(UNSEEN_BY.of(me.index)):
            return False
        return me.airborne or target.airborne or self.field.in_sight(me.square, target.square)

    def gap(self, me: Combatant, target: Combatant) -> Gap:
        if me.in_melee_with(target):
            return Gap.MELEE
        if target.airborne and not me.stats.flight:
            return Gap.ALOFT
        return Gap.STRETCH if distance(me.square, target.square) <= me.stats.reach else Gap.RUN

    def flankers(self, me: Combatant, target: Combatant) -> int:
        """The target's other enemies who are in melee with it."""
        if len(self.fighters) < 3:
            return 0
        others = [f for f in self.enemies(target) if f.index != me.index and not f.stats.no_flanking]
        return min(MOST_FLANKERS, sum(other.in_melee_with(target) for other in others))

    def fellow_attackers(self, me: Combatant, target: Combatant) -> int:
        """The target's other enemies who have attacked it this round."""
        return sum(each.index in target.attackers for each in self.enemies(target) if each.index != me.index)

    @property
    def round_limit(self) -> int:
        dials = self.rules.dials
        return self.stage.round_limit or (dials.royale_round_limit if self.sides > 2 else dials.round_limit)

    @property
    def has_ring_outs(self) -> bool:
        return self.stage.ring and self.rules.dials.ring_out

    @property
    def stakes(self) -> int:
        """Percent of its damage that an attack deals this round."""
        dials = self.rules.dials
        late = self.round - dials.escalation_round
        return 100 + dials.escalation * late if late > 0 else 100

    @property
    def question(self) -> Question:
        """`asking`, for code that only runs while there is a question."""
        assert self.asking is not None
        return self.asking

    @property
    def decider(self) -> Combatant:
        assert self.asking is not None
        return self.fighters[self.asking.who]

    def push(self, *steps: Step) -> None:
        """These run next, in this order."""
        for step in reversed(steps):
            self.agenda.append(step)
