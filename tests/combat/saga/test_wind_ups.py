"""Wind-ups, and each answer to each kind."""

import pytest

from game.combat.model.events import Attacked, Hit, WindUpLost, WoundUp
from game.combat.saga.exchange import exchange
from game.fighters.workshop import edits
from tests.support.mat import BOOK, Mat, entrant, hits
from tests.support.saga import SAGA, knowing, ring, wound_up


def lands(mat, *choices, attack, pool, **dice):
    """One attack success and no more rolled for damage, which leaves the seven sure ones."""
    before = mat.bo.life
    mat.play(*choices, "end", attack=hits(1, attack), damage=hits(0, pool + 1), **dice)
    return before - mat.bo.life


def test_it_is_paid_for_and_shown_at_once_and_lands_as_the_next_turn_begins():
    mat = ring(knowing()).play("wind-up Trick Bo")
    assert mat.seen(WoundUp) == [WoundUp("Aya", "Trick", "Bo", 12)]
    assert (mat.aya.ki, mat.aya.actions_left, mat.bo.life) == (48, 0, 355)
    assert lands(mat, "end", attack=8, pool=3) == 7 * 10
    assert (mat.bout.decider.name, mat.aya.actions_left, mat.aya.wind_up) == ("Aya", 4, None)


def test_a_technique_cannot_be_used_at_once_nor_wound_up_two_turns_running():
    mat = ring(knowing())
    assert mat.refusal("use Trick Bo") == "a technique must be wound up"
    mat.play("wind-up Trick Bo").next_round()
    assert mat.refusal("wind-up Trick Bo") == "not on the turn that you release one"
    assert mat.next_round().refusal("wind-up Trick Bo") is None


@pytest.mark.parametrize(
    ("kind", "options", "attack", "pool", "bare", "braced"),
    [
        ("physical", {}, 8, 3, 70, 26),
        ("physical", {"crushing": 1}, 8, 3, 77, 71),
        ("physical", {"lunging": 1}, 8, 3, 70, 58),
        ("physical", {"driving": 1}, 8, 3, 77, 63),
        ("sphere", {}, 10, 2, 84, 63),
        ("blast", {}, 10, 2, 63, 23),
        ("explosion", {}, 10, 2, 78, 70),
        ("beam", {}, 10, 2, 72, 57),
    ],
)
def test_what_passes_a_brace_depends_on_the_kind(kind, options, attack, pool, bare, braced):
    assert lands(wound_up(kind, **options), attack=attack, pool=pool) == bare
    assert lands(wound_up(kind, **options), "guard", attack=attack, pool=pool) == braced


@pytest.mark.parametrize(
    ("kind", "options", "dc"),
    [
        ("physical", {}, 5),
        ("physical", {"lunging": 1}, 2),
        ("sphere", {}, 2),
        ("sphere", {"homing": 1}, 3),
        ("beam", {}, 5),
    ],
)
def test_a_dodge_that_meets_the_kinds_dc_escapes_it(kind, options, dc):
    for successes, is_rolled_for in ((dc, False), (dc - 1, True)):
        mat = wound_up(kind, **options)
        mat.play("sidestep", "end", dodge=hits(successes, mat.bo.stats.dodging + 2))
        assert bool(mat.rolls("attack")) == is_rolled_for


@pytest.mark.parametrize("kind", ["blast", "explosion"])
def test_an_area_cannot_be_dodged(kind):
    mat = wound_up(kind).play("sidestep", "end")
    assert mat.rolls("attack") and not mat.rolls("dodge")


@pytest.mark.parametrize(("successes", "is_broken"), [(2, False), (3, True)])
def test_an_explosion_breaks_at_a_tenth_of_life_and_gives_half_its_ki_back(successes, is_broken):
    """36 Life: four successes deal 32, and five 40."""
    mat = wound_up("explosion").play("flurry Aya", attack=hits(1, 12), damage=hits(successes, 4))
    assert mat.seen(WindUpLost) == [WindUpLost("Aya", "Trick", "broken")] * is_broken
    assert mat.aya.ki == 60 - 15 + 7 * is_broken
    assert bool(mat.play("end").seen(Attacked)) != is_broken


def test_nothing_breaks_a_rush():
    mat = wound_up().play("flurry Aya", attack=hits(12, 12), damage=hits(15, 17))
    assert mat.aya.life == 355 - 17 * 8 and mat.aya.wind_up


def test_one_whose_target_has_fallen_is_lost_and_costs_no_rest():
    mat = ring(knowing(), {"life": 1}, {}).play("wind-up Trick Bo", "end", "surrender", "end")
    assert mat.seen(WindUpLost) == [WindUpLost("Aya", "Trick", "no-target")]
    assert mat.refusal("wind-up Trick Cy") is None


def test_one_whose_owner_has_fallen_threatens_nobody():
    mat = ring(knowing() | {"life": 1}, {}, {}).play("wind-up Trick Cy", "end")
    mat.play("flurry Aya", "end", attack=hits(1, 12), damage=hits(0, 4))
    assert mat.bout.decider.name == "Cy"
    assert exchange(mat.bout, mat.bout.read("end")).take == 0


def test_a_bystander_takes_two_fifths_of_an_area():
    mat = ring(knowing("explosion") | {"at": (0, 3)}, {"at": (6, 3)}, {"at": (7, 3)})
    mat.play("wind-up Trick Bo").next_round(attack=hits(3, 10), damage=hits(0, 7))
    assert {hit.target: hit.damage for hit in mat.seen(Hit)} == {"Bo": 78, "Cy": 31}


@pytest.mark.parametrize(
    ("life", "rushes", "left"), [(178, 2, None), (178, 3, 0), (177, 2, 2)], ids=["shut", "bought", "open"]
)
def test_a_form_opens_at_half_life_or_for_three_rushes(life, rushes, left):
    mat = ring()
    mat.aya.life, mat.aya.rushes = life, rushes
    if left is None:
        assert mat.refusal("transform full-power") == "opens at 177 Life, or for 3 Dragon Rushes"
    else:
        assert mat.play("transform full-power").aya.rushes == left
        assert mat.aim("flurry Bo").value == 8 + 1


def test_the_options_of_a_rush_are_sold_only_under_saga_but_load_under_any_rules():
    sheet = entrant(0, knowing()).sheet
    for rules, is_sold in ((SAGA, True), (BOOK, False)):
        offered = [edit.key for edit in edits(sheet.techniques[0], sheet, rules)]
        assert ("add:crushing" in offered) == is_sold
    assert Mat(knowing(crushing=1)).figures("use Trick Bo") == Mat(knowing()).figures("use Trick Bo")


def test_a_jaw_is_ten_life_a_rank():
    mat = ring({"merits": ["iron-jaw"] * 2}, {"merits": ["glass-jaw"]})
    assert (mat.aya.max_life, mat.bo.max_life) == (375, 345)


def test_it_is_the_one_attack_that_a_threat_draws():
    mat = ring({"threat": 3}, knowing(), {})
    mat.play("threaten Bo", "end", threaten=hits(2, mat.aya.stats.threaten))
    assert mat.refusal("wind-up Trick Cy") == "must go for Aya"
    mat.play("wind-up Trick Aya", "end", "end", "end")
    assert mat.bout.decider is mat.bo and mat.refusal("flurry Cy") is None


@pytest.mark.parametrize(
    ("options", "life"), [({"vitality_drain": -1, "drains_of": "life"}, 355 - 4), ({"self_destruct": -1}, 0)]
)
def test_one_that_is_dodged_still_takes_its_toll_of_its_user(options, life):
    mat = wound_up(**options)
    mat.play("sidestep", "end", dodge=hits(5, mat.bo.stats.dodging + 2))
    assert (mat.aya.life, mat.bo.life) == (life, 355)
