import json
import random

import pytest
from attrs import evolve

from game.combat.engine.snapshot import snapshot
from game.combat.model.setup import Entrant, Setup, Stage
from game.combat.rounds.autoplay import streams
from game.fighters.roster import roster_sheet
from game.play.playback import Playback, recompute
from game.play.recording import Recorder
from game.play.scenario_export import scenario_text
from game.play.scenarios import check
from game.play.session import Session
from game.rules.decisions import DECLINE
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset
from game.storage.saves.replays import read_replay, write_replay
from game.ui.transcript import transcript
from tests.support.chaos import wild_setup
from tests.support.sessions import BOOK, at_random, duel_session, short_duel

ARENA = load_ruleset("arena")


def drawn(bout):
    return {
        key: value
        for key, value in snapshot(bout).items()
        if key not in ("agenda", "attacks", "last_roll", "phase")
    }


def through_a_file(replay, tmp_path):
    write_replay(tmp_path / "bout.json", replay)
    return read_replay(tmp_path / "bout.json")


@pytest.fixture
def finished(tmp_path):
    session = duel_session(keep=False)
    session.run()
    return through_a_file(session.replay(), tmp_path)


@pytest.mark.parametrize("seed", range(4))
def test_stepping_jumping_and_straight_play_reach_the_same_states(seed, tmp_path):
    setup = wild_setup(seed, ARENA)
    session = Session.of_bout(setup, ARENA, seed, at_random(setup), keep=False)
    states, events = [drawn(session.bout)], [tuple(session.events)]
    while not session.over and len(states) < 100:
        events.append(tuple(session.apply(session.think())))
        states.append(drawn(session.bout))
    playback = Playback(through_a_file(session.replay(), tmp_path))

    def check(position):
        assert (playback.position, playback.events) == (position, events[position])
        assert drawn(playback.bout) == states[position]

    for position in range(len(states)):
        check(position)
        assert playback.step() == (position < len(states) - 1)
    assert playback.history == [event for step in events for event in step]
    for position in random.Random(seed).sample(range(1, len(states)), 5):
        playback.seek(position)
        check(position)
        playback.back()
        check(position - 1)
    for number in playback.rounds:
        playback.jump_to_round(number)
        check(next(n for n, state in enumerate(states) if state["round"] >= number))
    assert recompute(playback.replay)[1] == ""


def test_watching_runs_no_rules(finished, monkeypatch):
    monkeypatch.delattr("game.combat.engine.bout.Bout.run")
    playback = Playback(finished)
    playback.seek(playback.last)
    assert playback.bout.outcome == finished.outcome is not None


def test_the_cursor_stops_at_the_ends(finished):
    playback = Playback(finished)
    assert not playback.back() and playback.seek(10**6) and playback.position == playback.last
    with pytest.raises(UserError, match="rounds 1 to"):
        playback.jump_to_round(99)


def test_scripted_dice_are_recorded_and_verify(tmp_path):
    dice = ScriptedDice(streams(5)[0], {"initiative": [10, 1]})
    recorder = Recorder.start(short_duel(), BOOK, dice)
    first = recorder.bout.decision.who
    dice.load({"attack": [3] * 50})
    recorder.apply(recorder.bout.read("blast"))
    while recorder.bout.decision.optional:
        recorder.apply(DECLINE)
    replay = through_a_file(recorder.replay(), tmp_path)
    assert (first, replay.steps[0].dice["initiative"]) == ("Aya", (10, 1))
    (step,) = (step for step in replay.steps if "attack" in step.dice)
    assert step.scripted["attack"] == step.dice["attack"] == (3,) * dice.thrown["attack"]
    assert replay.outcome is None and recompute(replay)[1] == ""


def test_taking_over_with_the_same_choices_meets_the_same_dice(finished):
    playback = Playback(finished)
    playback.seek(7)
    session = playback.take_over("Aya", keep=False)
    assert session.humans == ["Aya"] and drawn(session.bout) == drawn(playback.bout)
    for step in finished.steps[8:]:
        assert tuple(session.apply(session.bout.read(step.choice))) == step.events
    assert session.replay().events == finished.events


def test_a_finished_bout_cannot_be_taken_over(finished):
    playback = Playback(finished)
    playback.seek(playback.last)
    with pytest.raises(UserError, match="step back"):
        playback.take_over("Aya")


def scalars(data, path=()):
    if not isinstance(data, dict | list):
        yield path
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield from scalars(value, (*path, key))


def test_any_edit_to_a_replay_is_played_or_refused_with_a_message(finished, tmp_path):
    text = (tmp_path / "bout.json").read_text(encoding="utf-8")
    places, draw = list(scalars(json.loads(text))), random.Random(6)
    refused = 0
    for *path, last in draw.sample(places, 60):
        data = inner = json.loads(text)
        for key in path:
            inner = inner[key]
        inner[last] = draw.choice([None, "odd", -7, [], {"a": 1}, "\x1b[2J"])
        (tmp_path / "odd.json").write_text(json.dumps(data), encoding="utf-8")
        try:
            said = "".join(transcript(read_replay(tmp_path / "odd.json")))
        except UserError as error:
            said, refused = str(error), refused + 1
        assert "\x1b" not in said
    assert refused > 10


def test_a_boss_who_changes_phase_before_the_first_choice_can_be_watched():
    saga = load_ruleset("saga")
    aya, boss = (roster_sheet(key, 50, saga) for key in ("aya", "verglas"))
    boss = evolve(boss, race="earthling", forms=(), improvements={})
    setup = Setup((Entrant(sheet=boss, life=5), Entrant(sheet=aya)))
    recorder = Recorder.start(setup, saga, SeededDice(1))
    assert recorder.bout[boss.name].sheet != boss
    assert Playback(recorder.replay()).bout[boss.name].sheet == recorder.bout[boss.name].sheet


@pytest.mark.parametrize("key", ["mother-blight", "verglas"])
def test_a_bout_with_followers_runs_as_a_scenario(key):
    saga = load_ruleset("saga")
    aya, boss = (roster_sheet(each, 50, saga) for each in ("aya", key))
    setup = Setup((Entrant(sheet=boss, life=100), Entrant(sheet=aya)), Stage(round_limit=4))
    session = Session.of_bout(setup, saga, 1, {}, keep=False)
    session.run()
    assert any(each.is_follower for each in session.bout.fighters)
    assert check(scenario_text(session.replay())).outcome == session.bout.outcome
