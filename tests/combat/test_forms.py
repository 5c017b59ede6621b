"""Transformations in play (p.61-69)."""

import pytest

from game.combat.model.events import Reverted
from game.fighters.tables import FORMS, IMPROVEMENTS
from game.rules.ruleset import load_ruleset
from tests.support.mat import BOOK, Coverage, Mat, hits

covers = Coverage()
SAIYAN = {"race": "saiyan", "forms": ["super-saiyan", "ascended-super-saiyan", "super-saiyan-2"]}
DEEP = {"constitution": 15, "manipulation": 15, "dexterity": 10, "wits": 2}
HOLDS = {"stress": hits(10, 30)}
STATS = (
    *("physical_attack", "physical_damage", "physical_value", "energy_value", "influx"),
    *("speed", "initiative", "refresh_ki", "energy_soak", "physical_penetration"),
)


def gains(after, before):
    return tuple(after[stat] - before[stat] for stat in STATS)


@covers("red-lantern", "still-water", "thunderhead")
@pytest.mark.parametrize(
    ("form", "dealt", "taken"),
    [("red-lantern", 145, 110), ("still-water", 100, 70), ("thunderhead", 100, 100)],
)
def test_a_mentors_form_changes_what_is_dealt_and_taken(form, dealt, taken):
    mat = Mat({"life": 100, "forms": [form]}, rules=load_ruleset("saga")).play(f"transform {form}")
    assert mat.aim("strike Bo").percent == dealt
    assert mat.play("end").aim("strike Aya").percent == taken * 116 // 100, "she is Injured"
    assert mat.aya.stats.ki_flow == (200 if form == "thunderhead" else 100)


@covers("full-power")
def test_full_power_is_everyones_under_saga_and_nobodys_in_the_book():
    assert "full-power" not in Mat().aya.loadout.forms
    mat = Mat({"life": 100}, rules=load_ruleset("saga"))
    dice, pool, value = mat.figures("strike Bo")
    assert mat.play("transform Full Power").figures("strike Bo") == (dice + 2, pool, value + 1)


@covers("super-saiyan", "ascended-super-saiyan", "super-saiyan-2", "ozaru", "great-namekian")
@covers("brute-form", "power-form", "true-form", "mythical-hero")
@pytest.mark.parametrize(
    ("sheet", "path", "ki", "sustain", "dc", "figures"),
    [
        (SAIYAN, ["super-saiyan"], 5, 6, 5, (3, 0, 2, 2, 5, 5, 5, 2, 1, 0)),
        (SAIYAN, ["ascended-super-saiyan"], 7, 10, 7, (0, 5, 3, 2, 4, -5, -5, -1, 1, 1)),
        (SAIYAN, ["super-saiyan-2"], 8, 8, 8, (5, 0, 3, 3, 10, 10, 10, 3, 2, 1)),
        (SAIYAN, ["super-saiyan", "super-saiyan-2"], 8, 8, 8, (5, 0, 3, 3, 10, 10, 10, 3, 2, 1)),
        (SAIYAN, ["ozaru"], 3, 5, 5, (0, 4, 2, 0, 4, -3, -3, -1, 1, 1)),
        ({"forms": ["great-namekian"]}, ["great-namekian"], 3, 5, 5, (0, 3, 3, 0, 3, -5, -5, -1, 1, 1)),
        ({"race": "arcosian"}, ["brute-form"], 3, 3, 8, (0, 3, 3, 1, 2, -2, -2, -1, 1, 1)),
        ({"race": "arcosian"}, ["brute-form", "power-form"], 5, 5, 9, (0, 3, 2, 2, 4, 3, 3, 2, 1, 0)),
        (
            {"race": "arcosian"},
            ["brute-form", "power-form", "true-form"],
            *(6, 6, 10, (3, 0, 2, 2, 4, 4, 4, 2, 1, 0)),
        ),
        ({"forms": ["hidden-power"]}, ["mythical-hero"], 3, 4, None, (2, 1, 0, 0, 0, 0, 0, 0, 0, 0)),
        ({"forms": ["hidden-power", "unlocked-potential"]}, ["mythical-hero"], 3, 4, None, (4, 3, *[0] * 8)),
    ],
)
def test_a_forms_price_upkeep_and_bonuses(sheet, path, ki, sustain, dc, figures):
    mat = Mat({**sheet, **DEEP}, moon=True)
    before = mat.aya.stats
    for stage in path[:-1]:
        mat.play(f"transform {stage}").next_round(**HOLDS)
    held = mat.aya.ki
    mat.play(f"transform {path[-1]}")
    assert (held - mat.aya.ki, mat.aya.actions_left) == (ki + 4, 0)
    assert gains(mat.aya.stats, before) == figures
    mat.next_round(**(HOLDS if dc and path != ["ozaru"] else {}))
    assert held - mat.aya.ki == ki + 4 + sustain
    assert [roll.dc for roll in mat.rolls("stress") + mat.rolls("enrage")] == ([dc] if dc else [])


@covers("hidden-power", "unlocked-potential", "super-namekian")
@pytest.mark.parametrize(
    ("sheet", "figures"),
    [
        ({"forms": ["hidden-power"]}, (0, 0, 2, 0, 4, 2, 3, 0, 0, 0)),
        (
            {"forms": ["hidden-power"], "focus": "energy", "awakened": {"hidden-power": 2}},
            (0, 0, 0, 2, 12, 2, 3, 0, 0, 0),
        ),
        ({"forms": ["hidden-power", "unlocked-potential"]}, (0, 0, 3, 1, 6, 4, 5, 0, 0, 0)),
        ({"forms": ["super-namekian"]}, (2, 0, 2, 2, 3, 3, 3, 1, 0, 0)),
    ],
)
def test_a_lasting_form_is_always_on(sheet, figures):
    assert gains(Mat(sheet).aya.stats, Mat().aya.stats) == figures


def super_saiyan(**changes):
    return Mat({**SAIYAN, **changes}).play("transform super-saiyan")


def test_failing_stress_costs_the_forms_ki_again_and_two_fatigue():
    mat = super_saiyan().next_round(stress=hits(4, 10))
    assert (mat.aya.active.forms, mat.aya.ki, mat.aya.fatigue) == ((), 60 - 9 - 6 - 9, 1 + 2)


def test_sustain_is_outside_influx_and_reverting_is_free_but_once_a_round():
    mat = super_saiyan()
    assert mat.refusal("revert super-saiyan")
    mat.next_round(stress=hits(5, 10))
    assert mat.aya.influx_left == 25
    assert (mat.play("revert").aya.ki, mat.aya.actions_left) == (45, 4)
    assert mat.refusal("transform super-saiyan")


def test_a_form_cannot_be_entered_or_held_when_spent():
    assert Mat({**SAIYAN, "life": 10}).refusal("transform super-saiyan")
    assert Mat({**SAIYAN, "ki": 15}).refusal("transform super-saiyan")
    assert super_saiyan(ki=24).seen(Reverted) == [Reverted("Aya", "super-saiyan", "spent")]


def test_an_arcosian_climbs_in_order_and_only_falls_when_the_ki_runs_out():
    mat = Mat({"race": "arcosian", "life": 5, "ki": 9})
    assert "Brute Form" in mat.refusal("transform power-form")
    assert mat.play("transform brute-form").aya.active.forms == ("brute-form",)
    assert mat.next_round().seen(Reverted)[0].why == "sustain"


def test_mythical_hero_stacks_on_another_form():
    mat = Mat({**DEEP, "race": "saiyan", "forms": ["super-saiyan", "hidden-power"]})
    mat.play("transform mythical-hero").next_round().play("transform super-saiyan")
    assert mat.aya.stats["energy_attack"] == 6 + 2 + 3


def test_the_ozaru_needs_a_moon_and_a_tail_and_may_run_wild_at_an_ally():
    assert Mat(SAIYAN).refusal("transform ozaru") == "needs a full moon"
    assert "transform ozaru" not in map(str, Mat({**SAIYAN, "tail": False}, moon=True).bout.options())
    mat = Mat({**SAIYAN, "team": "red"}, {"team": "red"}, {}, moon=True).play("transform ozaru").next_round()
    assert {str(choice) for choice in mat.bout.options()} >= {"strike Bo", "blast Bo"}
    assert mat.refusal("blast Cy") and mat.refusal("end")


def test_fatigue_starts_at_ten_while_transformed():
    mat = Mat({"forms": ["great-namekian"], "fatigue": 10})
    assert (mat.aya.fatigue_penalty, mat.play("transform great-namekian").aya.fatigue_penalty) == (3, 1)


def improved(improvement, rank, **changes):
    return super_saiyan(improvements={"super-saiyan": {improvement: rank}}, **changes)


@covers("transform-reduction", "sustain-de-cost", "stress-relaxation")
@covers("brutal-improvement", "speedy-transformation", "fatigue-block")
def test_each_improvement():
    assert improved("transform-reduction", 2).aya.ki == 60 - 7
    assert improved("sustain-de-cost", 9).next_round(stress=hits(5, 10)).aya.ki == 60 - 9 - 1
    assert improved("stress-relaxation", 2).next_round(stress=hits(3, 10)).aya.active.forms
    assert improved("brutal-improvement", 2).aya.stats["physical_penetration"] == 2
    assert improved("speedy-transformation", 4).aya.actions_left == 1
    assert improved("speedy-transformation", 1).aya.actions_left == 0
    assert improved("fatigue-block", 1).next_round().aya.fatigue == 1


def test_every_form_is_shown_in_play():
    assert covers == {*BOOK[FORMS], *BOOK[IMPROVEMENTS]}
