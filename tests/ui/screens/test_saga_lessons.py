"""Each lesson is played as its coach says, so that a change of numbers which spoils one is noticed."""

import pytest

from game.combat.model import events as e
from game.ui.screens.fight import FightScreen
from tests.support.sitting import Sitting

SEEDS = range(1, 6)


def play(lesson, seed, answers, otherwise="hold"):
    """Each answer is typed once the coach has said its cue."""
    fights = []

    def script(sitting):
        yield from ["tutorial", lesson, "begin"]
        fights.append(sitting.last)
        for cue, typed in answers:
            while sitting.last.bout.decision.kind not in ("turn", "beat"):
                yield "n"
            assert cue in sitting.said
            yield typed
        while sitting.at(FightScreen):
            yield otherwise if sitting.last.bout.decision.kind in ("turn", "beat") else "n"

    Sitting(script, seed=seed)
    return fights[0].session.replay().events, fights[0].bout


def test_the_first_lesson_is_a_combo_a_brace_and_a_break():
    answers = [
        ("Pick Combo", "combo"),
        ("Good: brace", "brace"),
        ("Combo.", "combo"),
        ("Break it.", "break it"),
    ]
    played = [play("saga-1", seed, answers) for seed in SEEDS]
    assert all(bout.outcome.winners == ("Aya",) for _, bout in played)
    assert sum(e.WindUpLost("Bo", "Boiler Burst", "broken") in events for events, _ in played) >= 4


@pytest.mark.parametrize("seed", SEEDS)
def test_the_second_is_a_wind_up_and_a_clash(seed):
    answers = [("Wind up Keelbreaker.", "wind up"), ("Brace:", "brace"), ("Meet it with", "meet it")]
    events, bout = play("saga-2", seed, [*answers, ("pour in Ki", "pour")])
    assert e.ClashBegan("Bo", "Harbour Light", "Aya", "Keelbreaker") in events
    assert bout.outcome.winners == ("Aya",)


def test_the_third_is_a_form_that_turns_the_fight():
    answers = [("Yours is open", "transform super saiyan"), ("finish it", "combo")]
    played = [play("saga-3", seed, answers, "combo") for seed in SEEDS]
    assert sum(bout.outcome.winners == ("Aya",) for _, bout in played) >= 4


@pytest.mark.parametrize("seed", range(8))
def test_fight_now_brings_a_combo_and_then_a_wind_up_before_any_threat(seed):
    def script(sitting):
        yield "fight now"
        for lesson, typed in (("Coach: A turn is one choice", "combo"), ("Coach: Wind up", "3")):
            assert lesson in sitting.said and "Your move" in sitting.said
            yield typed
        assert "Your move" in sitting.said

    events = Sitting(script, rules="saga", seed=seed).last.session.replay().events
    assert [each.who for each in events if isinstance(each, e.WoundUp)] == ["Aya"]


@pytest.mark.parametrize(
    ("lesson", "taught"),
    [("saga-1", e.WindUpLost), ("saga-2", e.ClashBeat), ("saga-3", e.Transformed)],
)
def test_enter_alone_does_what_the_lesson_teaches(lesson, taught):
    events, _ = play(lesson, 1, [], otherwise="")
    assert any(isinstance(each, taught) for each in events)
