import pytest
from attrs import evolve

from game.campaign.souls import conduct
from game.campaign.tables import CONDUCT, SOULS
from game.combat.fighter.conditions import gain
from game.combat.fighter.meters import defeat
from game.combat.model.tallies import REACHED
from game.fighters.sheet import Technique
from game.rules.decisions import Choice
from game.rules.dice import ScriptedDice, SeededDice
from tests.support.campaigns import ATHLETE, begin, do, fight, in_camp, settle


def on_my_turn(soul, **sheet):
    """Toe to toe in the first bout, with no round gone by."""
    camp = begin(sheet=evolve(ATHLETE, soul=soul, **sheet))
    do(camp, "fight")
    while camp.decision.who != "Bo" or camp.decision.optional:
        do(camp, "decline" if camp.decision.optional else "end")
    me, foe = camp.bout.fighters
    me.square = (foe.square[0] - 1, foe.square[1])
    camp.bout.legal = None
    return camp, me, foe


def points(camp):
    return camp.hero.sheet.soul_points


def test_every_deed_and_lapse_is_one_that_a_bout_can_show():
    camp, _, _ = on_my_turn("stoic")
    bout = camp.bout
    settle(camp)
    named = [key for soul in camp.rules[SOULS].values() for key in (soul.deed, soul.lapse)]
    assert sorted(named) == sorted(camp.rules[CONDUCT]) == sorted(conduct(camp, bout))


@pytest.mark.parametrize(("won", "after"), [(True, 3), (False, 2)])
def test_the_proud_gain_by_winning_from_half_life(won, after):
    camp, me, _ = on_my_turn("proud")
    me.tally[REACHED.of("injured")] = 1
    settle(camp, won)
    assert points(camp) == after


def test_the_proud_lose_one_point_however_many_items_they_use():
    camp, _, _ = on_my_turn("proud", gear=("power-capsule-s",) * 2, soul_points=5)
    do(camp, "item power-capsule-s")
    do(camp, "item power-capsule-s")
    settle(camp)
    assert points(camp) == 4


@pytest.mark.parametrize(
    ("soul", "stance", "after"), [("stoic", "all-out", 1), ("stoic", "full-defensive", 2)]
)
def test_a_stance_can_be_a_lapse(soul, stance, after):
    camp, _, _ = on_my_turn(soul)
    do(camp, f"stance {stance}")
    settle(camp)
    assert points(camp) == after


def test_a_deed_and_a_lapse_together_never_empty_the_meter():
    camp, _, _ = on_my_turn("wild", soul_points=1)
    do(camp, "stance full-defensive")
    changes = [event.points for event in settle(camp) if hasattr(event, "points")]
    assert changes == [2, 1]


@pytest.mark.parametrize(("prone", "after"), [(True, 1), (False, 2)])
def test_the_honourable_do_not_strike_the_fallen(prone, after):
    camp, _, foe = on_my_turn("honourable")
    if prone:
        gain(camp.bout, foe, "prone")
    do(camp, "strike")
    while camp.decision.optional:
        do(camp, "decline")
    settle(camp, won=False)
    assert points(camp) == after


@pytest.mark.parametrize(("attack", "after"), [("use Jab", 3), ("strike", 2)])
def test_the_flamboyant_gain_by_finishing_with_a_technique(attack, after):
    camp, _, foe = on_my_turn("flamboyant", techniques=(Technique(name="Jab", kind="physical"),))
    foe.life = 1
    camp.bout.dice = ScriptedDice(SeededDice(0), {"attack": [9] * 9, "damage": [9] * 9, "struggle": [5] * 9})
    do(camp, attack)
    while camp.bout:
        do(camp, "decline")
    assert points(camp) == after


def test_the_studious_gain_by_beating_a_scouted_foe():
    camp = in_camp(sheet=evolve(ATHLETE, soul="studious"))
    do(camp, "scout")
    fight(camp)
    assert points(camp) == 3


def test_spending_the_last_point_is_demonic_until_a_fitness_point_cures_it():
    camp, me, _ = on_my_turn("stoic")
    me.soul_points = 0
    settle(camp)
    assert camp.hero.sheet.is_demonic and camp.briefing()[-1].topic == "Demonic"
    camp.menace = 0
    do(camp, "fight")
    camp.bout["Bo"].tally["withered"] = 5
    settle(camp)
    assert camp.hero.sheet.withered == 5
    camp.change(fitness=1)
    do(camp, "convert soul")
    assert (points(camp), camp.hero.sheet.withered) == (1, 0)


def test_a_deed_cures_the_demonic():
    camp = begin(sheet=evolve(ATHLETE, soul="wild", soul_points=0, withered=10))
    do(camp, "fight")
    defeat(camp.bout, camp.bout.fighters[1], "knockout")
    settle(camp)
    assert (points(camp), camp.hero.sheet.withered) == (1, 0)


def test_the_meter_stops_at_ten_where_a_soul_master_pays_less():
    camp = in_camp(sheet=evolve(ATHLETE, soul_points=9), fitness=2, wounds=40)
    do(camp, "convert soul")
    assert camp.hero.wounds == 0 and camp.refusal(Choice("convert", "soul")) == "the Soul meter is full"
    assert camp.describe(Choice("learn", "power-level")).cost == "13 XP"


def test_a_milestone_opens_a_merit():
    camp = in_camp(
        sheet=evolve(ATHLETE, soul_points=5, attributes={**ATHLETE.attributes, "reflex": 2}), xp=30
    )
    assert "Milestone" in camp.refusal(Choice("learn", "improved-initiative"))
    do(camp, "learn extra-merit")
    do(camp, "learn improved-initiative")
    assert (points(camp), camp.hero.sheet.merits) == (1, ("improved-initiative",))


def test_a_synthetic_soul_starts_on_one_point():
    assert points(begin(sheet=evolve(ATHLETE, race="android", model="bio-engineered"))) == 1


def test_a_soul_is_chosen_only_before_the_first_bout():
    camp = begin()
    do(camp, "vow wild")
    fight(camp)
    assert camp.hero.sheet.soul == "wild" and camp.refusal(Choice("vow", "proud"))


@pytest.mark.parametrize(("wounds", "left"), [(50, 25), (49, 0), (10, 0)])
def test_a_soul_point_restores_life_to_the_threshold_above(wounds, left):
    camp = in_camp(fitness=1, wounds=wounds)
    do(camp, "convert soul")
    assert camp.hero.wounds == left
