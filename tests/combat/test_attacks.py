"""The basic attack, step by step, with the book's worked examples (p.79-82)."""

import pytest

from game.combat.model.events import Attacked, Missed
from game.rules.errors import IllegalChoice
from tests.support.mat import Mat, hits

APART = {"at": (9, 3)}


def test_a_missed_strike_still_costs_two_ki_and_influx():
    mat = Mat().play("strike Bo", attack=[3, 5])
    assert (mat.aya.ki, mat.aya.influx_left, mat.aya.actions_left, mat.bo.life) == (58, 18, 3, 160)
    assert mat.seen(Missed)


def test_a_blast_throws_six_dice_less_two_and_costs_four():
    mat = Mat({}, APART).play("blast Bo", attack=hits(2, 4), damage=hits(2, 4))
    assert (mat.aya.ki, mat.aya.influx_left, mat.bo.life) == (56, 16, 150)


@pytest.mark.parametrize(
    ("choice", "dice", "successes", "damage"),
    [("strike Bo", (2, 4), 2, 6), ("strike Bo", (2, 4), 3, 9), ("blast Bo", (4, 3), 3, 15)],
)
def test_each_damage_success_deals_the_damage_value(choice, dice, successes, damage):
    mat = Mat().play(choice, attack=hits(1, dice[0]), damage=hits(successes, dice[1]))
    assert mat.bo.life == 160 - damage


def test_four_successes_carry_over_as_four_dice():
    mat = Mat({"finesse": 7}, {"reflex": 4, "dexterity": 1})
    mat.play("strike Bo", attack=hits(4, 4), damage=hits(1, 3 + 4))
    assert mat.bo.life == 157


def test_more_successes_than_full_defense_earn_power_shot():
    mat = Mat().play("blast Bo", attack=hits(3, 4), damage=hits(1, 2 + 3 + 2))
    # Defense has diminished to 1, but it is the full 2 that must be beaten.
    mat.play("blast Bo", attack=hits(2, 5), damage=hits(1, 2 + 2))
    assert mat.bo.life == 150


def test_each_hit_wears_defense_down_until_the_next_round():
    mat = Mat().play("strike Bo", attack=[8, 4])
    assert mat.bo.defense == 1
    assert mat.next_round().bo.defense == 2


def test_defense_never_takes_the_last_die():
    assert Mat({}, {"reflex": 9}).aim("strike Bo").attack.dice == 1


@pytest.mark.parametrize(("soak", "damage"), [(1, 6), (3, 3)])
def test_soak_removes_successes_but_never_the_last(soak, damage):
    mat = Mat({}, {"resilience": 3}).play("strike Bo", attack=[8, 4], damage=hits(3, 4), soak=hits(soak, 3))
    assert mat.bo.life == 160 - damage


def test_energy_is_soaked_by_barrier_and_only_if_it_did_damage():
    mat = Mat({}, {"resilience": 3, "barrier": 1})
    assert mat.play("blast Bo", attack=hits(1, 4), damage=hits(2, 3), soak=[8]).bo.life == 155
    assert not mat.play("blast Bo", attack=hits(1, 5), damage=hits(0, 3)).rolls("soak")


def defenseless(**changes):
    mat = Mat({}, {"defy": 1, **changes})
    mat.bo.hits_taken = 2
    return mat


def test_a_struggle_success_takes_one_attack_die():
    assert defenseless().play("strike Bo", struggle=[8, 3], attack=[2, 3, 7]).seen(Missed)


def test_a_fumbled_struggle_gives_power_shot():
    mat = defenseless().play("strike Bo", struggle=[1, 3], attack=hits(1, 4), damage=hits(1, 3 + 1 + 2))
    assert mat.bo.life == 157


def test_an_exceptional_struggle_cuts_the_damage_value_and_the_pool_is_capped_by_path():
    mat = defenseless(defy=7).play("strike Bo", struggle=hits(5, 5), attack=[8], damage=hits(2, 4))
    assert mat.bo.life == 156


def test_influx_limits_a_round_however_much_ki_is_left():
    mat = Mat({"power_level": 1}, APART).play("blast Bo", "blast Bo")
    assert "Influx" in mat.refusal("blast Bo")
    assert mat.next_round().refusal("blast Bo") is None


def test_a_refused_choice_says_why():
    with pytest.raises(IllegalChoice, match="out of reach"):
        Mat({}, APART).play("strike Bo")


def test_firing_in_melee_provokes_one_counter_a_round_which_lands_first():
    mat = Mat().play("blast Bo", "counter", attack=[8, 4, *hits(0, 4)], damage=hits(1, 4))
    assert [(event.who, event.how) for event in mat.seen(Attacked)] == [("Aya", "action"), ("Bo", "counter")]
    assert (mat.aya.life, mat.bo.ki, mat.bo.influx_left, mat.bo.actions_left) == (157, 58, 18, 4)
    mat.bout.apply(mat.bout.read("blast Bo"))
    assert mat.bout.decision.kind != "counter"


def test_a_counter_that_knocks_out_stops_the_attack():
    mat = Mat({"life": 3}, dice={"steadfast": hits(2, 5)})
    mat.play("blast Bo", "counter", attack=[8, 4], damage=hits(1, 4))
    assert mat.bout.outcome.winners == ("Bo",)


@pytest.mark.parametrize(("rounds", "dice"), [(7, 4), (8, 3), (9, 2), (12, 1)])
def test_fatigue_takes_a_die_for_each_point_from_the_eighth(rounds, dice):
    mat = Mat()
    for _ in range(rounds):
        mat.next_round()
    assert (mat.aya.fatigue, mat.aim("blast Bo").attack.dice) == (rounds, dice)


def test_enervation_moves_two_points_a_success_to_ki():
    mat = Mat({}, {"survival": 2}).play("blast Bo", "enervate", attack=hits(1, 4), damage=hits(3, 3))
    assert (mat.bo.life, mat.bo.ki) == (160 - 11, 60 - 4)


def test_a_soul_point_cancels_an_attack_whose_damage_is_known():
    mat = Mat({}, {"soul_points": 2}).play("strike Bo", "soul-point", attack=[8, 4], damage=hits(4, 4))
    assert (mat.bo.life, mat.bo.defense, mat.bo.soul_points) == (160, 2, 1)


def test_shooting_past_an_ally_can_strike_the_ally():
    def shoot(**dice):
        return Mat({"team": "red", "at": (0, 3)}, {}, {"team": "red"}).play("blast Bo", **dice)

    hit = {"attack": hits(1, 4), "damage": hits(1, 3)}
    assert shoot(shooting=hits(3, 5), **hit).bo.life == 155
    # Six attack dice make the ally's Reflex save DC 3.
    assert shoot(shooting=hits(2, 5), save=[10, 8, 8], **hit).bo.life == 155
    assert shoot(shooting=hits(2, 5), save=[8, 8], **hit)["Cy"].life == 155
