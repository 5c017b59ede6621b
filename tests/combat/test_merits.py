"""Merits and Milestones in play (p.40-45, 48)."""

import pytest

from game.fighters.tables import MERITS
from tests.support.mat import BOOK, Coverage, Mat, hits

APART = {"at": (8, 3)}
covers = Coverage()


def having(*merits, them=None, dice=None, **changes):
    return Mat({"merits": merits, **changes}, them or {}, dice=dice)


@covers("vigor", "vitality", "cunning-evasion", "improved-initiative", "combat-reflexes")
def test_the_merits_that_only_raise_a_figure():
    assert having("vigor", "vigor").aya.ki == 10 * 10
    assert having("vitality").aya.life == 20 * 10
    assert having("cunning-evasion", "cunning-evasion").aya.devastated == 60
    assert having("combat-reflexes").aya.counters_left == 3
    assert Mat({}, {"merits": ["improved-initiative"]}, order=(), dice={"initiative": [6, 5]}).bout.order == (
        1,
        0,
    )


@covers("advantage-fighter")
def test_advantage_fighter_adds_to_combat_advantage_only():
    assert having("advantage-fighter").figures("strike Bo") == (2, 3, 3)
    assert having("advantage-fighter", them={"conditions": ("dazed",)}).figures("strike Bo") == (5, 4, 3)


@covers("ambidextrous", "two-weapon-fighting")
@pytest.mark.parametrize(
    ("merits", "figures"),
    [((), (2, 5, 7)), (("ambidextrous",), (3, 5, 7)), (("ambidextrous", "two-weapon-fighting"), (4, 5, 8))],
)
def test_two_weapons(merits, figures):
    assert having(*merits, finesse=4, gear=["basic-weapon", "artisan-weapon"]).figures("strike Bo") == figures


@covers("armor-proficiency")
def test_armor_proficiency_lifts_the_penalty_of_armor_but_not_of_weights():
    assert having("armor-proficiency", gear=["dd-battle-armor"]).aya.stats["speed"] == 4
    assert having("armor-proficiency", gear=["weighted-gi"]).aya.stats["speed"] == 3


@covers("combat-expertise")
def test_combat_expertise_trades_dice_until_the_next_turn():
    mat = having("combat-expertise").play("expertise 3")
    assert (mat.aim("strike Bo").undefended, mat.play("end").aya.defense) == (1, 5)
    assert mat.play("end").aya.defense == 2


@covers("cometary-collision", "rapid-blitz")
def test_the_blitz_merits():
    assert having("rapid-blitz", them=APART).play("stance all-out").figures("blitz Bo") == (2, 3 + 4, 3 + 3)
    guarded = Mat({}, {**APART, "merits": ["cometary-collision"]}).play("stance all-out")
    assert guarded.figures("blitz Bo") == (2, 5, 3)


@covers("danger-sense")
def test_danger_sense_blunts_a_surprise():
    mat = Mat({}, {"merits": ["danger-sense"]}, ambush="Aya", dice={"sneak": [8, 5]})
    assert mat.aim("strike Bo").undefended == 4 + 1


@covers("diehard")
@pytest.mark.parametrize(("ranks", "crippling", "least"), [(1, 8, 6), (1, 10, 7), (2, 10, 6)])
def test_diehard_lowers_the_demise_rate_to_six_at_best(ranks, crippling, least):
    def survives(face):
        mat = Mat({}, {"merits": ["diehard"] * ranks, "stamina": 2, "endurance": 2})
        dice = {"devastating": [1], "crippling": [crippling], "demise": [face]}
        return mat.play("strike Bo", attack=[8, 4], damage=hits(3, 4), **dice).bo.standing

    assert (survives(least), survives(least - 1)) == (True, False)


@covers("disengage")
def test_disengage_takes_two_dice_from_a_counter():
    mat = having("disengage", them={"finesse": 5}).play("retreat", "counter")
    assert mat.rolls("attack")[0].pool.dice == 7 - 2 - 2


@covers("flexible-flanker")
def test_flexible_flanker_follows_up_an_allys_attack():
    mat = Mat(
        {"team": "red", "at": (0, 0)}, {"team": "red", "at": (0, 7), "merits": ["flexible-flanker"]}, {}
    )
    assert mat.play("blast Cy", "end").figures("blast Cy")[0] == 5


@covers("fortitude", "moxie")
def test_fortitude_and_moxie_put_thresholds_off_by_ten():
    assert [having("fortitude", life=life).aya.life_level for life in (111, 110, 31, 30)] == [0, 1, 2, 3]
    assert having("fortitude").aya.devastated == 50
    assert [having("moxie", ki=ki).aya.ki_level for ki in (36, 35, 21, 20)] == [0, 1, 1, 2]
    assert having("moxie", constitution=1, ki=0).aya.ki_level == 2


@covers("iron-will", "steadfast-determination")
def test_sevens_count_with_iron_will_and_steadfast_determination():
    assert having("steadfast-determination", life=100, dice={"steadfast": [7, 7, 5, 5, 5]}).aya.steady
    mat = Mat({}, {"merits": ["iron-will"]})
    mat.bo.hits_taken = 2
    assert mat.play("strike Bo", struggle=[7]).rolls("attack")[0].pool.dice == 3


@covers("lucky")
def test_lucky_rethrows_the_worst_die_once_a_bout():
    mat = having("lucky").play("strike Bo", "lucky", attack=[8, 1, 9], damage=hits(1, 3 + 2))
    assert mat.bo.life == 157
    mat.bout.apply(mat.bout.read("strike Bo"))
    mat.bout.apply(mat.bout.read("decline"))
    assert mat.bout.decision.kind == "turn"


@covers("martial-prowess", "zeal")
@pytest.mark.parametrize(
    ("merits", "strike", "blast"),
    [(["martial-prowess"], 1, 6), (["zeal"], 4, 3), (["zeal", "martial-prowess"], 3, 5)],
)
def test_prowess_and_zeal_move_ki_costs(merits, strike, blast):
    assert [60 - having(*merits).play(choice).aya.ki for choice in ("strike Bo", "blast Bo")] == [
        strike,
        blast,
    ]


@covers("tactician")
@pytest.mark.parametrize(("struggle", "dice"), [(1, 3), (3, 2)])
def test_tactician_punishes_the_defenseless(struggle, dice):
    mat = having("tactician", them={"defy": 2})
    mat.bo.hits_taken = 2
    assert mat.figures("strike Bo") == (4, 5, 5)
    assert mat.play("strike Bo", struggle=hits(struggle, 3)).rolls("attack")[0].pool.dice == dice


def test_a_milestone_lowers_the_rate_of_every_pool_that_holds_its_stat_once():
    mat = Mat({"milestones": ["lower-rate:dexterity", "lower-rate:finesse", "lower-critical:strength"]})
    aim = mat.aim("strike Bo")
    assert (aim.attack.rate, aim.attack.critical, aim.damage.rate, aim.damage.critical) == (7, 10, 8, 9)
    assert mat.aim("blast Bo").attack.rate == 8


def test_every_merit_is_shown_in_play():
    assert covers == {
        key for key, merit in BOOK[MERITS].items() if not (merit.between_bouts or merit.storyteller)
    }
