"""Clashes between wind-ups."""

import json
from math import comb

import pytest

from game.combat.attack.aim import take_aim
from game.combat.engine.action import FORFEIT
from game.combat.engine.snapshot import restore, snapshot
from game.combat.model.events import Attacked, ClashBeat, ClashBegan, Clashed
from game.combat.saga.clashes import clash_chance
from game.combat.saga.wind_ups import released
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat, hits
from tests.support.saga import SAGA, beat, clashing, knowing, ring, wound_up

AYA_TAKES_IT = hits(2, 7) + hits(1, 7)
BO_TAKES_IT = hits(1, 7) + hits(2, 7)


def test_two_beats_win_and_only_the_winners_technique_flies():
    mat = clashing()
    assert mat.seen(ClashBegan) == [ClashBegan("Aya", "Trick", "Bo", "Trick")]
    for dice, score in ((AYA_TAKES_IT, (1, 0)), (BO_TAKES_IT, (1, 1)), (BO_TAKES_IT, (2, 1))):
        assert beat(mat, "decline", "decline", clash=dice).seen(ClashBeat)[0].score == score
    assert mat.seen(Clashed)[0].winner == "Bo"
    assert [(each.who, each.how) for each in mat.seen(Attacked)] == [("Bo", "clash")]
    assert mat.aya.wind_up is mat.bo.wind_up is mat.bout.clash is None


@pytest.mark.parametrize(
    ("kind", "first", "second", "pools"),
    [
        ("beam", "pour-in", "decline", [10, 7]),
        ("beam", "rush-in", "pour-in", [14, 10]),
        ("beam", "decline", "rush-in", [10, 7]),
        ("physical", "decline", "decline", [11, 7]),
    ],
)
def test_a_pour_beats_a_hold_a_rush_a_pour_and_a_hold_a_rush(kind, first, second, pools):
    mat = clashing(kind, {})
    ki, rushes = mat.aya.ki, mat.aya.rushes
    beat(mat, first, second, clash=hits(2, pools[0]) + hits(1, pools[1]))
    assert [each.pool.dice for each in mat.rolls("clash")] == pools
    assert (ki - mat.aya.ki, rushes - mat.aya.rushes) == (4 * (first == "pour-in"), first == "rush-in")


def test_a_tie_is_thrown_again():
    mat = beat(clashing(), "decline", "decline", clash=hits(1, 7) * 2 + BO_TAKES_IT)
    assert mat.seen(ClashBeat)[0].who == "Bo"


def test_breaking_away_takes_three_fifths_and_if_both_do_nothing_lands():
    mat = beat(clashing(), "decline", "break-away", attack=hits(1, 10), damage=hits(0, 3))
    assert 355 - mat.play().bo.life == 7 * 9 * (115 * 60 // 100) // 100
    assert not beat(clashing(), "break-away", "break-away").seen(Attacked)


def test_the_second_to_choose_cannot_see_the_first_choice():
    seen = []
    for text in ("decline", "pour-in", "rush-in", "break-away"):
        bout = clashing().bout
        assert bout.apply(bout.read(text)) == []
        seen.append(snapshot(bout.view(SeededDice(1))))
    assert seen == seen[:1] * 4


def test_a_snapshot_between_the_two_choices_keeps_the_first():
    mat = beat(clashing(), "decline", "decline", clash=BO_TAKES_IT)
    mat.bout.apply(mat.bout.read("pour-in"))
    bout = restore(json.loads(json.dumps(snapshot(mat.bout))), SAGA, mat.dice)
    mat.dice.load({"clash": hits(2, 10) + hits(1, 7)})
    assert ClashBeat("Aya", "Bo", "pour", "hold", (1, 1)) in bout.apply(bout.read("decline"))


def test_the_chance_of_two_beats_in_three():
    assert clash_chance(0.6, 2, 2) == pytest.approx(0.6**2 + 2 * 0.6**2 * 0.4)


@pytest.mark.parametrize(("before", "stays"), [((), "Bo"), (("pour-in",), "Aya")], ids=["first", "second"])
def test_a_surrender_ends_the_clash_and_the_others_fight_on(before, stays):
    mat = ring(knowing("beam"), knowing("beam"), {})
    mat.play("wind-up Trick Bo", "end", "wind-up Trick Aya", "end").begin("end")
    for text in before:
        mat.begin(text)
    assert mat.bout.decision.kind == "beat"
    mat.events = mat.bout.apply(FORFEIT)
    assert [each.winner for each in mat.seen(Clashed)] == [stays]
    assert mat.bout.decision == (stays, "turn", False)
    assert (mat.bout.clash, mat[stays].wind_up, mat[stays].secret) == (None, None, "")
    assert not mat.seen(Attacked)


@pytest.mark.parametrize(("mine", "theirs"), [(1, 3), (3, 1), (20, 25)])
def test_the_chance_of_a_long_clash_is_that_of_enough_beats_among_all_it_could_take(mine, theirs):
    most = mine + theirs - 1
    enough = sum(comb(most, won) * 0.6**won * 0.4 ** (most - won) for won in range(mine, most + 1))
    assert clash_chance(0.6, mine, theirs) == pytest.approx(enough)


def test_a_fighter_with_no_dice_to_clash_throws_one():
    rules = load_ruleset("saga", packs=[{"stats": {"clashing": {"base": 0, "per": 100}}}])
    mat = Mat(knowing("beam"), knowing("beam"), rules=rules)
    mat.play("wind-up Trick Bo", "end", "wind-up Trick Aya").begin("end")
    assert mat.aya.stats.clashing == 0
    assert beat(mat, "decline", "decline", clash=[5, 8]).seen(ClashBeat)[0].who == "Bo"


@pytest.mark.parametrize(
    ("options", "life", "stamina"),
    [
        ({"vitality_drain": -1, "drains_of": "life"}, 355 - 4, 10),
        ({"stat_drain": -1, "drains": ("stamina",)}, 355, 10 - 3),
        ({"self_destruct": -1}, 355, 10),
    ],
)
def test_a_technique_that_is_lost_never_goes_off_but_its_strain_is_paid(options, life, stamina):
    mat = wound_up("beam", knowing("beam"), **options).play("wind-up Trick Aya").begin("end")
    beat(mat, "break-away", "break-away")
    assert (mat.aya.life, mat.aya.stats.stamina) == (life, stamina)


def test_a_loser_whom_the_strain_fells_has_lost_the_bout():
    mat = wound_up("beam", knowing("beam"), vitality_drain=-1, drains_of="life")
    mat.play("wind-up Trick Aya").begin("end").aya.life = 4
    assert beat(mat, "break-away", "decline").bout.outcome.winners == ("Bo",)


def test_a_lost_clash_ends_a_brutal_assault_as_a_miss_does():
    mat = ring(knowing("beam") | {"race": "arcosian"}, knowing("beam"))
    mat.play("flurry Bo", attack=hits(1, 12)).next_round()
    mat.play("wind-up Trick Bo", "end", "wind-up Trick Aya").begin("end")
    assert "Brutal Assault" in dict(take_aim(mat.bout, released(mat.bout, mat.aya)).attack_parts)
    beat(mat, "break-away", "break-away")
    assert "Brutal Assault" not in dict(mat.aim("flurry Bo").attack_parts)
