"""Where two rules meet."""

from itertools import combinations

import pytest

from game.combat.model.events import Attacked, Clashed, Hit
from game.combat.model.tables import CONDITIONS
from game.combat.model.tallies import WEAR
from game.rules.ruleset import load_ruleset
from tests.support.mat import Mat, hits, technique

APART = {"at": (7, 3)}
CHARGER = {"accumulation": 2}
REPLY_WINS, REPLY_LOSES = [5, 1, 5] * 3, [5, 5, 1] * 3


def test_someone_tripped_and_then_held_escapes_and_then_stands():
    mat = Mat().play("trip Bo", attack=hits(1, 4)).play("grapple Bo", grapple=hits(1, 40)).play("end")
    assert mat.refusal("stand")
    mat.play("escape", "stand", grapple=hits(1, 40))
    assert mat.bo.active.conditions == ()


def test_no_two_restraints_leave_a_fighter_without_a_way_out():
    table = load_ruleset("book", ["beam-battles"])[CONDITIONS]
    # Helpless and Surprised allow nothing, but end by themselves.
    restraints = [each for each in table.values() if each.allows and set(each.allows) != {"end"}]
    assert len(restraints) == 6
    for first, second in combinations(restraints, 2):
        assert "escape" in set(first.allows) & set(second.allows), (first.id, second.id)


def test_a_flier_held_by_the_tail_hangs_helpless():
    flier = {"flight": 2, "airborne": True}
    mat = Mat(flier, {**flier, "race": "saiyan"}).play("grapple Bo with haste, tail", grapple=hits(1, 40))
    assert mat.bo.airborne and mat.bo.has("helpless")


def test_a_raging_hero_has_the_modifiers_that_open_a_grapple():
    assert Mat({"life": 40}, {"conditions": ("prone",)}).refusal("grapple Bo")
    assert not Mat({"life": 40, "conditions": ("raging",)}, {"conditions": ("prone",)}).refusal("grapple Bo")


def lying_in_wait():
    return Mat({}, APART).play("hold approach", "end")


def test_a_blitz_runs_into_a_held_attack():
    mat = lying_in_wait().play("stance all-out", "blitz Aya", "strike Bo")
    assert [(event.who, event.how) for event in mat.seen(Attacked)] == [("Bo", "action"), ("Aya", "held")]


def test_a_blitz_that_is_knocked_back_does_not_land():
    mat = lying_in_wait().play("stance all-out")
    mat.play("blitz Aya", "strike Bo with knockback", attack=hits(1, 3), damage=hits(2, 4))
    assert (mat.bo.square, mat.aya.life) == ((6, 3), 160)


def test_a_held_blast_in_melee_provokes_a_counter():
    mat = lying_in_wait().play("approach Aya", "blast Bo", "counter")
    assert [event.how for event in mat.seen(Attacked)] == ["held", "counter"]


@pytest.mark.parametrize(("successes", "slips"), [(4, True), (5, False)])
def test_a_blitz_over_ice_takes_the_terrain_test(successes, slips):
    mat = Mat({}, APART, weather=("ice",)).play("stance all-out", "blitz Bo", terrain=hits(successes, 5))
    assert (mat.aya.has("prone"), bool(mat.rolls("attack"))) == (slips, not slips)


def test_a_counter_that_shatters_the_legs_stops_the_retreat():
    mat = Mat()
    mat.bout.apply(mat.bout.read("retreat"))
    mat.aya.set_active(conditions=("shattered-legs",))
    assert mat.play("decline").aya.square == (3, 3)


def answering(reply, **bo):
    mat = Mat(CHARGER, {**APART, "techniques": [reply], **bo})
    return mat.play("charge", "end", "stance energy-charge", "end")


@pytest.mark.parametrize("dice", [REPLY_WINS, REPLY_LOSES])
def test_the_answer_in_a_clash_drains_life_whether_or_not_it_wins(dice):
    mat = answering(technique("sphere", vitality_drain=-1, drains_of="life"))
    assert mat.play("blast Bo", 'clash "Trick"', clash=dice).bo.life == 160 - 4


def test_an_answer_that_drains_the_last_life_makes_no_clash():
    mat = answering(technique("sphere", vitality_drain=-1, drains_of="life"), life=4)
    assert mat.play("blast Bo", 'clash "Trick"').bout.outcome.winners == ("Aya",)
    assert not mat.seen(Clashed)


def test_the_answer_in_a_clash_is_boosted():
    mat = answering(technique("sphere", stat_boosting=1, boosts=("precision",)))
    mat.play("blast Bo", 'clash "Trick"', clash=REPLY_WINS, fortitude=hits(2, 5))
    # Six dice and one boosted, +2 for the winner's Combat Advantage, less Defense 2.
    assert mat.rolls("attack")[0].pool.dice == 6 + 1 + 2 - 2


def splashed(cy, *answers):
    mat = Mat({"techniques": [technique("beam")]}, APART, {"at": (8, 3), **cy})
    return mat.play("use Trick Bo", *answers, attack=hits(3, 4), damage=hits(2, 7))


def test_a_soul_point_cancels_a_splash():
    assert splashed({"soul_points": 2}).seen(Hit)[-1].target == "Cy"
    cy = splashed({"soul_points": 2}, "soul-point")["Cy"]
    assert (cy.life, cy.soul_points) == (160, 1)


def test_a_splash_is_not_soaked_so_it_wears_armour_by_one():
    assert splashed({"gear": ["dd-battle-armor"]})["Cy"].count(WEAR.of("dd-battle-armor")) == 1


def test_an_area_tests_concentration_by_the_dice_thrown():
    mat = Mat({**CHARGER, "at": (8, 3)}, {"at": (1, 3), "techniques": [technique("explosion")]}, APART)
    mat.play("charge", "end").play("use Trick Cy", attack=hits(2, 4))
    assert mat.rolls("concentration")[0].dc == 2 + 5 // 2


def test_a_trip_is_an_attack_to_a_charge_on_either_side():
    mat = Mat(CHARGER).play("charge", "end", "trip Aya")
    # Four dice, and two for Combat Advantage.
    assert (mat.rolls("concentration")[0].dc, mat.aya.charges) == (2 + 6 // 2, 0)
    assert Mat(CHARGER).play("charge", "end", "end", "trip Bo").aya.charges == 0


def test_without_deadly_blow_rapid_blitz_adds_no_damage_value():
    mat = Mat({"merits": ["rapid-blitz"]}, {**APART, "merits": ["cometary-collision"]}).play("stance all-out")
    assert mat.aim("blitz Bo").value == 3


def test_a_cones_combat_advantage_counts_for_advantage_fighter():
    me = {"merits": ["tactician", "advantage-fighter"], "techniques": [technique("blast")]}
    assert Mat(me, {**APART, "reflex": 1, "size": 5}).aim("use Trick Bo").attack.dice == 6 + 2 + 1


@pytest.mark.parametrize(("after", "successes"), [([5, 8], 2), ([1], 0), ([10, 8, 8], 4)])
def test_lucky_gives_back_the_bonus_die_that_a_one_had_cancelled(after, successes):
    mat = Mat({"merits": ["lucky"]})
    mat.dice.load({"attack": [10, 1, *after]})
    mat.bout.apply(mat.bout.read("strike Bo"))
    mat.bout.apply(mat.bout.read("decline"))
    mat.bout.apply(mat.bout.read("lucky"))
    assert not mat.dice.miscounts()
    rolled = mat.bout.last_roll
    carried = rolled.pool.dice - 3 - 2 * (successes > 2) if rolled.label == "damage" else 0
    assert carried == successes


def test_the_one_action_of_a_surprise_round_may_be_a_change_of_stance():
    mat = Mat({"team": "red"}, ambush="red", dice={"sneak": hits(1, 2)})
    assert mat.bout.round == 0 and mat.refusal("refresh")
    assert mat.play("stance all-out").aya.active.stance == "all-out"


def test_full_defensive_restores_the_defense_lost_this_round():
    mat = Mat().play("strike Bo", "end", attack=hits(1, 2))
    assert (mat.bo.defense, mat.play("stance full-defensive").bo.defense) == (1, 2)


def test_the_loser_of_a_clash_has_a_defense_of_three_at_most():
    mat = Mat({**CHARGER, "reflex": 8}, {**APART, "techniques": [technique("sphere")], "accuracy": 9})
    mat.play("charge", "end", "stance energy-charge", "end").play(
        "blast Bo", 'clash "Trick"', clash=REPLY_WINS
    )
    # Precision 3 + Accuracy 9, +2 for the winner's Combat Advantage, less 3 of a Defense of 10 (p.89).
    assert mat.rolls("attack")[0].pool.dice == 12 + 2 - 3
