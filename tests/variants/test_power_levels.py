"""Power levels: the scale, the defences, the forms and the powers."""

import pytest
from attrs import evolve

from ai.players.veteran import Veteran
from game.combat.model.events import Deflected, GearBroke, Reverted
from game.combat.model.tallies import INSIGHT
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.variants.power_levels.reading import PowerRead
from game.variants.power_levels.sky import GaleRose
from tests.support import campaigns
from tests.support.mat import Mat, hits, technique

RULES = load_ruleset("book", ["power-levels"])
APART = {"at": (8, 3)}


def mat_of(me=None, them=None, *others):
    return Mat(me or {}, APART if them is None else them, *others, rules=RULES)


def knowing(*powers, them=None, **changes):
    return mat_of({"powers": powers, **changes}, them)


@pytest.mark.parametrize(
    ("points", "reading"),
    [(10, "100"), (20, "1,100"), (40, "21,100"), (60, "221,100"), (80, "2,221,100"), (90, "12,221,100")],
)
def test_the_scale(points, reading):
    # A henchman has ten Ki a dot; the Demonic state takes ten off the smallest meter.
    dots = max(2, points // 10)
    them = {"role": "henchman", "constitution": dots - 1, "manipulation": 1, "withered": dots * 10 - points}
    mat = knowing("power-reading", them=them).play("read-power Bo", sensing=[8, 5])
    assert mat.seen(PowerRead) == [PowerRead("Aya", "Bo", reading)]


@pytest.mark.parametrize(("successes", "insights"), [(0, [0, 0]), (1, [1, 0]), (2, [1, 1]), (4, [2, 2])])
def test_reading_goes_by_degree(successes, insights):
    mat = mat_of({"powers": ["power-reading"], "sense": 2}, {}, {}).play(
        "read-power Bo", sensing=hits(successes, 4)
    )
    assert [mat.aya.count(INSIGHT.of(index)) for index in (1, 2)] == insights


def test_a_scouter_explodes_on_a_botch():
    assert mat_of({"gear": ["scouter"]}).play("scan Bo", scanning=[8, 5]).seen(PowerRead)
    mat = mat_of({"gear": ["scouter"]}).play("scan Bo", scanning=[1, 5])
    assert (mat.seen(GearBroke), mat.aya.life, mat.aya.pack) == ([GearBroke("Aya", "scouter")], 158, ())


def test_hidden_power_reads_low_until_ki_is_spent():
    mat = knowing("power-reading", them={**APART, "gear": ["scouter"]}).play(
        "hide-power", concealing=hits(1, 5)
    )
    assert mat.play("end", "scan Aya", scanning=[8, 5]).seen(PowerRead)[0].reading == "600"
    assert not mat.play("end", "blast Bo", attack=hits(0, 6)).aya.has("suppressed")


def test_thirty_points_raise_a_900_kph_gale_of_four_steps():
    mat = mat_of({"ki": 30, "accumulation": 1}, {"at": (6, 3)}, {"at": (7, 3)}).play("power-up")
    assert mat.seen(GaleRose) == [GaleRose("Aya", 900, 4, 2)]
    assert (mat.bo.stats["energy_attack"], mat["Cy"].stats["energy_attack"]) == (4, 6)
    assert mat.play("end", "end").bo.stats["energy_attack"] == 6


def test_a_slam_adds_impact_and_energy_shoots_a_flier_down():
    assert mat_of().figures("slam Bo") == (4 - 1 - 2, 3 + 2, 3)
    flier = {**APART, "flight": 1, "airborne": True}
    hit = {"attack": hits(1, 4), "damage": hits(1, 3)}
    assert mat_of({}, flier).play("blast Bo", fly_back=hits(1, 3), **hit).bo.airborne
    assert mat_of({}, flier).play("blast Bo", fly_back=hits(0, 3), **hit).bo.life == 160 - 5 - 4


def test_deflecting_with_four_points_against_twelve_is_two_steps():
    mat = mat_of({"ki": 12}, {**APART, "ki": 4}).play("blast Bo", "parry")
    assert ("2-step penalty", -1) in mat.rolls("deflect")[0].parts


@pytest.mark.parametrize(
    ("theirs", "mine", "lives"), [(1, 1, (160, 160)), (1, 2, (155, 160)), (2, 1, (160, 155))]
)
def test_a_parry_compares_degrees(theirs, mine, lives):
    damage = {"damage": hits(1, 2 if mine > theirs else 4)} if mine != theirs else {}
    mat = mat_of().play("blast Bo", "parry", attack=hits(theirs, 6), deflect=hits(mine, 4), **damage)
    assert (mat.aya.life, mat.bo.life, bool(mat.seen(Deflected))) == (*lives, mine >= theirs)


@pytest.mark.parametrize(("theirs", "lives"), [(3, (160, 155)), (1, (155, 160))])
def test_counter_blasts_cancel_and_the_surplus_goes_on(theirs, lives):
    dice = {"counter-blast": hits(1, 5) + hits(2, 3), "attack": hits(1, 6), "damage": hits(theirs, 3)}
    mat = mat_of().play("blast Bo", "return-fire", **dice)
    assert (mat.aya.life, mat.bo.life, mat.bo.ki) == (*lives, 56)


def test_a_reaction_borrows_from_the_next_turn():
    assert mat_of().play("blast Bo", "dodge", "end", attack=[5]).bo.actions_left == 3


@pytest.mark.parametrize(("feature", "barred"), [("fast-beam", "return-fire"), ("scatter", "parry")])
def test_special_features_shut_out_a_defence(feature, barred):
    mat = mat_of()
    assert mat_of({}, {}).refusal(f"strike Bo with {feature}")
    mat.bout.apply(mat.bout.read(f"blast Bo with {feature}"))
    assert mat.refusal(barred)


def test_only_the_best_layer_soaks_and_each_other_takes_a_point():
    them = {**APART, "powers": ["body-armor"], "gear": ["a-type-defense-armor"]}
    mat = mat_of({}, them).play("blast Bo", attack=hits(1, 4), damage=hits(2, 3), soak=hits(0, 3))
    assert (mat.bo.life, mat.bo.max_ki) == (160 - 9, 57)


SAIYAN = {"race": "saiyan", "tail": False, "forms": ["super-saiyan", "super-saiyan-2"]}


@pytest.mark.parametrize(("spent", "left"), [(20, 40), (74, 0)])
def test_sixty_points_become_ninety_and_ones_own_are_spent_first(spent, left):
    mat = mat_of(SAIYAN).play("transform super-saiyan")
    assert (mat.aya.ki, mat.aya.max_ki) == (90, 90)
    mat.aya.ki -= spent
    assert mat.next_round().aya.active.forms
    assert (mat.next_round().aya.ki, mat.aya.max_ki, mat.seen(Reverted)[0].why) == (left, 60, "time")


def test_the_check_times_the_form_and_a_tail_forbids_it():
    assert mat_of({**SAIYAN, "tail": True}).refusal("transform super-saiyan")
    assert not mat_of(SAIYAN).play("transform super-saiyan", transform=[1, 5, 5, 5]).aya.active.forms
    mat = mat_of(SAIYAN).play("transform super-saiyan-2", transform=hits(4, 6))
    for _ in range(6):
        mat.next_round()
    assert mat.aya.ki == 120
    assert mat_of({**SAIYAN, "forms": ["super-saiyan-3"]}).aya.max_ki == 120


def test_a_power_ball_brings_the_moon_and_wounds_bring_growth():
    assert not knowing("power-ball", race="saiyan").play("power-ball").refusal("transform ozaru")
    mat = mat_of({"power": 3}, {**APART, "race": "saiyan"}).play(
        "blast Bo", attack=hits(1, 4), damage=hits(4, 4)
    )
    assert mat.bo.max_ki == 61


def test_kaioken_grows_while_renewed_and_then_takes_its_price():
    mat = knowing("kaioken").play("kaioken").next_round().play("kaioken")
    assert mat.figures("blast Bo") == (4 + 2, 2 + 2, 5)
    mat.next_round().play("end", enduring=[1] + [5] * 14)
    assert (mat.aya.life, mat.aya.stats["energy_attack"]) == (160 - 2 * 8, 6)


@pytest.mark.parametrize(("grade", "life"), [(1, 138), (2, 142), (3, 146)])
def test_regeneration_is_graded_and_tried_once(grade, life):
    mat = knowing("regeneration", life=130, conditions=("arm-wound",)).play(
        f"regrow {grade}", enduring=hits(1, 15)
    )
    assert (mat.aya.life, mat.aya.ki, mat.aya.has("arm-wound")) == (life, 60 - grade, grade < 3)
    assert mat.refusal("regrow 1")


def test_a_sheath_scorches_and_a_field_adds_to_it():
    mat = knowing("energy-sheath", "energy-field", them={}).play("energy-sheath", "energy-field", "end")
    assert mat.play("strike Aya", attack=[8, 5], damage=hits(1, 4), soak=hits(0, 5)).bo.life == 158


def test_teleporting_surprises_and_blinking_escapes():
    assert knowing("teleportation").play("teleport Bo", notice=[5]).figures("strike Bo")[0] == 4
    mat = mat_of({}, {**APART, "powers": ["teleportation"]}).play("blast Bo", "blink", teleporting=hits(2, 7))
    assert not mat.rolls("attack")


def test_telekinesis_throws():
    assert knowing("psychokinesis").play("hurl Bo", lifting=hits(3, 7), footing=hits(1, 4)).bo.square == (
        10,
        3,
    )


def test_a_mutant_swells_and_steps_outside_time():
    assert mat_of({"race": "mutant"}).play("transform second-form").aya.ki == 90
    mat = mat_of({"race": "mutant"}, {}).play("freeze-time")
    assert (mat.aya.actions_left, bool(mat.refusal("strike Bo")), mat.bo.counters_left) == (5, True, 0)
    mat.play("retreat", "surge")
    assert (mat.aya.actions_left, mat.refusal("blast Bo"), mat.bo.counters_left) == (3, None, 1)


def test_a_spent_loan_comes_off_the_next_one():
    saiyan = {"race": "saiyan", "tail": False, "forms": ["super-saiyan", "super-saiyan-2"], "ki": 4}
    mat = mat_of(saiyan).play("transform super-saiyan", "blast Bo", "blast Bo", "blast Bo").next_round()
    # 4 of her own and 60 lent, however she came by them, less three blasts.
    assert mat.play("transform super-saiyan-2").aya.ki == 4 + 60 - 12


@pytest.mark.parametrize(("tail", "ki"), [(False, 120), (True, 60)])
def test_the_third_stage_needs_no_tail_and_takes_the_place_of_the_others(tail, ki):
    forms = ["super-saiyan", "super-saiyan-2", "super-saiyan-3"]
    mat = mat_of({"race": "saiyan", "tail": tail, "forms": forms})
    assert mat.aya.max_ki == ki and mat.refusal("transform super-saiyan-2")


def test_a_blast_that_is_wholly_cancelled_has_no_effect_on_anyone():
    bomb = technique("explosion", bleeding=1, save_dc=1)
    dice = {"counter-blast": hits(1, 5) + hits(3, 3), "attack": hits(3, 6), "damage": hits(1, 7)}
    mat = mat_of({"techniques": [bomb]}, {**APART, "team": "red"}, {"at": (9, 3), "team": "red"})
    mat.play("use Trick Bo", "return-fire", **dice)
    assert (mat.bo.life, mat.bo.bleeds, mat["Cy"].life) == (160, (), 160)


def test_frozen_time_keeps_the_turn_under_phases():
    mat = Mat({"race": "mutant"}, APART, rules=load_ruleset("book", ["power-levels", "phases"]))
    assert mat.play("freeze-time").bout.decision.who == "Aya"
    assert mat.play("breathe").bout.decision.who == "Bo"


def test_nobody_blasts_in_hand_to_hand_combat():
    close = technique("beam", "Palm", short_range=-1)
    mat = mat_of({"techniques": [close]}, {}, APART)
    assert all("hand-to-hand" in mat.refusal(f"blast {name}") for name in ("Bo", "Cy"))
    assert mat.refusal("use Palm Bo") is None
    assert mat_of().refusal("blast Bo") is None


def test_nobody_returns_fire_in_hand_to_hand_combat():
    mat = mat_of({}, APART, {"at": (9, 3)}).begin("blast Bo")
    assert "hand-to-hand" in mat.refusal("return-fire")


@pytest.mark.parametrize(("points", "ki"), [(4, 0), (5, 1), (14, 2)])
def test_five_achievement_points_are_a_point_of_ki(points, ki):
    assert mat_of({"achievement": points}).aya.max_ki == mat_of().aya.max_ki + ki
    assert Mat({"achievement": points}, {}).aya.max_ki == Mat({}, {}).aya.max_ki


def test_a_saiyans_wounds_count_on_from_the_points_it_has():
    mat = mat_of({}, {**APART, "race": "saiyan", "achievement": 4})
    mat.play("blast Bo", attack=hits(1, 4), damage=hits(1, 3))
    assert (mat.bo.max_life - mat.bo.life, mat.bo.max_ki) == (5, 61)


@pytest.mark.parametrize(("race", "for_fighting"), [("arcosian", 0), ("saiyan", 1)])
def test_a_campaigns_xp_is_achievement_and_a_saiyan_learns_from_any_bout(race, for_fighting):
    campaign = campaigns.begin(RULES, evolve(campaigns.ATHLETE, race=race))
    campaigns.fight(campaign)
    assert campaign.hero.sheet.achievement == campaign.hero.xp + for_fighting > for_fighting


def test_the_book_counts_no_achievement():
    assert campaigns.in_camp().hero.sheet.achievement == 0


def test_a_sniper_backs_off_to_fire():
    sniper = {"power": 6, "accuracy": 5, "strength": 1, "dexterity": 1}
    assert str(Veteran().choose(mat_of(sniper, {"strength": 1}).bout.view(SeededDice(1)))) == "retreat"


def test_time_runs_on_for_the_others_when_whoever_froze_it_falls():
    mat = mat_of({"race": "mutant"}, {}, APART).play("freeze-time", "surrender")
    assert (mat.bo.counters_left, mat["Cy"].counters_left) == (1, 1)


@pytest.mark.parametrize("choice", ["breathe", "end"])
def test_a_scenario_may_start_someone_outside_time(choice):
    assert not mat_of({"conditions": ["outside-time"]}).play(choice).aya.has("outside-time")
