"""Technique types and options in play (p.52-59)."""

import pytest

from game.combat.model.events import Attacked
from game.combat.model.setup import Ground
from game.fighters.techniques import ADVANTAGES, DISADVANTAGES, KINDS
from tests.support.mat import BOOK, Coverage, Mat, hits, technique

APART = {"at": (8, 3)}
USE = "use Trick Bo"
covers = Coverage()


def knowing(kind, *others, me=None, **options):
    return Mat({"techniques": [technique(kind, **options)], **(me or {})}, *(others or [APART]))


@covers("physical", "sphere", "blast", "explosion", "beam")
@covers("accurate", "damaging", "inaccurate", "low-penetration", "penetration")
@pytest.mark.parametrize(
    ("kind", "options", "ki", "figures", "penetration"),
    [
        ("physical", {}, 5, (2, 3, 5), 0),
        ("sphere", {}, 7, (4, 2, 7), 0),
        ("blast", {}, 8, (4, 2, 5), 0),
        ("explosion", {}, 10, (4, 2, 5), 0),
        ("beam", {}, 9, (4, 2, 5), 1),
        ("beam", {"accurate": 2, "damaging": 1, "penetration": 3}, 15, (6, 2, 7), 4),
        ("physical", {"accurate": 3, "damaging": 8}, 16, (6, 3, 14), 0),
        ("sphere", {"inaccurate": -2, "low_penetration": -3}, 7, (2, 2, 3), 0),
    ],
)
def test_a_techniques_cost_and_figures(kind, options, ki, figures, penetration):
    mat = knowing(kind, {}, **options)
    assert (mat.figures(USE), mat.aim(USE).penetration) == (figures, penetration)
    assert mat.play(USE).aya.ki == 60 - ki


def test_a_sphere_turns_combat_advantage_into_power_shot_unless_inaccurate():
    exposed = {"conditions": ("demoralized",)}
    assert knowing("sphere", exposed).figures(USE) == (6, 4, 7)
    assert knowing("sphere", exposed, inaccurate=-1).figures(USE) == (3, 2, 7)


def test_a_cone_turns_power_shot_into_combat_advantage():
    mat = knowing("blast", me={"merits": ["tactician"]})
    mat.bo.hits_taken = 2
    assert mat.figures(USE)[0] == 8


@pytest.mark.parametrize(
    ("kind", "at", "damage"),
    [
        ("blast", (7, 1), 10),
        ("blast", (4, 0), 0),
        ("blast", (9, 3), 0),
        ("explosion", (0, 0), 10),
        ("beam", (9, 4), 5),
        ("beam", (10, 3), 0),
        ("sphere", (9, 3), 0),
    ],
)
def test_an_area_catches_bystanders_whose_defense_is_beaten(kind, at, damage):
    def lost(successes):
        mat = knowing(kind, {**APART, "team": "blue"}, {"at": at, "team": "blue"})
        damage_dice = 2 + successes + 2 * (successes > 2)
        return 160 - mat.play(USE, attack=hits(successes, 4), damage=hits(2, damage_dice))["Cy"].life

    assert (lost(3), lost(2)) == (damage, 0)


@pytest.mark.parametrize(("yards", "caught"), [(30, True), (33, False)])
def test_an_explosion_reaches_five_yards_for_each_attack_die_before_defense(yards, caught):
    sides = {"at": (5, 3), "team": "blue"}, {"at": (5 + yards // 3, 3), "team": "blue"}
    mat = Mat({"techniques": [technique("explosion")]}, *sides, ground=Ground(width=20))
    # Six dice, four after Defense.
    assert (mat.play(USE, attack=hits(3, 4), damage=hits(2, 7))["Cy"].life < 160) == caught


def test_penetration_from_every_source_stops_at_five():
    mat = knowing("beam", penetration=3).play("stance all-out")
    # One for the Beam, three bought, one for the stance, and then one for Blow Through.
    assert [mat.aim(USE + extra).penetration for extra in ("", " with blow-through")] == [5, 5]


@covers("bleeding")
def test_bleeding_ticks_five_times_and_is_not_renewed():
    mat = knowing("sphere", bleeding=3).play(USE, attack=hits(1, 4))
    mat.next_round().play(USE, attack=hits(1, 4))
    for _ in range(6):
        mat.next_round()
    assert mat.bo.life == 160 - 5 * 7


def test_a_save_at_the_bought_dc_stops_the_bleeding():
    mat = knowing("sphere", bleeding=1, save_dc=2).play(USE, "end", attack=hits(1, 4))
    assert mat.play("save", save=hits(1, 5)).bo.bleeds
    assert not mat.play("save", save=hits(2, 5)).bo.bleeds


@covers("homing")
def test_homing_retries_once_with_half_the_dice_and_no_criticals():
    mat = knowing("sphere", homing=1).play(USE, attack=[*hits(0, 4), 10, 5], damage=hits(1, 3))
    assert mat.bo.life == 153


@covers("stat-boosting")
def test_stat_boosting_lasts_for_the_attack_or_hurts():
    def boosted(**dice):
        return knowing("sphere", stat_boosting=1, boosts=("precision",)).play(f"{USE} with boost-2", **dice)

    assert boosted(fortitude=hits(3, 5), attack=hits(0, 4 + 2)).aya.stats["precision"] == 3
    assert boosted(fortitude=hits(2, 5), attack=hits(0, 4)).aya.life == 160 - 3 * 8
    assert knowing("sphere", stat_boosting=1, boosts=("precision",)).refusal(f"{USE} with boost-3")


@covers("backblast")
def test_backblast_hurts_for_each_damage_success_before_soak():
    mat = knowing("sphere", {**APART, "barrier": 1}, backblast=-2)
    assert mat.play(USE, attack=hits(1, 4), damage=hits(3, 3), soak=[8]).aya.life == 160 - 9


@covers("limited-shot")
@pytest.mark.parametrize(("rank", "uses"), [(1, 3), (3, 1)])
def test_limited_shot_runs_out(rank, uses):
    mat = knowing("physical", {}, limited_shot=-rank).play(*[USE] * uses)
    assert mat.refusal(USE) == "no uses left"


@covers("self-destruct")
def test_self_destruct_loses_even_a_mutual_knockout():
    assert knowing("sphere", self_destruct=-1).play(USE).bout.outcome.winners == ("Bo",)
    mat = knowing("sphere", {**APART, "life": 1}, self_destruct=-1).play(
        USE, attack=hits(1, 4), damage=hits(1, 3)
    )
    assert (mat.bo.life, mat.bout.outcome.winners) == (0, ("Bo",))


@covers("short-range")
def test_short_range_needs_melee_and_sharpens_the_counter():
    assert knowing("sphere", short_range=-1).refusal(USE)
    assert knowing("sphere", {}, short_range=-1).play(USE, "counter", attack=hits(0, 3 + 4)).seen(Attacked)


@covers("stat-drain")
def test_stat_drain_lasts_until_a_check_next_turn_and_leaves_maxima_alone():
    mat = knowing("sphere", stat_drain=-1, drains=("stamina",)).play(USE)
    assert (mat.aya.stats["stamina"], mat.aya.max_life, mat.aya.devastated) == (7, 160, 40)
    mat.next_round(fortitude=hits(3, 5))
    assert (mat.aya.stats["stamina"], mat.aya.life) == (10, 152)


@covers("vitality-drain")
@pytest.mark.parametrize(
    ("rank", "meter", "ki", "life"), [(1, "ki", 6, 0), (2, "ki", 9, 0), (1, "life", 0, 4), (2, "both", 6, 4)]
)
def test_vitality_drain_is_outside_influx(rank, meter, ki, life):
    aya = knowing("physical", {}, vitality_drain=-rank, drains_of=meter).play(USE).aya
    assert (aya.ki, aya.life, aya.influx_left) == (60 - 5 - ki, 160 - life, 15)


@covers("aura")
def test_an_aura_is_raised_sustained_and_dropped():
    mat = knowing("aura", accurate=1, bleeding=3).play("use Trick")
    assert (mat.aya.ki, mat.figures("blast Bo")[0]) == (60 - 6, 5)
    assert mat.next_round().aya.ki == 54 - 8
    assert mat.play("drop-aura").next_round().aya.ki == 46


def test_an_aura_ends_when_it_cannot_be_paid():
    assert knowing("aura", me={"ki": 6}, accurate=1).play("use Trick").next_round().aya.active.aura == ""


def test_an_aura_hurts_a_melee_attacker_who_fails_to_save():
    mat = knowing("aura", {}, damaging=2, bleeding=1).play("use Trick", "end")
    assert mat.play("strike Aya", attack=[8, 4], save=hits(1, 5)).bo.life == 160
    mat.play("strike Aya", attack=hits(1, 3), save=hits(0, 5))
    assert (mat.bo.life, mat.bo.bleeds[0].damage) == (157, 3)


def test_a_boosting_aura_is_tested_again_each_turn():
    mat = knowing("aura", stat_boosting=1, boosts=("reflex",)).play("use Trick", fortitude=hits(2, 5))
    assert mat.aya.stats["reflex"] == 3
    assert mat.next_round(fortitude=hits(1, 5)).aya.stats["reflex"] == 2


def test_every_type_and_option_is_shown_in_play():
    assert covers == {
        *BOOK[KINDS],
        *(key for key, each in BOOK[ADVANTAGES].items() if each.offered),
        *BOOK[DISADVANTAGES],
    }
