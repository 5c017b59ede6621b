import json

import pytest

from game.combat.engine.snapshot import restore, snapshot
from game.rules.decisions import DECLINE
from game.variants.beam_battles.battle import next_difficulty, prospect, room_of, size_of
from game.variants.beam_battles.events import BeamsParted
from game.variants.beam_battles.ids import BeamCondition
from tests.support.blasters import BEAMS, HIT, MISS, POWER_DICE, blasters, lost, power
from tests.support.mat import hits, technique


def test_a_counterblast_of_22_against_20_lands_2():
    mat = blasters(BEAMS).play("wave 20 Bo", "counterblast 22", power=power(5, 10, 12))
    assert (lost(mat.aya), lost(mat.bo), mat.bo.max_ki - mat.bo.ki) == (2 * 3, 0, 22)


def test_a_weaker_counterblast_comes_off_the_attack():
    mat = blasters(BEAMS).play("wave 20 Bo", "counterblast 15", power=power(5, 10, 10), attack=HIT)
    assert (lost(mat.aya), lost(mat.bo)) == (0, 5 * 3)


def test_a_held_charge_goes_into_a_counterblast():
    mat = blasters(BEAMS, {"accumulation": 1}).play("charge", "end")
    mat.play("wave 20 Aya", "counterblast 19", power=power(5, 10, 10))
    assert (lost(mat.bo), mat.aya.charges) == ((19 + 3 - 20) * 3, 0)


def test_a_counterblast_that_loses_the_test_is_never_fired():
    mat = blasters(BEAMS).play("wave 20 Bo", "counterblast 22", power=power(5, 12, 10), attack=HIT)
    assert (lost(mat.bo), mat.bo.ki, mat.bo.counters_left) == (60, mat.bo.max_ki, 0)


@pytest.mark.parametrize(
    ("attack", "answers"),
    [
        ("blast Bo", set()),
        ("use Orb Bo", {"counterblast", "deflection"}),
        ("use Ray Bo", {"counterblast", "deflection", "counter-stream"}),
    ],
)
def test_which_of_the_books_attacks_can_be_answered(attack, answers):
    bout = blasters(BEAMS, {"techniques": [technique("sphere", "Orb"), technique("beam", "Ray")]}).bout
    bout.apply(bout.read(attack))
    assert {choice.verb for choice in bout.options()} - {"rush", "decline"} == answers


def locked(*fighters):
    """The text's example: Aya's 20 against Bo's 22, on tests of 25 and 26."""
    return blasters(BEAMS, *fighters).play("stream 20 Bo", "counter-stream 22", power=power(5, 25, 26))


def test_the_worked_example_move_by_move():
    mat = locked()
    assert (room_of(mat.aya), room_of(mat.bo)) == (5, 7)
    # Bo, two ki ahead, pushes first; Aya's test is a die short.
    mat.play("end", "push", "end", power=power(9) + hits(9, POWER_DICE - 1))
    assert (room_of(mat.aya), mat.rolls("power")[0].dc) == (5, 6)
    mat.play("pour 4", power=power(30) + hits(24, POWER_DICE - 1))
    assert (size_of(mat.aya), room_of(mat.aya), mat.rolls("power")[0].dc) == (24, 11, 7)
    mat.play("end", "push", power=power(32))
    assert room_of(mat.bo) == 1, "the weaker stream cannot move the centre"
    assert (mat.bout.tally["beam:gauge-centre"], mat.bout.tally["beam:gauge-length"]) == (11, 12)


def test_the_weaker_stream_only_holds_when_it_wins_the_others_push():
    mat = locked().play("end", "push", power=power(6) + hits(20, POWER_DICE - 1))
    assert room_of(mat.aya) == 5


def test_the_loser_takes_the_whole_stream_with_no_roll_and_no_reaction():
    mat = locked().play("end")
    mat.dice.load({"power": power(14) + hits(9, POWER_DICE - 1)})
    mat.bout.apply(mat.bout.read("push"))
    assert lost(mat.aya) == 22 * 3 and mat.bout.decision.who == "Bo"
    assert (
        not mat.aya.has(BeamCondition.LOCKED) and not mat.bo.has(BeamCondition.LOCKED) and not mat.bout.tally
    )


def test_difficulty_rises_by_one_a_turn_until_the_stream_backfires():
    mat = locked().play("end", "push", "end", power=power(6) + hits(6, POWER_DICE - 1))
    # Bo's 23 and 24 are DC 6, and 25 is DC 7.
    mat.play("push", "end", "push", "end", power=power(6, 6) + hits(6, POWER_DICE - 1))
    mat.play("push", "end", "push", power=power(6, 6))
    assert mat.seen(BeamsParted) == [BeamsParted("Bo", "Aya", "backfire")]
    assert lost(mat.bo) == 11 + 20 * 3


def test_a_turn_that_ends_without_a_push_still_has_to_hold_the_stream():
    assert locked().play("end", "end", power=power(5)).seen(BeamsParted)[0].why == "backfire"


def test_disengaging_leaves_a_roll_to_hit_and_one_last_reaction():
    mat = locked().play("end")
    mat.bout.apply(mat.bout.read("disengage"))
    verbs = {choice.verb for choice in mat.bout.options()}
    assert "rush" in verbs and "counter-stream" not in verbs
    mat.dice.load({"attack": MISS})
    mat.bout.apply(DECLINE)
    assert not lost(mat.bo) and mat.bo.actions_left == 3 and not mat.aya.has(BeamCondition.LOCKED)


def test_transforming_follows_through_to_the_stream():
    mat = locked({}, {"race": "saiyan", "forms": ["super-saiyan"]}).play("end")
    assert {choice.verb for choice in mat.bout.options()} == {"push", "pour", "disengage", "transform", "end"}
    assert size_of(mat.play("transform super-saiyan").bo) == 22 + 5


def test_a_third_fighter_can_end_a_battle_by_felling_one_side():
    mat = locked({}, {}, {})
    mat.play("end", "push", "end", power=power(9) + hits(9, POWER_DICE - 1))
    mat.aya.life = 3
    mat.play("wave 5 Aya", power=power(2), attack=HIT)
    assert not mat.aya.standing and not mat.bo.has(BeamCondition.LOCKED)


def test_a_saved_battle_goes_on_where_it_stopped():
    mat = locked().play("end")
    twin = restore(json.loads(json.dumps(snapshot(mat.bout))), BEAMS, mat.dice)
    assert twin.options() == mat.bout.options() and room_of(twin["Aya"]) == 5


def test_the_prospect_of_a_push_is_a_whole_distribution():
    mat = locked()
    even = prospect(mat.bout, mat.bo, mat.aya, lead=0, difficulty=4)
    assert even.backfire == pytest.approx(0.5**POWER_DICE)
    assert dict(even.moves)[3] == pytest.approx(dict(even.moves)[-3], abs=1e-6)
    ahead = prospect(mat.bout, mat.bo, mat.aya, lead=2, difficulty=60)
    assert min(dict(ahead.moves)) == 0
    assert ahead.backfire + sum(dict(ahead.moves).values()) == pytest.approx(1)


def test_a_counterblasts_effects_make_it_harder_and_go_with_what_is_left_of_it():
    mat = blasters(BEAMS, {"barrier": 3})
    mat.play("wave 20 Bo", "counterblast 22 with deadly-3", power=power(5, 10, 12))
    assert mat.rolls("power")[-1].dc == 7  # 22 + 3, at four to a success
    assert lost(mat.aya) == 2 * 3 and not mat.rolls("soak")


def test_a_counterblast_pays_for_an_after_effect():
    mat = blasters(BEAMS, {}, {"power_level": 4, "power": 17})
    mat.play("wave 10 Bo", "counterblast 14 with after-effect-4", power=power(3, 4, 4))
    assert (mat.bo.max_ki - mat.bo.ki, lost(mat.aya)) == (14 + 4, 4 * 3)
    assert lost(mat.play("end").aya) == (4 + 4) * 3


def test_a_counterblast_takes_no_effect_that_only_helps_to_hit():
    mat = blasters(BEAMS).begin("wave 20 Bo", power=power(5))
    assert "unknown modifier" in mat.refusal("counterblast 22 with homing-2")


def test_a_stream_keeps_its_effects_and_their_difficulty_through_a_beam_battle():
    mat = blasters(BEAMS, {"barrier": 3}, {})
    mat.play("stream 20 Bo", "counter-stream 22 with deadly-3", power=power(5, 10, 10))
    assert next_difficulty(mat.bo) == 22 + 3 + 1
    mat.play("end", "push", power=power(13) + hits(0, POWER_DICE - 1))
    assert lost(mat.aya) == 22 * 3 and not mat.rolls("soak")
