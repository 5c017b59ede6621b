"""Every file in saves/ must go on opening, whichever version wrote it."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from game.combat.engine.snapshot import snapshot
from game.play.bracket_bouts import showing_of
from game.play.bracket_files import BRACKET, read_bracket
from game.play.playback import Playback
from game.play.resume import resume
from game.storage.saves.game_list import SAVE
from game.storage.saves.half_made import HALF_MADE, half_made
from game.storage.saves.hall import HONOUR, read_honour
from game.storage.saves.history import HISTORY, read_history
from game.storage.saves.replays import REPLAY, read_replay
from game.storage.saves.settings import SETTINGS, Settings, load_settings
from game.ui.transcript import transcript

FOLDER = Path(__file__).parents[2] / "saves"
FORMATS = (SAVE, REPLAY, SETTINGS, HONOUR, HISTORY, HALF_MADE, BRACKET)


def samples(form, number):
    return sorted(FOLDER.glob(f"{form.kind}-{number}*.json"))


def each_sample(form):
    return pytest.mark.parametrize(
        "path", sorted(FOLDER.glob(f"{form.kind}-*.json")), ids=lambda path: path.stem
    )


def test_every_format_has_a_sample_and_every_sample_a_format():
    covered = []
    for form in FORMATS:
        for number in range(1, form.number + 1):
            found = samples(form, number)
            assert found, f"no {form.kind} of format {number}"
            covered += found
    assert sorted(covered) == sorted(FOLDER.iterdir())


@each_sample(BRACKET)
def test_a_bracket_is_drawn_as_it_was_and_can_be_watched(path):
    bracket, rules = read_bracket(path)
    assert [(match.winner, match.loser) for match in bracket.draw.matches] == list(
        bracket.draw.results.values()
    )
    assert bracket.draw.champion and showing_of(bracket, 1, rules).replay.outcome


@each_sample(SAVE)
def test_a_save_plays_on_and_is_left_as_it_was(path):
    before = path.read_bytes()
    session = resume(path)
    assert session.humans == ["Aya"]
    session.players = dict.fromkeys(session.players, "rookie")
    events = [event for _ in range(8) if not session.over for event in session.apply(session.think())]
    assert events and path.read_bytes() == before


def test_a_saved_pack_keeps_its_own_rows_though_the_game_has_taken_their_ids():
    session = resume(FOLDER / "save-1-pack-with-later-ids.json", keep=False)
    aya = session.bout["Aya"]
    assert "winded" in aya.active.conditions and aya.stats.damage_taken == 0
    assert session.rules.rows("roster")["wick"] == {"name": "Wick", "race": "saiyan"}


@each_sample(REPLAY)
def test_a_replay_can_be_watched_to_its_end(path):
    replay = read_replay(path)
    playback = Playback(replay)
    assert playback.seek(playback.last) and playback.bout.outcome == replay.outcome
    assert any("Round 1" in line for line in transcript(replay))


@each_sample(SETTINGS)
def test_settings_are_read(path, home):
    home.mkdir()
    shutil.copy(path, home / "settings.json")
    assert load_settings() != Settings()


@each_sample(HONOUR)
def test_a_champion_is_read(path):
    honour = read_honour(path)
    assert honour.record["won"] and honour.record["name"] == honour.sheet.name


@each_sample(HISTORY)
def test_a_history_entry_is_read(path, home):
    (home / "history").mkdir(parents=True)
    shutil.copy(path, home / "history")
    assert [(each.hero, each.kind) for each in read_history()] == [("Aya", "tournament")]


@each_sample(HALF_MADE)
def test_a_half_made_hero_is_read(path, home):
    home.mkdir()
    shutil.copy(path, home / "half-made.json")
    assert half_made().picks[0] == "saiyan"


MID_STEP = Path(__file__).with_name("format-1-mid-step.zip")
"""Written by 1.0 in random play, each with the step, question or mark that it is named for."""


DIVERTED = {
    "attack-result",
    "damage-result",
    "h-aid",
    "blast-activation",
    "m-opens",
    "ask-redirect",
    "m-counter-blast",
}
"""A corrected rule bears on the choices in these, which now lead elsewhere."""


def resumed(name, tmp_path):
    return resume(Path(ZipFile(MID_STEP).extract(name, tmp_path)), keep=False)


def unfinished_work(bout):
    """All that format 2 writes differently."""
    state = snapshot(bout)
    helped = [fighter["helped"] for fighter in state["fighters"]]
    return helped, *(state[key] for key in ("phase", "agenda", "asking", "attacks"))


@pytest.mark.parametrize("name", [n for n in ZipFile(MID_STEP).namelist() if Path(n).stem not in DIVERTED])
def test_a_format_1_save_resumes_at_the_very_step_that_its_choices_lead_to(name, tmp_path):
    session = resumed(name, tmp_path)
    assert unfinished_work(session.bout) == unfinished_work(session.recorder.retake().bout)


@pytest.mark.parametrize("name", ZipFile(MID_STEP).namelist())
def test_a_format_1_save_keeps_its_meters_and_plays_on_under_the_corrected_rules(name, tmp_path):
    session = resumed(name, tmp_path)
    stored = json.loads(ZipFile(MID_STEP).read(name))["bout"]["state"]["fighters"]
    assert [(f.life, f.ki) for f in session.bout.fighters] == [(f["life"], f["ki"]) for f in stored]
    session.players = dict.fromkeys(session.players, "random")
    assert [event for _ in range(12) if not session.over for event in session.apply(session.think())]
