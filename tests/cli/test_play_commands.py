import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from game.cli.launch import wants_plain
from game.cli.main import main
from game.fighters.sheet import Sheet
from game.storage.fighters import write_fighter
from game.storage.saves.game_list import list_saves

AUTO = "play tournament --auto random --entrants 8 --seed 7 --json"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "home"))


def kiclash(arguments, typed=""):
    return CliRunner().invoke(main, arguments.split(), input=typed, catch_exceptions=False)


def process(arguments, typed=b"", **environment):
    code = "import sys; from game.cli.main import main; sys.modules['prompt_toolkit'] = None; main()"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, env=os.environ | environment, check=False
    )


def test_auto_prints_only_json_the_same_in_any_process_and_without_prompt_toolkit():
    here = kiclash(AUTO)
    there = process(AUTO.split(), PYTHONHASHSEED="99")
    result = json.loads(here.stdout)
    assert json.loads(there.stdout) == result
    assert {"won", "bouts", "training"} <= set(result)
    assert set(result["bouts"][0]["opponents"][0]) == {"name", "role"}
    assert not list_saves()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("play tournament --json", "--json needs --auto"),
        ("play tournament --auto vetran", "did you mean 'veteran'"),
        ("play tournament --fighter ayya", "did you mean 'aya'"),
        ("play tournament --fighter verglas", "only a hero"),
        ("play royale --losers", "is for a tournament"),
        ("duel aya nobody.toml", "nobody.toml"),
        ("duel --ai vetran", "did you mean 'veteran'"),
        ("resume", "no saved game"),
        ("--seed 3 play tournament", "put --seed after the command"),
        ("--variant zzz", "unknown variant"),
    ],
)
def test_bad_usage_exits_2_with_a_message(arguments, complaint):
    result = kiclash(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_the_title_takes_the_shared_options():
    result = kiclash("--rules book --seed 41 --xp 120", "duel\nback\ntournament\naya\n")
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("Book rules", "+120, Paragon"))


def test_an_unseeded_game_says_its_seed_and_resumes_where_it_stopped():
    started = kiclash("play tournament --fighter tamsin --difficulty easy", "\nvow stoic\n")
    assert started.exit_code == 0
    assert started.stderr.startswith("Seed ")
    assert "Z-Soul: Stoic" in kiclash("resume").stdout
    assert len(list_saves()) == 1


def test_a_duel_ends_the_program_when_it_is_done():
    result = kiclash("duel aya aya --seed 1 --ai rookie", "surrender\ndone\nunread\n")
    assert "Aya 2 wins by surrender" in result.stdout
    assert "unread" not in result.stdout


def test_a_name_is_written_in_utf_8_whatever_the_locale(tmp_path):
    write_fighter(Sheet(name="悟空"), tmp_path / "wide.toml")
    arguments = ["duel", str(tmp_path / "wide.toml"), "aya", "--seed", "1"]
    result = process(arguments, b"\xff\xfe\nsurrender\n", PYTHONIOENCODING="ascii:strict")
    assert (result.returncode, result.stderr) == (0, b"")
    assert "悟空".encode() in result.stdout


@pytest.mark.parametrize(
    ("term", "terminal", "plain"), [("xterm", True, False), ("dumb", True, True), ("xterm", False, True)]
)
def test_the_plain_mode_is_chosen_where_escape_codes_would_not_work(monkeypatch, term, terminal, plain):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr("game.cli.launch.is_terminal", lambda stream: terminal or stream is sys.stdout)
    assert wants_plain(False) == plain
    assert wants_plain(True)
