import pytest

from game.combat.model.events import Missed
from game.variants.sized_blasts.events import BlastLoosed
from tests.support.blasters import BEAMS, HIT, MISS, blasters, lost, power, red
from tests.support.mat import hits


def test_a_wave_costs_its_ki_and_scores_a_damage_success_for_each():
    mat = blasters(BEAMS, {}, {"barrier": 2}).play("wave 7 Bo", power=power(2), attack=HIT, soak=[8, 5])
    assert (mat.aya.max_ki - mat.aya.ki, lost(mat.bo)) == (7, (7 - 1) * 3)


def test_a_failed_activation_backfires_and_fires_nothing():
    mat = blasters(BEAMS).play("wave 12 Bo", power=power(2))
    assert (lost(mat.aya), lost(mat.bo), mat.aya.max_ki - mat.aya.ki) == (6, 0, 12)
    assert not mat.rolls("attack")


@pytest.mark.parametrize(
    ("effect", "cost"),
    [
        *(("homing-2", 2), ("homing-4", 4), ("bending", 5), ("area-1", 2), ("area-3", 6), ("delay", 2)),
        *(("rapid-2", 2), ("rapid-3", 4), ("deadly-2", 2), ("deadly-5", 5), ("immobilize-8", 8)),
        *(("after-effect-5", 1), ("after-effect-10", 2)),
    ],
)
def test_each_effect_adds_its_printed_difficulty(effect, cost):
    # Four difficulty make a DC, so these two sizes fall on either side of DC 7.
    for ki, dc in ((28 - cost, 7), (29 - cost, 8)):
        mat = blasters(BEAMS, {"powers": ["immobilization"], "power_level": 14}, {}, {})
        assert mat.play(f"wave {ki} Bo with {effect}").rolls("power")[0].dc == dc


def test_the_menu_lists_half_and_all_that_can_be_spent():
    mat = blasters(BEAMS)
    assert [choice.name for choice in mat.bout.options() if choice.verb == "wave"] == ["20", "40"]
    assert "needs 41 Influx" in mat.refusal("wave 41 Bo")


def test_the_books_attacks_take_no_effects():
    assert "unknown modifier" in blasters(BEAMS).refusal("blast Bo with homing-2")


def test_homing_adds_dice_and_bending_cancels_cover():
    mat = blasters(BEAMS, terrain={(4, 3): "rock"})
    assert mat.aim("wave 5 Bo").attack.dice < 4
    assert mat.aim("wave 5 Bo with bending, homing-2").attack.dice == 6


def test_an_area_attacks_those_within_it_at_full_strength():
    mat = blasters(BEAMS, {}, red(5, 3), red(6, 3), red(7, 3))
    mat.play("wave 5 Bo with area-1", power=power(2), attack=HIT * 2)
    assert [lost(mat[name]) for name in ("Bo", "Cy", "Di")] == [15, 15, 0]


def test_rapid_fire_goes_on_to_the_next_target_even_after_a_miss():
    mat = blasters(BEAMS, {}, {}, {}).play("wave 5 Bo with rapid-2", power=power(2), attack=MISS + HIT)
    assert (lost(mat.bo), lost(mat["Cy"])) == (0, 15)


def test_a_delayed_wave_strikes_as_the_next_turn_begins():
    mat = blasters(BEAMS).play("wave 5 Bo with delay", power=power(2))
    assert "already waiting" in mat.refusal("wave 5 Bo with delay") and not lost(mat.bo)
    assert lost(mat.next_round(attack=HIT).bo) == 15
    assert not mat.next_round().seen(BlastLoosed)


def test_an_after_effect_strikes_once_more_without_a_roll():
    mat = blasters(BEAMS)
    assert "10 ki or more" in mat.refusal("wave 9 Bo with after-effect-5")
    mat.play("wave 10 Bo with after-effect-5", power=power(3), attack=HIT).next_round()
    assert lost(mat.bo) == 30 + 15 and not mat.rolls("attack")
    assert lost(mat.next_round().bo) == 45


def test_deadly_effect_takes_soak_when_there_is_no_deflection():
    assert blasters(BEAMS, {}, {"barrier": 3}).aim("wave 5 Bo with deadly-2").soak.dice == 1


def test_a_stream_that_misses_stays_on_for_free_and_gains_a_die_each_turn():
    mat = blasters(BEAMS).play("stream 10 Bo", power=power(3), attack=MISS)
    assert mat.aya.actions_left == 0
    assert mat.next_round().play("keep-firing", attack=hits(0, 5)).seen(Missed)
    mat.next_round().play("keep-firing", attack=hits(1, 6))
    assert (lost(mat.bo), mat.aya.max_ki - mat.aya.ki) == (30, 10)
    assert "keep-firing" not in [choice.verb for choice in mat.next_round().bout.options()]


def test_any_other_action_lets_a_stream_go():
    mat = blasters(BEAMS).play("stream 10 Bo", power=power(3), attack=MISS).next_round().play("blast Bo")
    assert "keep-firing" not in [choice.verb for choice in mat.bout.options()]


def test_continuous_fire_deals_half_each_turn_at_half_defense():
    mat = blasters(BEAMS).play("stream 10 Bo with continuous", power=power(3), attack=HIT)
    assert mat.aya.defense == 1
    mat.next_round().play("keep-firing").next_round().play("keep-firing")
    assert (lost(mat.bo), mat.aya.max_ki - mat.aya.ki) == (30 + 15 + 15, 20)
    assert mat.next_round().next_round().aya.defense == 2


def test_rapid_fire_goes_on_when_the_first_target_cancels_its_shot():
    mat = blasters(BEAMS, {}, {"soul_points": 2}, {})
    mat.play("wave 5 Bo with rapid-2", "soul-point", power=power(2), attack=HIT + HIT)
    assert (lost(mat.bo), lost(mat["Cy"])) == (0, 15)


def test_a_delayed_wave_strikes_even_if_its_firer_has_been_floored():
    mat = blasters(BEAMS).play("wave 5 Bo with delay", "end", power=power(2))
    mat.aya.set_active(conditions=("prone",))
    assert lost(mat.play("end", attack=HIT).bo) == 15


def test_a_charged_basic_blast_can_be_counterblasted():
    mat = blasters(BEAMS, {"accumulation": 1}).play("charge").next_round()
    mat.bout.apply(mat.bout.read("blast Bo"))
    assert any(choice.verb == "counterblast" for choice in mat.bout.options())


@pytest.mark.parametrize(
    ("effect", "cost"),
    [
        *(("homing-1", 1), ("homing-7", 7), ("area-2", 4), ("delay-3", 6), ("rapid-5", 8), ("deadly-9", 9)),
        *(("immobilize-12", 12), ("after-effect-3", 1), ("after-effect-6", 2), ("after-effect-11", 3)),
    ],
)
def test_an_effect_of_any_size_adds_difficulty_at_the_texts_rate(effect, cost):
    for ki, dc in ((28 - cost, 7), (29 - cost, 8)):
        mat = blasters(BEAMS, {"powers": ["immobilization"], "power_level": 14}, {}, {})
        assert mat.play(f"wave {ki} Bo with {effect}").rolls("power")[0].dc == dc


def test_an_unlisted_size_has_its_own_effect():
    mat = blasters(BEAMS, {}, red(5, 3), red(7, 3), red(8, 3))
    assert mat.aim("wave 5 Bo with homing-7").attack.dice == 4 + 7
    mat.play("wave 5 Bo with area-2", power=power(3), attack=HIT * 2)
    assert [lost(mat[name]) for name in ("Bo", "Cy", "Di")] == [15, 15, 0]


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("wave 5 Bo with homing-0", "unknown modifier"),
        ("wave 5 Bo with homing-61", "unknown modifier"),
        ("wave 5 Bo with rapid-1", "unknown modifier"),
        ("blast Bo with homing-3", "unknown modifier"),
        ("wave 5 Bo with immobilize-3", "unknown modifier"),
        ("wave 5 Bo with homing-3, homing-2", "do not go together"),
        ("wave 5 Bo with after-effect-3", "needs a blast of 6 ki"),
    ],
)
def test_sizes_keep_the_limits_of_their_effect(choice, reason):
    assert reason in blasters(BEAMS, {}, {}, {}).refusal(choice)


def test_a_delay_of_two_rounds_hangs_through_one_more_turn():
    mat = blasters(BEAMS).play("wave 5 Bo with delay-2", "end", "end", power=power(3))
    assert not mat.seen(BlastLoosed)
    assert lost(mat.play("end", "end", attack=HIT).bo) == 15
