import re

import pytest

from game.play.resume import resume
from game.storage.saves.replays import list_replays, read_replay
from game.ui.screens.fight import FightScreen
from tests.support.sessions import kiclash
from tests.support.sitting import Sitting


def seats(*arguments):
    assert kiclash("duel", *arguments, "--seed", "kettle").exit_code == 0
    session = resume()
    return [(each.name, each.team, session.players[each.name]) for each in session.bout.fighters]


@pytest.mark.parametrize("how", ["--ai human", "--as aya --as TAMSIN"])
def test_two_people_share_the_keyboard(how):
    assert [player for _, _, player in seats("aya", "tamsin", *how.split())] == ["human", "human"]


def test_teams_and_who_plays_whom():
    assert seats("aya+aya", "old-moss", "--as", "Aya 2", "--ai", "rookie") == [
        ("Aya", "Aya", "rookie"),
        ("Aya 2", "Aya", "human"),
        ("Old Moss", "Old Moss", "rookie"),
    ]


def test_a_team_is_given_as_many_rivals():
    found = seats("aya+old-moss")
    assert [player for _, _, player in found] == ["human", "human", "veteran", "veteran"]
    assert len({team for _, team, _ in found}) == 2


def test_a_duel_of_two_people_is_nobodys_defeat_and_is_in_the_history():
    told = kiclash("duel", "aya", "old-moss", "--ai", "human", "--seed", 1, typed="surrender\ny\n").stdout
    assert re.search("(Aya|Old Moss); Your move", told)
    (winner,) = read_replay(list_replays()[0].path).outcome.winners
    assert f"{winner} wins by surrender" in told and "Result" in told and "★ Victory" not in told
    assert "Old Moss: surrender" in kiclash("history", "--json").stdout


def test_the_duel_screen_takes_partners():
    sitting = Sitting(["duel", "your partners", "add one", "old moss", "fight"])
    assert sitting.at(FightScreen) and sitting.last.session.humans == ["Aya", "Old Moss"]


def test_the_bracket_screen_seats_friends_and_exports_saves_and_reopens(tmp_path):
    page, file = tmp_path / "cup.html", tmp_path / "cup.json"
    setting_up = ["bracket", "entrants", "2", "others at this", "Bo", "format", "format", "make the draw"]
    sitting = Sitting([*setting_up, "export", str(page), "save", str(file)])
    assert "Standings so far" in sitting.text and "No champion yet" in page.read_text(encoding="utf-8")
    again = Sitting(["bracket", "open", str(file)]).last.bracket
    assert (again.humans, again.draw.format) == (["Aya", "Bo"], "round-robin")
