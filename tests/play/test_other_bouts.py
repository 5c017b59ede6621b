"""The bouts that the player was not in can be watched as they went, whatever changes later."""

import os
import shutil
from pathlib import Path

import pytest

from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.play import other_bouts
from game.play.bracket_bouts import begin, showing_of
from game.play.bracket_entry import enter
from game.play.bracket_sessions import open_bout
from game.play.playback import recompute
from game.play.resume import resume
from game.play.session import Session
from game.rules.decisions import DECLINE, Choice
from game.storage.entrants import Signup
from game.storage.saves.games import delete_save
from game.ui.screens.saves import screen_for
from tests.support.campaigns import Quitter
from tests.support.sessions import BOOK, duel_session
from tests.support.sitting import Sitting

FIELD = [Signup(player="rookie")] * 3
OLD_BRACKET = Path(__file__).parents[2] / "saves" / "save-1-bracket.json"


@pytest.fixture
def another_ai(monkeypatch):
    """From the call on, every player surrenders unless it has that name."""

    def install(favoured=""):
        player = Quitter(lambda fighter: fighter.name == favoured)
        monkeypatch.setattr("game.play.seats.player_called", lambda key: player)

    return install


def bracket_session():
    return open_bout(begin(enter(FIELD, BOOK, 2, 50, people=["Me"]), BOOK), BOOK)


def lost_tournament(**options):
    terms = Terms(difficulty="easy", seed=3, entrants=8)
    session = Session.of_campaign(start_campaign(terms, roster_hero("aya", terms, BOOK), BOOK), **options)
    session.apply(Choice("fight"))
    while session.bout:
        choice = DECLINE if session.decision.optional else Choice("surrender")
        session.apply(choice if session.human_to_move else session.think())
    session.run()
    return session


def test_a_saved_brackets_bout_outlives_a_change_of_ai(another_ai):
    first = showing_of(bracket_session().bracket, 1, BOOK)
    another_ai()
    again = showing_of(resume().bracket, 1, BOOK)
    assert again.replay.events == first.replay.events and len(again.replay.steps) > 5
    assert (again.caveat, recompute(again.replay)[1]) == ("", "")


def test_so_do_a_campaigns_even_after_its_end(another_ai):
    session = lost_tournament()
    another_ai()
    fights = [fight for fight in session.campaign.history if not fight.watched]
    shown = [other_bouts.show(session.id, other_bouts.of_campaign(fight), BOOK) for fight in fights]
    assert session.over and len(fights) >= 6
    assert [(each.replay.outcome, each.caveat) for each in shown] == [(f.outcome, "") for f in fights]


def test_games_that_are_not_saved_record_no_other_bouts(home):
    lost_tournament(autosave=False)
    begin(enter(FIELD, BOOK, 2, 50), BOOK)
    assert not (home / "recordings").exists()


def test_a_damaged_recording_is_fought_again(home):
    bracket = bracket_session().bracket
    recorded = showing_of(bracket, 1, BOOK)
    (path,) = home.glob("recordings/*/*.json")
    path.write_text("{", encoding="utf-8")
    again = showing_of(bracket, 1, BOOK)
    assert (again.replay.events, again.caveat) == (recorded.replay.events, "")


def test_in_a_save_of_format_1_the_winner_stands_and_another_result_is_owned_up_to(another_ai):
    match = resume(OLD_BRACKET).bracket.draw.match(1)
    another_ai(match.loser)
    last = str(len(resume(OLD_BRACKET).bracket.draw.results))
    sitting = Sitting(["watch", last], lambda app: screen_for(app, resume(OLD_BRACKET)))
    assert f"Won by {match.loser}" in sitting.said
    assert f"The recorded result stands: {match.winner} went through" in sitting.said


def test_a_recording_that_cannot_be_written_is_one_warning(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    warnings = []
    bracket = begin(enter(FIELD[:1] * 7, BOOK, 2, 50, people=["Me"]), BOOK, warnings)
    assert len(bracket.draw.results) == 3 and len(warnings) == 1


def survives_a_clearing(folder, idle=True):
    if idle:
        os.utime(folder, (0, 0))
    duel_session().run()
    return folder.exists()


def test_recordings_go_only_once_no_save_needs_them_and_they_have_lain_idle(home):
    session = bracket_session()
    folder, named = home / "recordings" / session.id, session.save_as("Mine")
    delete_save(session.saver.path)
    assert survives_a_clearing(folder)
    shutil.move(named, f"{named}.bak")
    assert survives_a_clearing(folder)
    delete_save(named)
    named.write_bytes(b"")
    assert survives_a_clearing(folder)
    delete_save(named)
    os.utime(folder)
    assert survives_a_clearing(folder, idle=False)
    assert not survives_a_clearing(folder)


def test_a_save_in_another_folder_keeps_its_recordings(home, tmp_path):
    session = bracket_session()
    session.save_to(tmp_path / "mine.json")
    delete_save(session.saver.path)
    assert survives_a_clearing(home / "recordings" / session.id)
