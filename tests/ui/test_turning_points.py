import pytest

from game.combat.model import events as e
from game.ui.turning_points import about_soul_points, decided, remedy
from tests.support.mat import Mat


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
        ([*COMBO, e.Transformed("Bo", "full-power"), *LANCE, DOWN], "Bo dealt 90 of 120 damage after"),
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
