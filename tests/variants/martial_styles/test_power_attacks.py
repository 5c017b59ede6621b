import pytest

from game.combat.model.events import Acted
from game.combat.model.setup import Ground
from game.variants.sized_blasts.events import BlastLoosed, ShieldDropped, ShieldTested
from tests.support.blasters import HIT, MISS, STYLES, blasters, lost, power, red
from tests.support.mat import Mat, hits, technique

WIDE = {"ground": Ground(width=40)}


def test_100_against_deflection_50_and_defense_10_leaves_40():
    mat = blasters(STYLES, {"barrier": 1}).play("deflection-field 50", "end", power=power(1))
    mat.play("power-attack 100 Aya", power=power(2), attack=HIT, soak=[8])
    assert lost(mat.aya) == 4 * 3, "ten points are one success, and a soak success is a Defense of 10"
    assert not mat.seen(ShieldDropped)


def test_a_25_point_blast_goes_25_squares():
    assert blasters(STYLES, {}, {"at": (26, 3)}, **WIDE).refusal("power-attack 25 Bo") is None
    assert "25 squares" in blasters(STYLES, {}, {"at": (27, 3)}, **WIDE).refusal("power-attack 25 Bo")


def test_180_points_burst_with_radius_3_and_bystanders_face_a_quarter():
    mat = blasters(STYLES, {}, red(5, 3), red(8, 3), red(9, 3), red(5, 4))
    mat.play("power-attack 180 Bo", power=power(4), attack=HIT + HIT + MISS)
    assert [(event.target, event.size) for event in mat.seen(BlastLoosed)] == [("Cy", 45), ("Ed", 45)]
    assert [lost(mat[name]) for name in ("Bo", "Cy", "Di", "Ed")] == [54, 12, 0, 0]


def test_an_added_area_takes_the_full_blast():
    mat = blasters(STYLES, {}, red(5, 3), red(6, 3), red(7, 3))
    mat.play("power-attack 100 Bo with area-1", power=power(4), attack=HIT * 3)
    assert (lost(mat["Cy"]), lost(mat["Di"])) == (30, 6)


@pytest.mark.parametrize(
    ("effect", "cost"),
    [
        *(("rapid-3", 20), ("rapid-2", 10), ("homing", 20), ("bending", 5), ("area-1", 10)),
        *(("area-2", 20), ("delay", 2), ("deadly-5", 5), ("deadly-15", 15)),
    ],
)
def test_the_difficulty_is_a_tenth_of_the_points_plus_the_effects(effect, cost):
    # The first row is the text's: 100 points at three targets is 30, which is just DC 6.
    for difficulty, dc in ((30, 6), (31, 7)):
        mat = blasters(STYLES, {}, {}, {}).play(f"power-attack {10 * (difficulty - cost)} Bo with {effect}")
        assert mat.rolls("power")[0].dc == dc


def test_a_size_once_controlled_needs_no_check_until_an_effect_is_added():
    mat = blasters(STYLES).play("power-attack 100 Bo", power=power(2))
    assert not mat.play("power-attack 80 Bo").rolls("power")
    assert mat.play("power-attack 80 Bo with bending").rolls("power")
    assert mat.play("power-attack 110 Bo").rolls("power")


@pytest.mark.parametrize(("dodge", "damage"), [(0, 30), (1, 0)])
def test_a_wild_shot_goes_for_whoever_is_first_in_line(dodge, damage):
    mat = blasters(STYLES, {}, {}, {"at": (3, 3)})
    mat.play("power-attack 100 Bo", power=power(1), dodge=hits(dodge, 4), attack=MISS if damage else [])
    assert (lost(mat["Cy"]), lost(mat.bo)) == (damage, 0)


def test_a_wild_shot_misses_a_target_that_is_not_straight_ahead():
    mat = blasters(STYLES, {}, {"at": (5, 4)}).play("power-attack 100 Bo", power=power(1))
    assert mat.seen(Acted)[0].verb == "wild-shot" and not mat.rolls("dodge")


def deflecting(points, *others, **stage):
    return blasters(STYLES, *others, **stage).play(f"deflection-field {points}", "end", power=power(4))


def test_a_deflection_redirects_only_at_double_strength():
    mat = deflecting(100).play("power-attack 50 Aya", "redirect Bo", power=power(1), attack=HIT * 2)
    assert (lost(mat.aya), lost(mat.bo)) == (0, 15)
    mat = deflecting(95)
    mat.dice.load({"power": power(1), "attack": HIT})
    mat.bout.apply(mat.bout.read("power-attack 50 Aya"))
    events = mat.bout.apply(mat.bout.read("decline"))
    assert ShieldTested("Aya", "Deflection", 95, 50, 0, "held") in events and mat.bout.decision.who == "Bo"


@pytest.mark.parametrize(("apart", "offered"), [(10, True), (11, False)])
def test_a_redirected_blast_goes_no_further_than_its_range(apart, offered):
    mat = deflecting(100, {}, {"at": (1 + apart, 3)}, **WIDE)
    mat.dice.load({"power": power(1), "attack": HIT})
    for text in ("power-attack 20 Aya", "decline"):
        mat.bout.apply(mat.bout.read(text))
    assert (mat.bout.decision.kind == "redirect") == offered


def test_deadly_effect_negates_deflection():
    assert deflecting(100).aim("power-attack 100 Aya with deadly-5").fixed_successes == 5


@pytest.mark.parametrize(("successes", "drops"), [(12, True), (13, False)])
def test_deflection_40_hit_for_25_is_difficulty_65(successes, drops):
    mat = deflecting(40, {}, {"at": (2, 3), "techniques": [technique("physical")]})
    mat.play("use Trick Aya", attack=hits(1, 2), damage=hits(1, 4), power=power(successes))
    assert lost(mat.aya) == 5, "five Life are 25 points"
    assert mat.seen(Acted)[0].name == "65" and bool(mat.seen(ShieldDropped)) == drops


def test_the_highest_mental_score_moves_first_and_the_die_settles_ties():
    fighters = ({"dexterity": 9}, {"intelligence": 3}, {"perception": 3})
    mat = Mat(*fighters, rules=STYLES, order=(), dice={"initiative": [10, 1, 2]})
    assert mat.bout.order == (2, 1, 0)
