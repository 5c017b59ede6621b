"""One fighter's state during a bout."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from attrs import define, field, fields

from game.combat.model.grid import YARDS, distance
from game.combat.model.loadout import ActiveEffects, Loadout, Shift
from game.combat.model.setup import Square
from game.combat.model.tallies import TallyKey
from game.fighters.profile import Profile
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stats
from game.rules.decisions import Choice
from game.rules.ids import ConditionId, EffectId, MarkId, StatId

_GROUND_YARDS = 5
_FLIGHT_YARDS = 20


TimerPhase = Literal["effect", "end"]


class Timer(NamedTuple):
    """Ends the condition or shifts with this id, once `phase` has come round `turns` times."""

    id: EffectId
    phase: TimerPhase
    turns: int


class Bleed(NamedTuple):
    source: str
    damage: int
    dc: int
    ticks: int
    """Negative for a wound that bleeds until it is treated."""
    by: int = -1
    condition: str = ""


class WindUp(NamedTuple):
    """A technique that has been paid for, and goes off at the start of its user's next turn."""

    choice: Choice
    ki: int
    round: int
    breaks_at: int
    """The reading of its user's Life at which it is lost; 0 if nothing short of defeat will do."""


class Looming(NamedTuple):
    """An omen that has been announced."""

    omen: str
    target: int
    turns: int
    """Of its owner's. At 1, it lands as the next of them begins."""
    round: int
    """In which it was announced, or last counted down."""
    squares: tuple[Square, ...] = ()
    breaks_at: int = 0
    """As a wind-up's."""


class Help(NamedTuple):
    """Dice for the next check."""

    source: str
    amount: int
    ally: str = ""
    """Who lends them, and with them their own skill."""


class Dropped(NamedTuple):
    """A weapon on the ground."""

    gear: str
    square: Square


@define(eq=False)
class Combatant:
    """Every field but `tally` holds an immutable value, which keeps a clone cheap."""

    loadout: Loadout
    profile: Profile
    stats: Stats
    """The profile's, kept here because every rule reads them."""
    index: int
    name: str
    team: str
    square: Square
    life: int
    max_life: int
    ki: int
    max_ki: int
    active: ActiveEffects = field(metadata={"saved_as": "bearing"})
    pack: tuple[str, ...] = ()
    soul_points: int = 0
    contender: bool = True
    arrives: int = 1
    standing: bool = False
    fell: str = ""
    """How it was defeated."""
    airborne: bool = False
    fatigue: int = 0
    rushes: int = 1
    initiative_roll: int = 0
    tiebreak: float = 0.0
    dealt: int = 0

    # Reset every round.
    actions_left: int = 0
    acted: bool = False
    spent: int = 0
    moved: int = 0
    countered: int = 0
    hits_taken: int = 0
    menace: int = 0
    attackers: tuple[int, ...] = ()
    this_round: tuple[MarkId, ...] = ()
    """Marks for whatever is limited by the round."""

    life_level: int = 0
    ki_level: int = 0
    steady: bool = False
    shaken: bool = True
    """A meter has moved since thresholds were last looked at."""

    timers: tuple[Timer, ...] = ()
    bleeds: tuple[Bleed, ...] = ()
    helped: tuple[Help, ...] = ()
    charging: str = ""
    """The technique being charged; empty for a basic blast."""
    charges: int = 0
    holding: int = -1
    held_by: int = -1
    forced_target: int = -1
    trigger: str = ""
    shown: tuple[str, ...] = ()
    """The techniques and forms that everyone has seen."""
    wind_up: WindUp | None = None
    secret: str = ""
    """A choice that enemies do not see until they have made their own."""
    boss_phase: int = 1
    omens: tuple[Looming, ...] = ()
    leader: int = -1
    """Whose follower it is. A follower takes no decisions, and acts on its leader's turn."""
    dropped: tuple[Dropped, ...] = ()
    tally: dict[TallyKey, int] = field(factory=dict)
    """Counts for the whole bout. Variants keep their state here, under their own prefix."""

    def clone(self) -> "Combatant":
        twin = Combatant(*_every_field(self))
        twin.tally = self.tally.copy()
        return twin

    def set_active(self, **changes: Any) -> None:
        """Change what bears on this fighter, and its figures with it."""
        self.bear(_changed(self.active, **changes))

    def bear(self, active: ActiveEffects) -> None:
        before, self.active = self.stats.actions, active
        self.profile = self.loadout.profile(active)
        self.stats = self.profile.stats
        if self.stats.actions < before:
            self.actions_left = max(0, self.actions_left - before + self.stats.actions)

    def shift(self, key: EffectId, source: str, amounts: Mapping[StatId, int]) -> None:
        """Adds `amounts` to stats, in place of any earlier shifts with this id."""
        kept = [shift for shift in self.active.shifts if shift.id != key]
        self.set_active(shifts=(*kept, *(Shift(key, source, stat, n) for stat, n in amounts.items() if n)))

    def end_shift(self, key: EffectId) -> None:
        self.shift(key, "", {})

    def has(self, condition: ConditionId) -> bool:
        return condition in self.active.conditions

    def is_as_asked(self, has: str, lacks: str = "") -> bool:
        """For content, which may leave either condition blank."""
        return (not has or has in self.active.conditions) and lacks not in self.active.conditions

    def count(self, key: TallyKey) -> int:
        return self.tally.get(key, 0)

    def tally_is(self, key: TallyKey, value: int) -> bool:
        """Unlike `count`, tells 0 from nothing at all."""
        return self.tally.get(key) == value

    def add(self, key: TallyKey, amount: int = 1) -> None:
        self.tally[key] = self.tally.get(key, 0) + amount

    def forget(self, *keys: TallyKey) -> None:
        for key in keys:
            self.tally.pop(key, None)

    def show(self, name: str) -> None:
        if name not in self.shown:
            self.shown = tuple(sorted((*self.shown, name)))

    def in_melee_with(self, other: "Combatant") -> bool:
        return self.airborne == other.airborne and distance(self.square, other.square) <= 1

    @property
    def sheet(self) -> Sheet:
        return self.loadout.sheet

    @property
    def is_follower(self) -> bool:
        return self.leader >= 0

    @property
    def can_fall(self) -> bool:
        """Nothing defeats a boss before its last phase."""
        return self.boss_phase >= len(self.loadout.phases)

    @property
    def least_life(self) -> int:
        """What a blow must leave, so that it skips no phase."""
        if self.can_fall:
            return 0
        after_next = self.loadout.phases[self.boss_phase + 1 :]
        return 1 + (self.max_life * after_next[0].life_at_most // 100 if after_next else 0)

    @property
    def defense(self) -> int:
        """After this round's hits (p.81)."""
        return self.defense_after(self.hits_taken)

    def defense_after(self, hits: int, shift: int = 0) -> int:
        stats = self.stats
        left = stats.defense + shift - (0 if stats.steady_defense else hits)
        return 0 if left <= 0 else 1 if stats.pinned else left

    @property
    def influx_left(self) -> int:
        left = self.stats.influx - self.spent
        return left if left > 0 else 0

    @property
    def counters_left(self) -> int:
        return max(0, self.stats.counters - self.countered)

    @property
    def squares_left(self) -> int:
        stats = self.stats
        if self.airborne:
            yards = stats.flight * _FLIGHT_YARDS
        else:
            yards = 0 if stats.grounded else stats.speed * _GROUND_YARDS
        return max(0, yards // YARDS - self.moved)

    @property
    def fatigue_penalty(self) -> int:
        over = self.fatigue - self.stats.fatigue_grace
        return over if over > 0 else 0

    @property
    def devastated(self) -> int:
        """A quarter of the maximum that the bout began with, whatever has been boosted or drained since."""
        return self.stats.devastated - self.stats.life // 4 + self.max_life // 4


_changed = lru_cache(maxsize=4096)(ActiveEffects._replace)
_every_field = attrgetter(*(each.name for each in fields(Combatant)))
