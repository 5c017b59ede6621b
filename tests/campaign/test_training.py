import pytest
from icepool import Die

from game.campaign.events import SkillTested
from game.rules.errors import IllegalChoice
from tests.support.campaigns import do, in_camp, of_type


def roll(successes, dice=7):
    return [8] * successes + [5] * (dice - successes)


def test_two_conditions_passed_at_intensities_one_and_two_pay_three_points():
    """Garrett's session (p.97)."""
    camp = in_camp()
    do(camp, "train 1 2", training=roll(5) + roll(5))
    assert (camp.hero.fitness, camp.days, camp.state) == (3, 2, "camp")


def test_two_conditions_at_intensity_two_pay_four_points():
    camp = in_camp()
    do(camp, "train 2+2", training=roll(6) + roll(6))
    assert camp.hero.fitness == 4


def test_every_roll_of_the_day_is_against_conditions_plus_intensities():
    """Rohan's session (p.97)."""
    events = do(in_camp(), "train 2, 3, 1")
    assert [test.dc for test in of_type(events, SkillTested)] == [9, 9, 9]


def test_only_the_conditions_passed_pay():
    camp = in_camp()
    do(camp, "train 2+1", training=roll(4) + roll(5))
    assert camp.hero.fitness == 1


def test_a_roll_with_no_successes_bars_training_for_a_day():
    camp = in_camp()
    do(camp, "train 1", training=roll(0))
    with pytest.raises(IllegalChoice, match="no training for 1 day"):
        do(camp, "train 1")
    do(camp, "scout")
    do(camp, "train 1", training=roll(2))
    assert (camp.hero.fitness, camp.days) == (1, 0)


@pytest.mark.parametrize(
    ("rules", "text", "reason"),
    [
        ("book", "train 1 1 1 1 1 1", "at most 5"),
        ("book", "train 4", "1, 2 or 3"),
        ("book", "train 0", "1, 2 or 3"),
        ("arena", "train 1 1", "one at a time"),
    ],
)
def test_a_plan_outside_the_rules_costs_nothing(rules, text, reason):
    camp = in_camp(rules)
    with pytest.raises(IllegalChoice, match=reason):
        do(camp, text)
    assert camp.days == 3 and not camp.workouts


def test_hurts_take_dice_from_the_pool():
    events = do(in_camp(wounds=50, injuries=("arm-wound",)), "train 1")
    assert of_type(events, SkillTested)[0].pool.dice == 7 - 2 - 1


def test_the_odds_shown_are_exact():
    """Without cancelling, each die is on its own: 8 or 9 is one success, and 10 one more throw."""
    die = Die([0])
    for _ in range(8):
        die = Die([0] * 7 + [1, 1, die + 1])
    camp = in_camp("arena")
    passing, strain = camp.describe(camp.read("train 3")).odds
    assert passing.chance == pytest.approx(float((7 @ die >= 3).probability(True)))
    assert strain.chance == pytest.approx(0.7**7)


def test_each_drill_pushed_is_one_harder_and_ones_leave_the_pool():
    camp = in_camp("arena")
    do(camp, "train 2", training=[8, 8, 1, 1, 5, 5, 5])
    (second,) = of_type(do(camp, "drill 1", training=roll(2, dice=5)), SkillTested)
    assert (second.dc, camp.hero.fitness, camp.state) == (2, 0, "drill")
    do(camp, "bank")
    assert (camp.hero.fitness, camp.days, camp.state) == (3, 2, "camp")


def test_a_failed_push_loses_the_pot():
    camp = in_camp("arena")
    do(camp, "train 3", training=roll(3))
    do(camp, "drill 1", training=roll(1))
    assert (camp.hero.fitness, camp.barred, camp.state) == (0, 0, "camp")


def test_the_fifth_drill_banks_itself():
    camp = in_camp("arena")
    do(camp, "train 1", training=roll(1))
    for dc in range(2, 6):
        do(camp, "drill 1", training=roll(dc))
    assert (camp.hero.fitness, camp.state) == (5, "camp")


def test_a_fitness_point_is_five_xp_or_one_soul_point():
    camp = in_camp(fitness=4)
    do(camp, "convert xp")
    do(camp, "convert soul")
    assert (camp.hero.fitness, camp.hero.xp, camp.hero.sheet.soul_points) == (2, 5, 3)
    do(camp, "convert all")
    assert (camp.hero.fitness, camp.hero.xp) == (0, 15)
    assert camp.refusal(camp.read("convert all"))
