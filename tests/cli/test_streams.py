"""What any command does when its surroundings are not what it hoped for."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import COMMANDS
from tests.support.hand_written import kiclash, twins, written

PRINTERS = ["--help", "roster", "duel --seed 1"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs file descriptors as a shell passes them")


def process(arguments, **streams):
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *arguments.split()]
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    usual = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, check=False, env=buffered, **usual | streams)


@posix
@pytest.mark.parametrize("arguments", PRINTERS)
def test_a_closed_pipe_is_quiet_and_is_no_failed_expectation(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        result = process(arguments, stdout=pipe)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", PRINTERS)
def test_output_to_a_full_disk_gets_a_message(arguments):
    with Path("/dev/full").open("wb") as full:
        result = process(arguments, stdout=full)
    assert result.returncode == 2
    assert result.stderr.splitlines() == [b"kiclash: cannot go on: No space left on device"]


def test_the_null_device_is_no_terminal():
    """Windows says that it is one."""
    result = process("duel --seed 1", stdout=subprocess.DEVNULL)
    assert result.returncode == 0 and b"Traceback" not in result.stderr


@posix
@pytest.mark.parametrize(
    ("closed", "arguments"), [(0, "duel"), (1, "duel"), (2, "sim aya aya --runs 1 --ai random")]
)
def test_a_stream_may_be_closed_from_the_start(closed, arguments):
    result = process(f"{arguments} --seed 1", preexec_fn=lambda: os.close(closed))
    assert (result.returncode, result.stderr) == (0, b"")


def test_ctrl_c_is_no_failed_expectation(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.sim.simulate", interrupt)
    assert kiclash("sim", "aya", "aya").exit_code == 130


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_plain(command):
    assert "--plain" in kiclash(command, "-h").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "duel --ai",
        "bracket A B --ai",
        "sim aya aya --runs 1 --ai",
        "play royale --free-for-all --fighter nobody --auto",
    ],
)
def test_a_player_is_spelt_alike_in_every_command(arguments):
    assert "unknown player" not in kiclash(*arguments.split(), "Random").stderr
    assert "did you mean 'random'" in kiclash(*arguments.split(), "randum").stderr


def test_json_is_alone_on_stdout_while_a_human_plays():
    result = kiclash("bracket", "A", "B", "--as", "A", "--json", "--seed", 1)
    assert json.loads(result.stdout)["champion"] is None
    assert "Fight B" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "run --record mine.toml one-exchange",
        "bracket A B --watch 1 --record MINE.CSV",
        "bracket --watch 1 --entrants mine.txt --record ./mine.txt",
        "replay bout.json --transcript mine.txt --scenario mine.txt",
    ],
)
def test_an_output_does_not_land_on_a_file_that_is_wanted(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kiclash("run", written(tmp_path / "twins.toml", twins()), "--record", "bout.json")
    mine = [written(tmp_path / name, "name\nA\nB\n") for name in ("mine.toml", "MINE.CSV", "mine.txt")]
    assert kiclash(*arguments.split()).exit_code == 2
    assert {path.read_text(encoding="utf-8") for path in mine} == {"name\nA\nB\n"}


@posix
@pytest.mark.parametrize("name", ["loop", "x" * 300], ids=["a loop of links", "too long"])
def test_an_output_that_the_system_refuses_gets_a_message(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    kiclash("run", "one-exchange", "--record", "bout.json")
    for arguments in ("run one-exchange --record", "replay bout.json --transcript"):
        result = kiclash(*arguments.split(), name)
        assert result.exit_code == 2 and "cannot be written" in result.stderr


def test_the_home_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for key, value in (("HOME", tmp_path / "me"), ("USERPROFILE", tmp_path / "me"), ("KICLASH_HOME", "~/ki")):
        monkeypatch.setenv(key, str(value))
    kiclash("duel", "--seed", 1)
    assert list((tmp_path / "me" / "ki" / "saves").iterdir())
