"""Quick estimates of attacks, for plans that weigh dozens of them.

Wounds, fatigue, stances and worn Defense change on nearly every turn, and each new mix has new odds. So in a
plain duel the odds are worked out once, for the two fresh, and swayed by what has changed since. Anywhere
else they are exact.
"""

from functools import lru_cache
from typing import NamedTuple

from ai.evaluation.attack_odds import (
    Gauge,
    actions_to_close,
    at_ease,
    gauge,
    gauge_in,
    repertoire,
    repertoire_in,
)
from ai.evaluation.budget import Stroke, best_turn
from ai.evaluation.memory import Situation
from game.combat.actions.stances import firing
from game.combat.attack.aim import damage_percent
from game.combat.attack.launch import attack_cost
from game.combat.engine.bout import Bout
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.loadout import ActiveEffects, Loadout
from game.combat.model.tallies import Tally
from game.combat.rounds.turns import ki_flow
from game.fighters.profile import Profile
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.rules.portable import raised

# What a step of each does to mean damage in the roster's duels. Nine estimates in ten are within about 15%.
PER_DIE = 1.1
_PER_SOAK = 1.02
_PER_RATE = 0.63
_ADVANTAGE_DICE = 2
_ASSAULTING = Tally.ASSAULTING
_ATTACK = Stat.PHYSICAL_ATTACK


class _Fresh(NamedTuple):
    """A fighter with nothing on it but what lasts."""

    loadout: Loadout
    profile: Profile
    max_life: int


def _lasting(active: ActiveEffects) -> ActiveEffects:
    return ActiveEffects(forms=active.forms, aura=active.aura, worn=active.worn, weather=active.weather)


@lru_cache(maxsize=512)
def _fresh(loadout: Loadout, lasting: ActiveEffects, max_life: int) -> _Fresh:
    return _Fresh(loadout, loadout.profile(lasting), max_life)


@lru_cache(maxsize=1024)
def _in_the_open(me: _Fresh, foe: _Fresh, assaults: bool) -> Situation:
    mine, theirs = [(each.loadout, each.profile, 0, each.max_life, -1) for each in (me, foe)]
    return Situation(mine, theirs, None, 0, None, in_view=True, unpressed=True, assaults=assaults)


@lru_cache(maxsize=4096)
def _as_attacker(
    loadout: Loadout, active: ActiveEffects, fatigue: int, max_life: int
) -> tuple[_Fresh, float]:
    """The fighter fresh, and how its damage now compares with that one's, by its better kind of attack."""
    fresh = _fresh(loadout, _lasting(active), max_life)
    now, then = loadout.profile(active).stats, fresh.profile.stats
    attack, damage, value, *_ = FAMILY_STATS[
        "physical" if now.physical_attack > now.energy_attack else "energy"
    ]
    dice = now[attack] - then[attack] + now[damage] - then[damage]
    dice += 2 * (now.wound_dice - then.wound_dice - fatigue) + _ADVANTAGE_DICE * (
        now.advantage > then.advantage
    )
    force = max(1, now[value] * damage_percent(now, then, 100))
    force_then = max(1, then[value] * damage_percent(then, then, 100))
    return fresh, force / force_then * raised(PER_DIE, dice) * raised(
        _PER_RATE, now.wound_rate - then.wound_rate
    )


@lru_cache(maxsize=2048)
def _as_target(loadout: Loadout, active: ActiveEffects, max_life: int) -> tuple[_Fresh, float]:
    fresh = _fresh(loadout, _lasting(active), max_life)
    now, then = loadout.profile(active).stats, fresh.profile.stats
    dice = then.defense - (min(1, now.defense) if now.pinned else now.defense)
    dice += (_ADVANTAGE_DICE + now.exposed_extra + now.exposed_deadly) * (now.exposed > 0 >= then.exposed)
    soak = then[Stat.PHYSICAL_SOAK] - now[Stat.PHYSICAL_SOAK] - now.wound_dice
    percent = max(1, damage_percent(then, now, 100)) / max(1, damage_percent(then, then, 100))
    return fresh, percent * raised(PER_DIE, dice) * raised(_PER_SOAK, soak)


def is_on_guard(me: Combatant) -> bool:
    """Its attacks are capped."""
    return _ATTACK in me.profile.caps


class Sights:
    """One fighter's attacks on another. Either may be an altered clone."""

    __slots__ = ("_usual", "bout", "foe", "me", "sway")

    def __init__(self, bout: Bout, me: Combatant, foe: Combatant) -> None:
        self.bout, self.me, self.foe = bout, me, foe
        self._usual: Situation | None = None
        self.sway = 1.0
        if is_plain_duel(bout) and not is_on_guard(me):
            mine, dealt = _as_attacker(me.loadout.whole, me.active, me.fatigue_penalty, me.max_life)
            theirs, taken = _as_target(foe.loadout.whole, foe.active, foe.max_life)
            self._usual = _in_the_open(mine, theirs, me.tally.get(_ASSAULTING) == foe.index)
            self.sway = dealt * taken * bout.stakes / 100

    def gauge(self, attack: Attack, hits: int = 0) -> Gauge:
        """Once so many hits have worn the foe's Defense down."""
        if self._usual and (usual := gauge_in(self._usual, attack)):
            worn = hits and self.foe.defense_after(0) - self.foe.defense_after(hits)
            return usual.scaled(self.sway * raised(PER_DIE, worn) if worn else self.sway)
        return gauge(self.bout, self.me, self.foe, attack, hits)

    def strokes(self) -> tuple[tuple[Stroke, ...], float]:
        """The repertoire, and what to multiply its damage by."""
        if self._usual and (usual := repertoire_in(self._usual, self.me)):
            return usual, self.sway
        return repertoire(self.bout, self.me, self.foe), 1.0


def is_plain_duel(bout: Bout) -> bool:
    rules = bout.rules
    return len(bout.fighters) == 2 and not (bout.field.terrain or rules.variants or rules.dials.wound_share)


def sway(me: Combatant, foe: Combatant) -> float:
    """Only for comparing one stance with another."""
    dealt = _as_attacker(me.loadout.whole, me.active, me.fatigue_penalty, me.max_life)[1]
    return dealt * _as_target(foe.loadout.whole, foe.active, foe.max_life)[1]


class Menace:
    """The foe's next turn, from where the two stand and with the Ki that it has."""

    __slots__ = ("_actions", "_burst", "_ki", "_strokes", "_sway", "_to_close")

    def __init__(self, bout: Bout, foe: Combatant, me: Combatant) -> None:
        stats = foe.stats
        # A foe on guard will drop it to attack; one that is All-Out is likely to stay so.
        sights = Sights(bout, at_ease(foe) if is_on_guard(foe) else foe, me)
        self._strokes, self._sway = sights.strokes()
        self._actions, self._to_close = stats.actions - foe.has(Condition.PRONE), actions_to_close(foe, me)
        ki = foe.ki + ki_flow(bout, foe) + (0 if foe.count(Tally.SURGES) else stats.surge_ki // 2)
        self._ki, self._burst = min(ki, stats.influx), 0.0
        if foe.charges:
            shot = firing(foe.charging)
            self._burst = sights.gauge(Attack(foe.index, me.index, shot, charges=foe.charges)).mean
            self._ki -= attack_cost(foe, foe.loadout.move(shot))

    def damage(self, lost_actions: int = 0) -> float:
        if (actions := self._actions - lost_actions) <= 0:
            return 0.0
        others = best_turn(self._strokes, actions - bool(self._burst), max(0, self._ki), self._to_close)
        return self._burst + self._sway * others


def menace(bout: Bout, foe: Combatant, me: Combatant, lost_actions: int = 0) -> float:
    return Menace(bout, foe, me).damage(lost_actions)
