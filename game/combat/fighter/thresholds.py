"""Life and Ki thresholds, and the steadfast check that resists them (p.49-50, 84)."""

from functools import lru_cache

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import REACHED_THRESHOLD
from game.combat.fighter.checks import check, last_throw, offer_luck
from game.combat.fighter.conditions import lose
from game.combat.fighter.forms import drop_spent_forms, stress_checks
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import RushGained, Steadfast, ThresholdReached
from game.combat.model.state import BoutState
from game.combat.model.steps import Settle, SteadfastCheck, SteadfastResult
from game.combat.model.tallies import REACHED
from game.fighters.stat_names import Stat
from game.rules.ids import ConditionId

LIFE_THRESHOLDS = (Condition.BLOODIED, Condition.INJURED, Condition.WOUNDED)
KI_THRESHOLDS = (Condition.WEAKENED, Condition.DRAINED, Condition.EXHAUSTED)
"""Level 1 is the first of each, and level 0 is above them all."""


def boundaries(maximum: int, shift: int) -> list[int]:
    """The meter readings at which each threshold begins. One at or below 0 never does."""
    return [bound for quarters in (3, 2, 1) if (bound := maximum * quarters // 4 + shift) > 0]


@lru_cache(maxsize=4096)
def level(meter: int, maximum: int, shift: int) -> int:
    return sum([meter <= bound for bound in boundaries(maximum, shift)])


def thresholds_reached(me: Combatant) -> tuple[ConditionId, ...]:
    """The lowest that each meter is at."""
    return LIFE_THRESHOLDS[: me.life_level][-1:] + KI_THRESHOLDS[: me.ki_level][-1:]


def settle(bout: BoutState, me: Combatant, new_turn: bool = False) -> None:
    """Look at both meters. One steadfast check covers whatever is newly reached, and is owed every turn."""
    me.shaken = False
    if not me.standing or me.stats.no_thresholds:
        return
    life = level(me.life, me.max_life, me.stats.life_thresholds)
    ki = level(me.ki, me.max_ki, me.stats.ki_thresholds)
    bled, drained = life > me.life_level, ki > me.ki_level
    changed = life != me.life_level or ki != me.ki_level
    me.life_level, me.ki_level = life, ki
    for reached, name in ((bled, LIFE_THRESHOLDS[life - 1]), (drained, KI_THRESHOLDS[ki - 1])):
        if reached:
            me.tally[REACHED.of(name)] = 1
            bout.events.append(ThresholdReached(me.name, str(name)))
            REACHED_THRESHOLD.fire(bout, me, name)
    if me.active.forms:
        if bled and not bout.rules.dials.stress_every_turn:
            bout.push(*stress_checks(me))
        drop_spent_forms(bout, me)
    if bled or drained or (new_turn and (life or ki)):
        bout.push(SteadfastCheck(me.index))
    elif changed:
        _apply_thresholds(me)


@fighter_step(Settle)
def _settle(bout: BoutState, me: Combatant, step: Settle) -> None:
    settle(bout, me, step.new_turn)


def settle_everyone(bout: BoutState) -> None:
    for fighter in bout.fighters:
        if fighter.shaken:
            settle(bout, fighter)


def steadfast_dc(me: Combatant) -> int:
    return me.stats.steadfast_dc + me.stats.steadfast_penalty


@fighter_step(SteadfastCheck)
def _steadfast(bout: BoutState, me: Combatant, step: SteadfastCheck) -> None:
    if me.stats.fails_steadfast:
        lose(bout, me, Condition.COWED)
        _hold_firm(bout, me, False)
        return
    failed = check(bout, me, Stat.STEADFAST, steadfast_dc(me)).successes < steadfast_dc(me)
    bout.push(SteadfastResult(me.index))
    if failed:
        offer_luck(bout, me)


@fighter_step(SteadfastResult)
def _steadfast_result(bout: BoutState, me: Combatant, step: SteadfastResult) -> None:
    throw = last_throw(bout)
    _hold_firm(bout, me, throw.successes >= steadfast_dc(me))
    if throw.best_surviving() >= me.stats.steadfast_rush:
        gain_rush(bout, me)


def gain_rush(bout: BoutState, me: Combatant) -> None:
    me.rushes += 1
    bout.events.append(RushGained(me.name))


def _hold_firm(bout: BoutState, me: Combatant, passed: bool) -> None:
    me.steady = passed
    bout.events.append(Steadfast(me.name, passed))
    _apply_thresholds(me)


def _apply_thresholds(me: Combatant) -> None:
    suffered = () if me.steady else thresholds_reached(me)
    if suffered != me.active.thresholds:
        me.set_active(thresholds=suffered)
