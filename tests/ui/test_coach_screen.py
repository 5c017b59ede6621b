import json
import re
from pathlib import Path

import pytest

from game.play.coach.record import Turn
from game.play.coach.review import Review
from game.storage.saves.replays import read_replay, write_replay
from game.ui.coach_text import chart, luck_and_play
from game.ui.screens.coach import CoachScreen
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.result import ResultScreen
from game.ui.text import cells, unstyled
from tests.support.ringside import session_of
from tests.support.sessions import kiclash
from tests.support.sitting import Sitting
from tests.support.terminal import Terminal

CORRECTED_SINCE = Path(__file__).parents[2] / "saves" / "replay-1-corrected-since.json"


@pytest.fixture(scope="module")
def session():
    played = session_of({"life": 40}, {"life": 40}, rules="saga", humans=0, foe="rookie", round_limit=4)
    played.run()
    return played


def made_up(*chances, luck=0.0):
    return Review("Aya", [Turn(n, 1 + n // 2, each) for n, each in enumerate(chances)], luck, [], True)


def test_a_bar_is_as_high_as_its_chance():
    rows = [unstyled(row)[6:] for row in chart(made_up(1, 0.5, 0.125, 0), 10, rows=4)]
    assert rows == ["█   ", "█   ", "██··", "██▄·", "1 2"]


@pytest.mark.parametrize("turns", [1, 2, 37, 71, 900])
def test_the_chart_fits_and_ends_on_the_result(turns):
    rows = chart(made_up(*[0.2] * (turns - 1), 1), 76)
    assert max(map(cells, rows)) <= 76
    assert unstyled(rows[0]).endswith("█")


def test_luck_and_play_add_up_as_they_are_shown():
    told = unstyled(luck_and_play(made_up(0.504, 0.9, 1, luck=0.244))[0])
    assert re.findall(r"[-+]?\d+", told) == ["50", "100", "+24", "+26"]


@pytest.mark.parametrize(("is_duel", "whose"), [(True, "both sides' dice"), (False, "everyone's dice")])
def test_luck_says_whose_dice_it_weighs_and_fits_the_window(is_duel, whose):
    told = luck_and_play(made_up(0.5, 1, luck=-0.3)._replace(is_duel=is_duel))
    assert whose in unstyled(told[0]) and max(map(cells, told)) <= 76


def test_from_a_result_it_fits_the_window_and_leads_into_the_replay(session):
    with Terminal(lambda app: ResultScreen(app, session, session.bout, [])) as terminal:
        terminal.press("c")
        coach = terminal.stack.top
        wanted = ("100% ┤", "round 1", "sides' dice", "Master would", "The chance went from", "Coach Bo")
        assert [words for words in wanted if words not in terminal.text] == []
        terminal.press("1")
        assert terminal.stack.top.playback.position == coach.review.moments[0].step
        terminal.press("escape", "o")
        assert "Bo's chance to win" in terminal.text


def test_the_plain_mode_says_it_in_words(session):
    sitting = Sitting(["coach"], first=lambda app: ReplayScreen(app, session.replay()))
    assert sitting.at(CoachScreen)
    assert re.search(r"Round 1: \d+%, \d+%", sitting.said) and "#" not in sitting.said


def test_the_command_gives_the_same_review_every_time(session, tmp_path):
    write_replay(file := tmp_path / "bout.json", session.replay())
    first, again = (json.loads(kiclash("replay", file, "--coach", "--json").stdout) for _ in range(2))
    coach = first["coach"]
    assert first == again and coach["turns"][-1]["chance"] == ("Aya" in first["winners"])
    for each in coach["choices"]:
        assert session.replay().steps[each["step"]].choice == each["choice"]
    assert kiclash("replay", file, "--coach", "--fighter", "bo").stdout.startswith("Bo's chance to win")
    assert "unknown fighter" in kiclash("replay", file, "--coach", "--fighter", "Zed").stderr


def test_a_replay_of_rules_since_corrected_is_explained():
    refused = kiclash("replay", CORRECTED_SINCE, "--coach")
    assert refused.exit_code == 2 and "earlier rules" in refused.stderr
    sitting = Sitting(["coach"], first=lambda app: ReplayScreen(app, read_replay(CORRECTED_SINCE)))
    assert "can still be watched" in sitting.said
