"""The bout moves only by its machine."""

import pytest
from transitions import MachineError

from game.combat.model.state import Phase
from game.combat.rounds import machine
from game.combat.rounds.autoplay import streams
from game.combat.rounds.machine import BOUT_MACHINE, BoutTrigger
from game.combat.rounds.start import start_bout
from game.rules.machine import StateMachine
from game.rules.ruleset import load_ruleset
from tests.support.chaos import RANDOM, wild_setup
from tests.support.compiled import patches_the_engine
from tests.support.mat import Mat


def an_ambush_and_a_plain_bout():
    Mat({}, {}, ambush="Aya", dice={"sneak": [8, 8]}).play("end").next_round()
    Mat().next_round().play("surrender")


def test_the_whole_machine_plays_them():
    an_ambush_and_a_plain_bout()


@patches_the_engine
@pytest.mark.parametrize(
    "missing", BOUT_MACHINE.transitions, ids=lambda each: f"{each.trigger}-{each.sources[0]}"
)
def test_without_any_one_transition_play_stops(missing, monkeypatch):
    kept = [each for each in BOUT_MACHINE.transitions if each is not missing]
    monkeypatch.setattr(machine, "BOUT_MACHINE", StateMachine("phase", kept, BOUT_MACHINE.on_enter))
    with pytest.raises(MachineError):
        an_ambush_and_a_plain_bout()


def test_a_turn_is_asked_for_in_the_action_phase_and_a_finished_bout_is_over():
    mat = Mat()
    assert mat.bout.phase is Phase.ACTION
    assert mat.play("surrender").bout.phase is Phase.OVER


def test_a_round_cannot_begin_before_the_last_has_closed():
    bout = Mat().bout
    for trigger in (BoutTrigger.END_TURN, BoutTrigger.PASS):
        BOUT_MACHINE.fire(bout, trigger)
    with pytest.raises(MachineError, match="no guard"):
        BOUT_MACHINE.fire(bout, BoutTrigger.BEGIN_ROUND)
    assert bout.round == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_table_for_simulations_plays_as_the_machine_does(seed):
    rules, played = load_ruleset("arena"), []
    for is_simulated in (False, True):
        dice, thinking = streams(seed)
        bout, events = start_bout(wild_setup(seed, rules), rules, dice), []
        bout.is_simulated = is_simulated
        while bout.decision:
            events += [*bout.apply(RANDOM.choose(bout.view(thinking))), bout.phase]
        played.append(events)
    assert played[0] == played[1]
