"""No command replaces a file that is not its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.saves.replays import file_replay, write_replay
from tests.support.hand_written import kiclash, twins, written
from tests.support.sessions import duel_session, play_some

WRITERS = {
    "run": "run one-exchange --seed {seed} --record",
    "bracket": "bracket A B --ai random --jobs 1 --watch 1 --seed {seed} --record",
    "transcript": "replay {seed}.json --transcript",
    "scenario": "replay {seed}.json --scenario",
}
each_writer = pytest.mark.parametrize("writer", WRITERS)
OUT = Path("out")


@pytest.fixture(autouse=True)
def replays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed in (1, 2):
        write_replay(Path(f"{seed}.json"), play_some(duel_session(seed, keep=False), 6).replay())


def write(writer, path, *more, seed=1):
    return kiclash(*WRITERS[writer].format(seed=seed).split(), path, *more)


def is_refused(writer, path):
    before, result = path.read_bytes(), write(writer, path)
    return result.exit_code == 2 and "--force" in result.stderr and path.read_bytes() == before


@each_writer
def test_a_file_of_another_kind_is_replaced_only_by_force(writer):
    session = duel_session()
    others = [session.saver.path, file_replay(session.replay())]
    contents = ["My notes\n", twins(), b"\xff\x00", '{"kind": "replay", "format": 99}']
    others += [written(Path(f"mine-{n}"), content) for n, content in enumerate(contents)]
    for other in {"run", "transcript", "scenario"} - {writer.replace("bracket", "run")}:
        write(other, other)
        others.append(Path(other))
    assert [path for path in others if not is_refused(writer, path)] == []
    assert write(writer, "mine-0", "--force").exit_code == 0
    assert b"My notes" not in Path("mine-0").read_bytes()


@each_writer
def test_an_empty_file_and_the_commands_own_output_are_replaced(writer):
    OUT.touch()
    assert write(writer, OUT).exit_code == 0
    first = OUT.read_bytes()
    assert write(writer, OUT, seed=2).exit_code == 0
    assert first and OUT.read_bytes() != first


@pytest.mark.parametrize("writer", ["transcript", "scenario"])
def test_an_export_that_was_added_to_is_kept(writer):
    write(writer, OUT)
    written(OUT, OUT.read_bytes() + b"# My notes\n")
    assert is_refused(writer, OUT)


def test_a_scenario_with_one_word_changed_is_kept():
    write("scenario", OUT)
    written(OUT, OUT.read_bytes().replace(b"Aya v", b"Me v"))
    assert is_refused("scenario", OUT)


def test_an_export_without_a_checksum_is_replaced_unless_it_was_edited():
    write("scenario", OUT, seed=2)
    unsealed = OUT.read_bytes().partition(b"\n")[2]
    assert is_refused("scenario", written(OUT, unsealed + b"# My notes\n"))
    assert write("scenario", written(OUT, unsealed)).exit_code == 0


def test_one_refusal_writes_neither_export():
    assert write("transcript", OUT, "--scenario", written(Path("mine"), "Mine")).exit_code == 2
    assert not OUT.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize("writer", ["run", "transcript"])
def test_standard_output_may_be_a_pipe_or_a_log(writer):
    command = [sys.executable, "-c", "from game.cli.main import main; main()"]
    command += [*WRITERS[writer].format(seed=1).split(), "/dev/stdout"]
    piped = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    with written(OUT, "Earlier\n").open("ab") as log:
        subprocess.run(command, stdout=log, check=True)
    assert piped and len(OUT.read_bytes()) == len(b"Earlier\n" + piped)


def test_a_recording_never_lands_on_the_bracket_that_was_opened(tmp_path):
    cup = tmp_path / "cup.json"
    kiclash("bracket", "Ann", "Bo", "--ai", "rookie", "--jobs", 1, "--seed", 1, "--save", cup)
    before = cup.read_bytes()
    result = kiclash("bracket", "--open", cup, "--watch", 1, "--record", cup, "--force")
    assert (result.exit_code, cup.read_bytes()) == (2, before)
