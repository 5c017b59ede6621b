import pytest

from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.snapshot import snapshot as campaign_state
from game.campaign.start import roster_hero, start_campaign
from game.combat.engine.snapshot import snapshot
from game.combat.rounds.autoplay import play_out
from game.play.playback import recompute
from game.play.recording import rewatch
from game.play.resume import resume
from game.play.session import HUMAN, Session
from game.rules.decisions import DECLINE, Choice
from game.rules.errors import IllegalChoice
from game.rules.plugins import load_player
from game.rules.ruleset import Ruleset, load_ruleset
from game.storage.saves.game_list import list_saves
from game.storage.saves.hall import read_hall
from game.storage.saves.replays import list_replays, read_replay
from tests.support.sessions import BOOK, at_random, duel_session, play_some, short_duel

ARENA = load_ruleset("arena")


def new_campaign(kind):
    terms = Terms(kind=kind, difficulty="easy", seed=3, entrants=8, free_for_all=kind == "royale")
    return start_campaign(terms, roster_hero("aya", terms, ARENA), ARENA)


def up_to_the_human(**options):
    session = duel_session(Aya=HUMAN, **options)
    session.run()
    return session


def test_a_session_fights_the_same_bout_as_autoplay_and_a_rewatch():
    session, players = duel_session(seed=8), at_random(short_duel())
    events = [*session.events, *session.run()]
    headless = play_out(short_duel(), BOOK, 8, dict.fromkeys(players, load_player("random")))
    assert snapshot(session.bout) == snapshot(headless)
    assert rewatch(short_duel(), BOOK, 8, players).events == events


def test_a_bout_reloaded_after_every_decision_ends_the_same_and_leaves_one_replay():
    straight, session = duel_session(keep=False), duel_session()
    events = [*straight.events, *straight.run()]
    while not session.over:
        session = play_some(resume())
    assert snapshot(session.bout) == snapshot(straight.bout)
    assert list_saves() == []
    assert [read_replay(each.path).events for each in list_replays()] == [events]


def test_a_campaign_reloaded_after_every_decision_ends_the_same():
    straight = Session.of_campaign(new_campaign("tournament"), "rookie", keep=False)
    session = Session.of_campaign(new_campaign("tournament"), "rookie")
    kinds = set()
    while not straight.over:
        session = resume()
        kinds.add(session.decision.kind)
        assert session.apply(session.think()) == straight.apply(straight.think())
        assert session.take_warnings() == []
    assert session.over and campaign_state(session.campaign) == campaign_state(straight.campaign)
    assert {"camp", "turn", "elsewhere"} < kinds
    replays = [read_replay(each.path) for each in reversed(list_replays())]
    assert [each.title for each in replays] == [bout["title"] for bout in result(session.campaign)["bouts"]]
    assert [recompute(each)[1] for each in replays] == [""] * len(replays)


def test_a_royale_resumes_in_the_middle_of_its_bout():
    session = Session.of_campaign(new_campaign("royale"), "random")
    session.apply(Choice("fight"))
    play_some(session, 20)
    resumed = resume()
    for _ in range(20):
        assert resumed.apply(resumed.think()) == session.apply(session.think())


def test_a_save_carries_its_house_rules_and_packs():
    house_rules = {"mine": {"name": "Mine", "dials": {"duel_life": 777}}}
    rules = Ruleset("custom", house_rules, packs=[{"stances": {"battle": {"modifiers": {"defense": 9}}}}])
    session = duel_session(rules=rules)
    resumed = resume()
    assert resumed.rules.dials.duel_life == 777
    assert (
        resumed.bout["Aya"].defense == session.bout["Aya"].defense == duel_session().bout["Aya"].defense + 9
    )


def test_thinking_changes_nothing_until_it_is_applied_and_goes_stale():
    session = duel_session()
    before, thought = session.to_save(), session.think()
    assert session.to_save() == before and session.think().choice == thought.choice
    session.apply(thought)
    with pytest.raises(IllegalChoice, match="earlier decision"):
        session.apply(thought)


def test_hints_views_and_refusals_leave_dice_and_recording_untouched():
    session = up_to_the_human()
    before = session.to_save()
    advice = session.hint()
    session.view().apply(advice.choice)
    with pytest.raises(IllegalChoice):
        session.apply(Choice("dance"))
    assert advice.reason and session.bout.refusal(advice.choice) is None
    assert session.to_save() == before


def test_the_humans_view_hides_the_foes_techniques_whoever_is_to_move():
    session = up_to_the_human()
    session.apply(Choice("end"))
    foe = session.bout["Old Moss"]
    assert not session.human_to_move and set(foe.loadout.techniques) - set(foe.shown)
    assert set(session.view()["Old Moss"].loadout.techniques) <= set(foe.shown)
    assert session.view()["Aya"].loadout.techniques


class Fighter:
    """Knows nothing of campaigns, and in a bout knows only a choice that does not exist."""

    def choose(self, view):
        return Choice("dance", view.decider.name)


def test_the_veteran_stands_in_between_bouts_and_a_broken_bot_forfeits(monkeypatch):
    monkeypatch.setattr(
        "game.play.seats.load_player", lambda key: Fighter() if key == "broken" else load_player(key)
    )
    session = Session.of_campaign(new_campaign("tournament"), "broken")
    session.run()
    assert [(bout["won"], bout["how"]) for bout in result(session.campaign)["bouts"]] == [
        (False, "surrender")
    ]
    assert session.take_warnings()[0].startswith("Aya forfeits")
    assert recompute(read_replay(list_replays()[0].path))[1] == ""


def test_two_running_games_keep_a_save_each():
    first, second = duel_session(1), duel_session(2)
    play_some(first), play_some(second)
    assert {resume(each.path).id for each in list_saves()} == {first.id, second.id}


def test_resuming_a_game_that_is_still_running_loses_neither():
    first = duel_session()
    second = resume()
    play_some(first, 5)
    play_some(second, 2)
    assert sorted(len(resume(each.path).recorder.moves) for each in list_saves()) == [2, 5]


def test_when_saving_fails_the_player_is_told_once_and_play_goes_on(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    session = play_some(duel_session(), 3)
    (warning,) = session.take_warnings()
    assert warning.startswith("Not saved") and str(home) in warning
    home.unlink()
    assert play_some(session).take_warnings() == ["Saving works again."]
    assert len(resume().recorder.moves) == 4


def test_a_campaign_without_autosaves_still_files_its_replays():
    session = Session.of_campaign(new_campaign("tournament"), autosave=False)
    session.apply(Choice("fight"))
    session.run()
    assert list_saves() == []
    session.apply(Choice("surrender"))
    assert len(list_replays()) == 1 and read_hall() == []


def test_a_human_who_wins_a_campaign_enters_the_hall_of_fame():
    session = Session.of_campaign(new_campaign("royale"))
    while not session.over:
        if session.awaits_other_bouts:
            session.run()
        elif not session.bout:
            session.apply(Choice("fight") if session.decision.kind == "camp" else session.game.options()[0])
        elif session.human_to_move:
            session.apply(DECLINE if session.decision.optional else Choice("end"))
        else:
            session.apply(Choice("surrender"))
    (honour,) = read_hall()
    assert (honour.sheet.name, honour.record["kind"], honour.record["won"]) == ("Aya", "royale", True)


def test_nothing_is_written_unless_it_is_to_be_kept(home):
    duel_session(keep=False).run()
    assert not home.exists()


def test_a_bout_that_no_longer_recomputes_plays_on_without_a_replay():
    session = play_some(duel_session(), 2)
    session.bout["Aya"].rushes += 5
    session.run()
    assert list_replays() == [] and "no replay" in session.take_warnings()[0]
