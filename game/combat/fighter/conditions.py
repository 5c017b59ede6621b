"""Gaining and losing conditions, and the timers that end them."""

from game.combat.model.combatant import Bleed, Combatant, Timer, TimerPhase
from game.combat.model.condition_names import Condition
from game.combat.model.events import ChargeSlipped, ConditionGained, ConditionLost, RankGained
from game.combat.model.state import BoutState
from game.combat.model.steps import Fall
from game.combat.model.tables import CONDITIONS
from game.combat.model.tallies import IMMUNE, RANKS, Tally
from game.rules.ids import ConditionId, EffectId, StatId

_WOUND_SAVE_DC = 2


def is_immune(me: Combatant, key: ConditionId) -> bool:
    return me.count(IMMUNE.of(key)) > 0


def gain(bout: BoutState, me: Combatant, key: ConditionId) -> None:
    if me.has(key) or is_immune(me, key):
        return
    condition = bout.rules[CONDITIONS][key]
    me.set_active(conditions=tuple(sorted((*me.active.conditions, key))))
    bout.events.append(ConditionGained(me.name, str(key)))
    if condition.bleeds:
        me.bleeds += (Bleed(condition.name, condition.bleeds, _WOUND_SAVE_DC, -1, condition=key),)
    if condition.brings:
        gain(bout, me, ConditionId(condition.brings))
    if condition.falls:
        if me.holding >= 0:
            let_go(bout, me)
        if me.airborne:
            bout.push(Fall(me.index))


def rank_of(me: Combatant, key: ConditionId) -> int:
    return max(1, me.count(RANKS.of(key))) if me.has(key) else 0


def gain_rank(bout: BoutState, me: Combatant, key: ConditionId, most: int) -> None:
    rank = rank_of(me, key) + 1
    if rank == 1:
        gain(bout, me, key)
    elif rank <= most:
        condition = bout.rules[CONDITIONS][key]
        me.tally[RANKS.of(key)] = rank
        me.shift(
            key, condition.name, {StatId(stat): n * (rank - 1) for stat, n in condition.modifiers.items()}
        )
        bout.events.append(RankGained(me.name, str(key), rank))


def lose(bout: BoutState, me: Combatant, key: EffectId) -> None:
    """End a condition, along with any shifts and timers of the same id."""
    if me.timers:
        me.timers = tuple(timer for timer in me.timers if timer.id != key)
    if me.active.shifts and any(shift.id == key for shift in me.active.shifts):
        me.end_shift(key)
    if key in me.active.conditions:
        me.set_active(conditions=tuple(other for other in me.active.conditions if other != key))
        me.forget(RANKS.of(key))
        me.bleeds = tuple(bleed for bleed in me.bleeds if bleed.condition != key)
        bout.events.append(ConditionLost(me.name, str(key)))
        if brought := bout.rules[CONDITIONS][key].brings:
            lose(bout, me, ConditionId(brought))


def set_timer(me: Combatant, key: EffectId, phase: TimerPhase, turns: int = 1) -> None:
    me.timers = (*(timer for timer in me.timers if timer.id != key), Timer(key, phase, turns))


def until_next_turn_ends(bout: BoutState, me: Combatant, key: EffectId) -> None:
    set_timer(me, key, "end", 2 if bout.turn == me.index else 1)


def tick_timers(bout: BoutState, me: Combatant, phase: TimerPhase) -> None:
    for timer in me.timers:
        if timer.phase == phase:
            if timer.turns > 1:
                set_timer(me, timer.id, phase, timer.turns - 1)
            else:
                lose(bout, me, timer.id)


def injuries(bout: BoutState, me: Combatant) -> list[ConditionId]:
    table = bout.rules[CONDITIONS]
    return [key for key in me.active.conditions if table[key].kind in ("injury", "crippling")]


def let_go(bout: BoutState, me: Combatant) -> None:
    """End the grapple that this fighter is in, on either side of it."""
    if me.held_by >= 0:
        me = bout.fighters[me.held_by]
    if me.holding >= 0:
        held = bout.fighters[me.holding]
        me.holding = held.held_by = -1
        lose(bout, me, Condition.HOLDING)
        lose(bout, held, Condition.GRAPPLED)
        if held.tally.pop(Tally.TAIL_HELD, 0):
            lose(bout, held, Condition.HELPLESS)


def lose_charges(bout: BoutState, me: Combatant, count: int, released: bool = False) -> None:
    if not me.charges:
        return
    me.charges = max(0, me.charges - count)
    if not released:
        bout.events.append(ChargeSlipped(me.name, me.charges))
    if not me.charges:
        me.charging = ""
        lose(bout, me, Condition.CHARGING)
