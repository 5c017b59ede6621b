import pytest

from game.combat.model import events as e
from game.ui.debrief import reasons
from game.ui.turning_points import about_soul_points, decided, remedy
from tests.support.mat import Mat
from tests.support.saga import SAGA, ring


def hit(move, how, damage):
    return [e.Hit("Bo", "Aya", move, how, 1, 0, (), damage), e.Damaged("Aya", damage, 1, move, "Bo")]


ROUND = e.RoundBegan(3, ("Aya", "Bo"))
DOWN = e.Defeated("Aya", "knockout", "Bo")
COMBO, LANCE = hit("Combo", "action", 30), hit("Lance", "wound-up", 90)
BRACE, BLEED = e.Acted("Aya", "guard"), e.Damaged("Aya", 3, 0, "Lance", "Bo")


@pytest.mark.parametrize(
    ("events", "said"),
    [
        (
            [*COMBO, *LANCE, DOWN],
            "A wind-up decided it: Lance took 90 from you in round 3, with no guard up.",
        ),
        ([BRACE, *LANCE, DOWN], "through a brace"),
        ([BRACE, e.TurnBegan("Aya"), *LANCE, DOWN], "with no guard up"),
        ([*COMBO, *hit("Lance", "clash", 70), DOWN], "A clash decided it: Lance took 70"),
        ([*LANCE, *COMBO * 4, DOWN], "Combos decided it: 4 hits took 120 from you."),
        ([*COMBO, e.WindUpLost("Aya", "Bow Wave", "broken"), DOWN], "Bo broke Bow Wave."),
        ([*hit("Barrage", "action", 30) * 2, DOWN], "Barrages decided it"),
        ([*COMBO, *hit("Barrage", "action", 30), DOWN], "Quick attacks decided it"),
        ([*LANCE, BLEED, DOWN], "you fell to bleeding from Lance."),
        (
            [*LANCE, *COMBO, e.Damaged("Aya", 55, 0, "Demise", "Bo"), e.Defeated("Aya", "demise", "Bo")],
            "The Demise roll decided it: Combo crippled you, with 55 Life still left.",
        ),
    ],
)
def test_the_debrief_names_what_decided_it(events, said):
    assert said in " ".join(decided([ROUND, *events], "Bo", "Aya", you="Aya"))


@pytest.mark.parametrize(
    ("points", "events", "said"),
    [
        (0, [*LANCE, DOWN], "no Soul Point"),
        (1, [*LANCE, DOWN], "You kept"),
        (1, [*LANCE, BLEED, DOWN], "but not bleeding from Lance"),
        (1, [*LANCE, e.Defeated("Aya", "ring-out", "Bo")], "cannot undo a ring-out"),
    ],
)
def test_a_defeat_says_why_no_soul_point_prevented_it(points, events, said):
    assert said in about_soul_points(events, Mat({"soul_points": points}).bout["Aya"])


def test_a_player_whose_dodges_failed_is_not_told_to_look_for_an_answer():
    assert "good answer" in remedy([*LANCE, DOWN], "Aya")
    assert "all or nothing" in remedy([e.Acted("Aya", "sidestep"), *LANCE, DOWN], "Aya")


@pytest.mark.parametrize(("taken", "turned"), [(100, True), (10, False)])
def test_a_form_turns_a_fight_only_for_one_who_was_behind(taken, turned):
    hurt, form = e.Damaged("Bo", taken, 1, "Combo", "Aya"), e.Transformed("Bo", "full-power")
    said = decided([ROUND, *COMBO, hurt, form, *LANCE, DOWN], "Bo", "Aya", you="Aya")
    assert ("The form turned it: Bo dealt 90 of 120 damage after transforming." in said) == turned


@pytest.mark.parametrize("late", [0, 2])
def test_a_late_knockout_names_the_raised_stakes(late):
    mat = ring({}, {"life": 1})
    mat.bout.round = SAGA.dials.escalation_round + late
    mat.play("flurry Bo", attack=[9] * 12)
    said = " ".join(reasons(mat.bout, mat.events, "Bo"))
    assert (f"landed {late * SAGA.dials.escalation}% harder" in said) == bool(late)
