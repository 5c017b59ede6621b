"""The bout's state machine, and the steps that fire it. Nothing else changes a bout's phase."""

from enum import StrEnum

from game.combat.engine.agenda import bout_step, fighter_step
from game.combat.model.combatant import Combatant
from game.combat.model.events import BoutEnded
from game.combat.model.state import BoutState, Phase
from game.combat.model.steps import (
    ActionPhase,
    BeginRound,
    EndPhase,
    EndRound,
    Judge,
    JudgeRound,
    OpenBout,
    PassTurn,
    Step,
    TakeTurn,
)
from game.combat.rounds import rounds, turns, verdict
from game.rules.machine import StateMachine, Transition


class BoutTrigger(StrEnum):
    SURPRISE = "surprise"
    BEGIN_ROUND = "begin_round"
    BEGIN_TURN = "begin_turn"
    ACT = "act"
    END_TURN = "end_turn"
    PASS = "pass"
    END_ROUND = "end_round"
    DECIDE = "decide"


def _was_surprise_round(bout: BoutState) -> bool:
    """It has no closing: nobody tires, and the judges do not count it (p.76)."""
    return bout.round == 0


def _announce(bout: BoutState) -> None:
    assert bout.outcome is not None
    bout.events.append(bout.outcome)


_UNDER_WAY = tuple(phase for phase in Phase if phase is not Phase.OVER)

BOUT_MACHINE: StateMachine[BoutState] = StateMachine(
    "phase",
    [
        Transition(
            BoutTrigger.SURPRISE,
            Phase.OPENING,
            Phase.BETWEEN_TURNS,
            rounds.someone_is_surprised,
            rounds.open_surprise_round,
        ),
        Transition(BoutTrigger.BEGIN_ROUND, Phase.OPENING, Phase.BETWEEN_TURNS, action=rounds.open_round),
        Transition(
            BoutTrigger.BEGIN_ROUND,
            Phase.BETWEEN_TURNS,
            Phase.BETWEEN_TURNS,
            _was_surprise_round,
            rounds.open_round,
        ),
        Transition(BoutTrigger.BEGIN_TURN, Phase.BETWEEN_TURNS, Phase.EFFECT),
        Transition(BoutTrigger.ACT, Phase.EFFECT, Phase.ACTION),
        Transition(BoutTrigger.END_TURN, Phase.ACTION, Phase.END),
        Transition(BoutTrigger.PASS, Phase.END, Phase.BETWEEN_TURNS, action=turns.close_turn),
        Transition(BoutTrigger.END_ROUND, Phase.BETWEEN_TURNS, Phase.CLOSING_ROUND),
        Transition(
            BoutTrigger.BEGIN_ROUND, Phase.CLOSING_ROUND, Phase.BETWEEN_TURNS, action=rounds.open_round
        ),
        Transition(BoutTrigger.DECIDE, _UNDER_WAY, Phase.OVER),
    ],
    on_enter={
        Phase.EFFECT: turns.open_effect_phase,
        Phase.ACTION: turns.open_action_phase,
        Phase.END: turns.open_end_phase,
        Phase.CLOSING_ROUND: rounds.close_round,
        Phase.OVER: _announce,
    },
)


def _fire(bout: BoutState, trigger: BoutTrigger) -> None:
    if bout.is_simulated:
        BOUT_MACHINE.fire_quickly(bout, trigger)
    else:
        BOUT_MACHINE.fire(bout, trigger)


def _fires(kind: type[Step], trigger: BoutTrigger) -> None:
    bout_step(kind)(lambda bout, step: _fire(bout, trigger))


_fires(BeginRound, BoutTrigger.BEGIN_ROUND)
_fires(ActionPhase, BoutTrigger.ACT)
_fires(EndPhase, BoutTrigger.END_TURN)
_fires(PassTurn, BoutTrigger.PASS)
_fires(EndRound, BoutTrigger.END_ROUND)


@bout_step(OpenBout)
def _open(bout: BoutState, step: OpenBout) -> None:
    rounds.open_bout(bout)
    if bout.stage.ambush:
        BOUT_MACHINE.offer(bout, BoutTrigger.SURPRISE)


@fighter_step(TakeTurn)
def _take_turn(bout: BoutState, me: Combatant, step: TakeTurn) -> None:
    bout.turn = me.index
    _fire(bout, BoutTrigger.BEGIN_TURN)


@bout_step(Judge)
def _judge(bout: BoutState, step: Judge) -> None:
    if outcome := verdict.by_falls(bout):
        end_bout(bout, outcome)


@bout_step(JudgeRound)
def _judge_round(bout: BoutState, step: JudgeRound) -> None:
    if outcome := verdict.by_time(bout):
        end_bout(bout, outcome)


def end_bout(bout: BoutState, outcome: BoutEnded) -> None:
    bout.outcome = outcome
    _fire(bout, BoutTrigger.DECIDE)
