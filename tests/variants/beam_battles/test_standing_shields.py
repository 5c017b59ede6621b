import pytest

from game.variants.beam_battles.events import Rebounded
from game.variants.sized_blasts.events import ShieldDropped, ShieldTested
from tests.support.blasters import BEAMS, BODY_DICE, HIT, blasters, lost, power
from tests.support.mat import hits

IN_MELEE = {"at": (2, 3)}


def test_ten_against_fifteen_leaves_five_and_knocks_the_deflection_down():
    mat = blasters(BEAMS).play("deflection 10 Bo", "end", "wave 15 Aya", power=power(3, 4), attack=HIT)
    assert mat.seen(ShieldTested)[0].left == 5 and lost(mat.aya) == 5 * 3
    assert mat.seen(ShieldDropped)[0].why == "overpowered" and mat.aya.stats["influx"] == 40


@pytest.mark.parametrize(("deflection", "reflected"), [(10, 0), (15, 5), (30, 10)])
def test_the_excess_is_reflected_up_to_the_attacks_own_ki(deflection, reflected):
    mat = blasters(BEAMS).play("wave 10 Bo", f"deflection {deflection} Aya", power=power(3, 8), attack=HIT)
    assert sum(event.size for event in mat.seen(Rebounded)) == reflected
    assert (lost(mat.aya), lost(mat.bo)) == (3 * reflected, 0) and not mat.seen(ShieldDropped)


def test_an_attack_that_is_wholly_stopped_wears_no_defense():
    mat = blasters(BEAMS).play("wave 10 Bo", "deflection 10 Aya", power=power(3, 3), attack=HIT)
    assert mat.bo.defense == 2


def test_a_deflection_ties_up_its_influx_until_it_is_lowered():
    mat = blasters(BEAMS).play("deflection 10 Bo", power=power(3))
    assert mat.aya.influx_left == mat.next_round().aya.influx_left == 30
    assert mat.play("lower deflection").aya.influx_left == 40


@pytest.mark.parametrize(
    ("raised", "shot", "left"),
    [
        ("deflection 10 Bo", "wave 15 Aya", 5),
        ("deflection 10 Cy", "wave 15 Aya", 15),
        ("deflection 10", "wave 15 Aya", 5),
        ("deflection 10 Bo", "wave 15 Aya with bending", 15),
        ("deflection 10", "wave 15 Aya with bending", 5),
        ("deflection 10 Bo", "wave 15 Aya with deadly-2", 9),
    ],
)
def test_what_gets_round_or_through_a_deflection(raised, shot, left):
    mat = blasters(BEAMS, {}, {}, {}).play(raised, "end", power=power(5))
    assert lost(mat.play(shot, power=power(5), attack=HIT).aya) == 3 * left


@pytest.mark.parametrize(
    ("choice", "label", "dc"),
    [
        ("deflection 8 Bo", "power", 2),
        ("deflection 8", "power", 4),
        ("iron-skin 8 Bo", "body", 4),
        ("iron-skin 8", "body", 8),
    ],
)
def test_the_difficulty_of_each_shield(choice, label, dc):
    mat = blasters(BEAMS, {"powers": ["iron-skin"]}).play(choice)
    assert mat.rolls(label)[0].dc == dc and mat.aya.stats["influx"] == 40


def test_a_physical_hit_drops_a_deflection_without_being_slowed():
    mat = blasters(BEAMS, {}, IN_MELEE).play("deflection 10 Bo", "end", power=power(3))
    mat.play("strike Aya", attack=hits(1, 2), damage=hits(2, 4))
    assert lost(mat.aya) == 6 and mat.seen(ShieldDropped)[0].why == "struck"


def iron_skinned(ki):
    mat = blasters(BEAMS, {"powers": ["iron-skin"]}, IN_MELEE)
    return mat.play(f"iron-skin {ki} Bo", "end", body=hits(4, BODY_DICE))


def test_iron_skin_turns_its_excess_on_the_attacker():
    # Two successes at 3 are 6 damage, or 3 ki: 5 ki of skin have 2 to spare.
    mat = iron_skinned(5).play("strike Aya", attack=hits(1, 2), damage=hits(2, 4))
    assert (lost(mat.aya), lost(mat.bo)) == (0, 4)


def test_iron_skin_falls_to_a_stronger_blow_and_to_any_energy():
    mat = iron_skinned(5).play("strike Aya", attack=hits(1, 2), damage=hits(4, 4))
    assert lost(mat.aya) == 12 - 10 and mat.seen(ShieldDropped)[0].why == "overpowered"
    mat = iron_skinned(5).play("wave 2 Aya with haste", power=power(1), attack=HIT)
    assert lost(mat.aya) == 6 and mat.seen(ShieldDropped)[0].why == "struck"
