"""Turn order, surprise, enemies, and the ways that a bout ends (p.76-77, 98)."""

import pytest

from game.combat.model.events import RoundBegan
from game.combat.model.setup import Goal
from game.rules.errors import UserError
from tests.support.mat import Mat, hits

RED = {"team": "red"}
SQUAD = {"role": "goons", "menace": 9, "squad_life": 30}


def test_initiative_is_rolled_once_and_sorted_again_each_round():
    mat = Mat({"ki": 47}, {"at": (9, 3), "dexterity": 1}, order=(), dice={"initiative": [5, 5]})
    assert mat.bout.order == (0, 1)
    assert mat.play("blast Bo").next_round().bout.order == (1, 0)


def test_an_ambusher_gets_one_action_against_the_surprised():
    mat = Mat({}, {"spot": 1}, ambush="Aya", dice={"sneak": [8, 8], "notice": hits(1, 3)})
    assert (mat.seen(RoundBegan), mat.aya.actions_left) == ([RoundBegan(0, ("Aya",))], 1)
    assert mat.figures("strike Bo")[0] == 4
    assert (mat.play("end").bout.round, mat.figures("strike Bo")[0], mat.aya.fatigue) == (1, 2, 0)
    assert Mat(ambush="Aya", dice={"sneak": [8, 5], "notice": [8, 5]}).bout.round == 1


@pytest.mark.parametrize(("role", "figures"), [("henchman", (240, 100, 8)), ("villain", (300, 120, 16))])
def test_bad_guys_have_deeper_meters(role, figures):
    aya = Mat({"role": role, "power_level": 1}).aya
    assert (aya.life, aya.ki, aya.influx_left) == figures


def test_menace_nine_buys_three_defense_and_attacks_of_four_and_two():
    mat = Mat({}, SQUAD).play("blast Bo", "brace 3", attack=hits(0, 6 - 3))
    mat.play("end", "swarm 4 Aya", attack=hits(1, 2), damage=hits(2, 1 + 3))
    assert (mat.aya.life, mat.bo.menace) == (154, 2)
    assert "volley 3 Aya" not in map(str, mat.bout.options())
    assert mat.play("volley 2 Aya").next_round().bo.menace == 9


def test_a_squad_attacks_three_times_at_most_and_has_no_thresholds():
    mat = Mat({}, SQUAD).play("blast Bo", attack=hits(1, 6), damage=hits(5, 5))
    assert (mat.bo.life, mat.bo.active.thresholds, mat.bo.active.conditions) == (5, (), ())
    assert mat.play("end", *["swarm 2 Aya"] * 3).refusal("swarm 2 Aya")


def test_at_the_round_limit_the_larger_share_of_life_wins():
    mat = Mat({"life": 150}, {"stamina": 2})
    for _ in range(20):
        mat.next_round()
    outcome = mat.bout.outcome
    assert (outcome.winners, outcome.how, outcome.rounds) == (("Bo",), "decision", 20)


def test_surrender_is_legal_but_never_offered():
    mat = Mat()
    assert "surrender" not in map(str, mat.bout.options())
    assert (mat.play("surrender").bout.outcome.winners, mat.bout.outcome.how) == (("Bo",), "surrender")


def test_a_heat_ends_when_only_its_survivors_are_left():
    outcome = Mat({}, {}, {}, {}, survivors=2).play("surrender", "surrender").bout.outcome
    assert (outcome.winners, outcome.ranking[2:]) == (("Cy", "Di"), ("Bo", "Aya"))


def test_goals_are_won_by_lasting_and_lost_with_the_protected():
    assert Mat(goal=Goal(team="Aya", survive=2)).next_round().next_round().bout.outcome.winners == ("Aya",)
    mat = Mat(RED, RED, {}, goal=Goal(team="red", protect="Bo")).play("end", "surrender")
    assert (mat.bout.outcome.winners, mat.bout.outcome.how) == (("Cy",), "goal")


def test_a_squad_that_breaks_in_need_not_be_beaten():
    mat = Mat({}, {}, {**SQUAD, "arrives": 2, "contender": False})
    assert (mat["Cy"].standing, mat.next_round()["Cy"].standing) == (False, True)
    assert mat.play("surrender").bout.outcome.ranking == ("Bo", "Aya")


def test_a_bad_set_up_names_every_mistake():
    with pytest.raises(UserError) as caught:
        Mat({"at": (40, 0)}, {"name": "Aya"}, ambush="nobody")
    assert all(word in str(caught.value) for word in ("off the field", "named 'Aya'", "team 'nobody'"))
