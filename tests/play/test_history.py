"""The history, and what it opens."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from attrs import evolve

from game.campaign.offers import deck
from game.combat.model.setup import duel
from game.fighters.roster import roster_sheet
from game.play.career import Career
from game.play.resume import resume
from game.play.session import HUMAN, Session
from game.rules.decisions import Choice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.rules.seeds import read_seed
from game.storage.saves.games import delete_save
from game.storage.saves.history import Played, read_history, write_played
from game.storage.saves.replays import filed_replays
from tests.support.campaigns import ATHLETE, Quitter, begin
from tests.support.sessions import kiclash
from tests.support.sitting import Sitting, let_everyone_quit

SAGA = load_ruleset("saga")


def a_duel():
    setup = duel(*(roster_sheet(key, 0, SAGA) for key in ("aya", "rime")))
    session = Session.of_bout(setup, SAGA, "kettle", {"Aya": HUMAN})
    session.run()
    return session


def give_up(session):
    while not session.over:
        if session.human_to_move:
            wanted = (Choice(verb) for verb in ("surrender", "fight", "decline"))
            session.apply(next(each for each in wanted if not session.game.refusal(each)))
        session.run()


def run_of(**fields):
    usual = {"saved": "2030-01-02T00:00", "kind": "tournament", "hero": "Bo", "seed": 1, "rules": "saga"}
    return Played(**usual | {"difficulty": "standard", "finished": True} | fields)


def test_a_lost_duel_is_listed_with_its_replay():
    give_up(a_duel())
    (entry,) = json.loads(kiclash("history", "--json").stdout)
    assert [entry[key] for key in ("kind", "hero", "seed", "rules", "won")] == [
        "duel",
        "Aya",
        "kettle",
        "saga",
        False,
    ]
    assert entry["ended"].startswith("Lost to Rime") and entry["replays"] == list(map(str, filed_replays()))


def test_a_run_is_under_way_while_it_has_a_save_and_is_one_entry_however_often_it_is_resumed(monkeypatch):
    let_everyone_quit(monkeypatch)
    Session.of_campaign(begin("saga")).apply(Choice("vow", "wild"))
    assert [each.ended for each in read_history()] == ["Under way: Quarterfinal"]
    session = resume(None)
    session.apply(Choice("vow", "proud"))
    delete_save(session.saver.path)
    assert [each.ended for each in read_history()] == ["Abandoned: Quarterfinal"]


def test_a_lost_run_says_to_whom():
    session = Session.of_campaign(campaign := begin("saga", kind="royale", free_for_all=True))
    give_up(session)
    (entry,) = read_history()
    assert (entry.ended, entry.sheet.name) == (f"Lost to {campaign.champion}: Free-for-all", "Bo")


def test_the_hall_of_fame_of_the_first_release_carries_over_and_a_damaged_file_costs_nothing(home):
    (home / "hall").mkdir(parents=True)
    sample = next((Path(__file__).parents[2] / "saves").glob("hall*1*.json"))
    shutil.copy(sample, home / "hall" / "abc.json")
    (home / "hall" / "bad.json").write_text("{", encoding="utf-8")
    record, result = json.loads(sample.read_text(encoding="utf-8"))["record"], kiclash("history", "--json")
    (entry,) = json.loads(result.stdout)
    assert (entry["hero"], entry["seed"], entry["won"]) == (record["name"], record["seed"], True)
    assert "bad.json" in result.stderr


def test_at_the_limit_no_replay_is_deleted_until_the_player_says_so(monkeypatch, home):
    monkeypatch.setattr("game.storage.saves.replays.MOST_FILED", 2)
    sessions = [a_duel() for _ in range(3)]
    for session in sessions:
        give_up(session)
    (home / "replays" / "mine.json").write_text("{}", encoding="utf-8")
    assert len(filed_replays()) == 2 and "clear out" in sessions[2].take_warnings()[0]
    assert "Deleted 2 replays" in kiclash("history", "--keep-replays", "0").stdout
    assert [path.name for path in (home / "replays").iterdir()] == ["mine.json"]
    assert len(read_history()) == 3


@pytest.mark.parametrize(
    ("run", "rung"),
    [
        ({"won": True}, 1),
        ({"won": True, "rung": 4}, 5),
        ({"won": True, "rung": 10}, 10),
        ({"won": False, "rung": 4}, 0),
        ({"won": True, "difficulty": "easy"}, 0),
        ({"won": True, "player": "master"}, 0),
    ],
)
def test_a_persons_title_opens_the_next_rung(run, rung):
    assert Career.of([run_of(**run)]).highest_rung(SAGA) == rung


def test_a_feat_needs_all_of_its_terms_in_one_run():
    runs = [run_of(villain="Warlord Harrow", wins=3), run_of(won=True, villain="King Orrery", wins=1)]
    assert [feat.opens for feat in Career(runs).feats(SAGA)] == ["heir", "tock"]


def test_the_latest_champion_and_the_latest_to_fall_come_back_first():
    runs = [run_of(won=won, ended=str(n), sheet=ATHLETE) for n, won in enumerate([False, False, True])]
    stories = [each.story for each in Career(runs).legends()]
    assert (
        "champion of 2030-01-02" in stories[0] and stories[1].endswith(" 0.") and stories[2].endswith(" 1.")
    )


def test_a_drawn_seed_deals_under_half_of_the_last_runs_events():
    last = deck(1, SAGA)[:14]
    for _ in range(20):
        dealt = deck(Career([run_of(offers=tuple(last))]).fresh_seed(SAGA), SAGA)[:14]
        assert len(set(dealt) & set(last)) < 7


def test_locked_rungs_and_starts_say_what_opens_them():
    assert "win a title on Standard" in Sitting(["tournament", "aya", "ladder"], rules="saga").said
    assert (
        "to open it, win two bouts in one run" in Sitting(["tournament", "aya", "start"], rules="saga").said
    )


@pytest.mark.parametrize(
    ("typed", "seed"),
    [("7", 7), ("-3", -3), ("007", 7), ("Blue  Kettle", "blue-kettle"), ("2030/01/02", "2030-01-02")],
)
def test_every_spelling_of_a_seed_is_the_same_seed(typed, seed):
    assert read_seed(typed) == seed


@pytest.mark.parametrize("typed", ["", " - ", "x" * 41, "a\x1b[2J"])
def test_a_seed_that_is_empty_or_too_long_or_not_text_is_refused(typed):
    with pytest.raises(UserError, match="a seed is"):
        read_seed(typed)


@pytest.mark.parametrize("command", ["sim aya rime --runs 2", "bracket --size 2"])
def test_words_are_a_seed_for_any_command(command):
    def result(seed):
        found = json.loads(kiclash(*command.split(), "--json", "--seed", seed).stdout)
        return {key: value for key, value in found.items() if key != "seconds"}

    assert result("Blue Kettle") == result("blue-kettle") != result("red-kettle")


def test_the_daily_run_is_seeded_by_the_date_and_takes_no_other_seed(monkeypatch):
    monkeypatch.setattr("game.campaign.fights.load_player", lambda key: Quitter())
    line = ["play", "tournament", "--daily", "--auto", "random", "--entrants", "8", "--json"]
    assert json.loads(kiclash(*line).stdout)["seed"] == date.today().isoformat()
    assert kiclash(*line, "--seed", "1").exit_code == 2


def test_playing_on_from_an_earlier_save_leaves_the_finished_run_alone():
    session = Session.of_campaign(begin("saga", kind="royale", free_for_all=True))
    early = session.save_as("early")
    give_up(session)
    resume(early).apply(Choice("vow", "wild"))
    assert sorted(each.ended[:7] for each in read_history()) == ["Lost to", "Under w"]


def test_a_hero_made_with_a_pack_is_listed_without_it():
    write_played("abc", run_of(sheet=evolve(ATHLETE, forms=("ember-heart",)), ended="Out"))
    said = Sitting(["history", "1"]).said
    assert "Out." in said
    assert "Bo was made with a content pack" in Sitting(["history", "1", "sheet"]).said
