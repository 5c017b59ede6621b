"""One turn: its Effect, Action and End phases (p.78, 90)."""

from functools import cache

from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.engine.hooks import READY, TURN_BEGAN, TURN_ENDED
from game.combat.fighter.auras import sustain_aura
from game.combat.fighter.boost_and_drain import recover_from_drain
from game.combat.fighter.checks import passes
from game.combat.fighter.conditions import lose, tick_timers
from game.combat.fighter.forms import drop_spent_forms, enrage, stress_checks, sustain_forms
from game.combat.fighter.injuries import bleed
from game.combat.fighter.meters import recover
from game.combat.fighter.thresholds import settle_everyone
from game.combat.fighter.willpower import try_to_rally
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import TurnBegan
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.combat.model.steps import (
    ActionPhase,
    AfterAction,
    EndPhase,
    KeepControl,
    NextAction,
    PassTurn,
    SelfControl,
    Settle,
    Upkeep,
    WindDown,
    ask,
)
from game.combat.model.tallies import Tally
from game.combat.rounds.scheduler import scheduler
from game.fighters.stat_names import Stat

TAIL_DC = 5
_ACTION_PHASE = ActionPhase()
_END_PHASE = EndPhase()
_PASS_TURN = PassTurn()
_next_action_of = cache(NextAction)


def open_effect_phase(bout: BoutState) -> None:
    me = bout.fighters[bout.turn]
    bout.events.append(TurnBegan(me.name))
    bout.push(*scheduler(bout).effect_phase(bout, me), _ACTION_PHASE, _END_PHASE)


def ki_flow(bout: BoutState, me: Combatant) -> int:
    dots = me.stats.constitution + me.stats.manipulation
    return dots * bout.rules.dials.ki_flow * me.stats.ki_flow // 10_000


@fighter_step(Upkeep)
def _upkeep(bout: BoutState, me: Combatant, step: Upkeep) -> None:
    me.forget(Tally.DRIVEN_DOWN)
    if me.timers:
        tick_timers(bout, me, "effect")
    if me.bleeds:
        bleed(bout, me)
    recover_from_drain(bout, me)
    if me.standing:
        drop_spent_forms(bout, me)
        recover(bout, me, "Ki flow", ki=ki_flow(bout, me))
        sustain_forms(bout, me)
        if me.active.aura:
            sustain_aura(bout, me)
        TURN_BEGAN.fire(bout, me)
    me.trigger = ""
    me.forget(Tally.HELD_TURN)


@fighter_step(SelfControl)
def _self_control(bout: BoutState, me: Combatant, step: SelfControl) -> None:
    if (
        me.held_by >= 0
        and me.count(Tally.TAIL_HELD)
        and passes(bout, me, Stat.STRESS, TAIL_DC - me.sheet.tail_training)
    ):
        del me.tally[Tally.TAIL_HELD]
        lose(bout, me, Condition.HELPLESS)
    if me.tally.pop(Tally.POSSESSED, 0) and (prey := bout.enemies(me)):
        enrage(bout, me, min(prey, key=lambda enemy: enemy.life))
    if me.active.forms:
        bout.push(*(stress_checks(me) if bout.rules.dials.stress_every_turn else ()), KeepControl(me.index))


def open_action_phase(bout: BoutState) -> None:
    bout.push(_next_action_of(bout.turn))
    READY.fire(bout, bout.fighters[bout.turn])
    settle_everyone(bout)


@fighter_step(NextAction)
def _next_action(bout: BoutState, me: Combatant, step: NextAction) -> None:
    if me.shaken:
        bout.push(Settle(me.index), step)
    else:
        bout.asking = ask(me.index, TURN).question


@bout_step(AfterAction)
def _after_action(bout: BoutState, step: AfterAction) -> None:
    if step.verb != "end" and scheduler(bout).keeps_turn(bout, bout.fighters[step.who]):
        bout.push(_next_action_of(step.who))
    settle_everyone(bout)


def open_end_phase(bout: BoutState) -> None:
    bout.push(*scheduler(bout).end_phase(bout, bout.fighters[bout.turn]), _PASS_TURN)


@fighter_step(WindDown)
def _wind_down(bout: BoutState, me: Combatant, step: WindDown) -> None:
    me.actions_left = 0
    if me.forced_target >= 0 and not me.has(Condition.THREATENED):
        me.forced_target = -1
    if me.active.conditions:
        try_to_rally(bout, me)
    tick_timers(bout, me, "end")
    TURN_ENDED.fire(bout, me)


def close_turn(bout: BoutState) -> None:
    bout.turn = -1
