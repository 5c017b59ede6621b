import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from attrs import evolve

from game.play.resume import resume
from game.rules.errors import UserError
from game.storage.io.atomic import backup_of
from game.storage.io.json_files import Format
from game.storage.saves.game_list import folder, list_saves
from game.storage.saves.games import NameTaken, delete_save, find_save, read_save, write_save
from game.storage.saves.replays import read_replay, write_replay
from tests.support.sessions import duel_session, play_some

WRITER = """
import sys
from itertools import count
from pathlib import Path
from game.storage.io.atomic import write_atomically

path, *versions = map(Path, sys.argv[1:])
contents = [each.read_bytes() for each in versions]
print(flush=True)
for n in count():
    write_atomically(path, contents[n % 2], keep_previous=True)
"""


@pytest.fixture
def save():
    return duel_session(keep=False).to_save()


def summary_at(path):
    return read_save(path).save.summary


class FullDisk:
    """Lets so many file operations through, and fails the rest. A write that fails is half done."""

    def __init__(self, patch, allowed):
        self.left = allowed
        for owner, name in ((Path, "mkdir"), (Path, "replace"), (os, "fsync")):
            patch.setattr(owner, name, self.guarded(getattr(owner, name)))
        opening = self.guarded(Path.open)
        patch.setattr(Path, "open", lambda path, mode: self.halving(opening(path, mode)))

    def guarded(self, operation):
        def attempt(*arguments, **options):
            self.left -= 1
            if self.left < 0:
                raise OSError(errno.ENOSPC, "No space left on device")
            return operation(*arguments, **options)

        return attempt

    def halving(self, file):
        write = file.write
        file.write = lambda data: write(data[:500]) + self.guarded(write)(data[500:])
        return file


def test_a_failure_at_any_step_of_a_write_leaves_the_last_good_save(save):
    path = folder() / "auto-1.json"
    failures = 0
    while True:
        for summary in ("older", "old"):
            write_save(path, evolve(save, summary=summary))
        try:
            with pytest.MonkeyPatch.context() as patch:
                FullDisk(patch, allowed=failures)
                write_save(path, evolve(save, summary="new"))
            break
        except UserError as error:
            assert "No space left" in str(error)
        failures += 1
        assert summary_at(path) == "old" and [each.summary for each in list_saves()] == ["old"]
        assert not list(folder().glob("*.tmp"))
    assert failures == 6, "make the folder, open, write, sync, and two renames"
    assert (summary_at(path), summary_at(backup_of(path))) == ("new", "old")


def test_a_process_killed_at_random_moments_leaves_a_good_save(save, tmp_path):
    path, versions = folder() / "auto-1.json", [tmp_path / "a", tmp_path / "b"]
    for each in versions:
        write_save(each, evolve(save, summary=each.name))
    write_save(path, evolve(save, summary="a"))
    moments = random.Random(4)
    for _ in range(12):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, path, *versions], stdout=subprocess.PIPE
        ) as child:
            child.stdout.readline()
            time.sleep(moments.random() / 40)
            assert child.poll() is None
            child.kill()
        assert summary_at(path) in ("a", "b")
    assert backup_of(path).exists()
    delete_save(path)
    assert not list(folder().iterdir())


def test_a_damaged_save_falls_back_on_the_copy_before_it():
    session = play_some(duel_session(), 2)
    path = session.saver.path
    path.write_bytes(path.read_bytes()[:900])
    resumed = resume()
    assert resumed.recorder.moves == session.recorder.moves[:1]
    assert "copy before it" in resumed.take_warnings()[0]


def test_damaged_and_newer_saves_are_listed_and_passed_over():
    session = duel_session()
    good = json.loads(session.saver.path.read_text(encoding="utf-8"))
    (folder() / "cut.json").write_text('{"kind": "save", "form', encoding="utf-8")
    (folder() / "newer.json").write_text(json.dumps(good | {"format": 99}), encoding="utf-8")
    (folder() / "edited.json").write_text(json.dumps(good | {"seed": "2"}), encoding="utf-8")
    (folder() / "folder.json").mkdir()
    problems = {each.path.stem: each.problem for each in list_saves()}
    assert problems[session.saver.path.stem] == ""
    assert "cut short" in problems["cut"] and "newer version" in problems["newer"]
    assert "changed outside" in problems["edited"] and "cannot be read" in problems["folder"]
    assert resume().id == session.id


def test_reformatting_a_save_is_not_damage():
    path = duel_session().saver.path
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")), indent=2), encoding="utf-8-sig")
    assert summary_at(path) == "Round 1"


@pytest.mark.parametrize("key", ["fighters", "asking", "round"])
def test_a_save_whose_state_makes_no_sense_gives_a_message(save, tmp_path, key):
    broken = evolve(save.bout, state=save.bout.state | {key: [7]})
    write_save(tmp_path / "odd.json", evolve(save, bout=broken))
    with pytest.raises(UserError, match=r"odd\.json: damaged"):
        resume(tmp_path / "odd.json")


def test_a_named_save_is_found_by_any_spelling_and_outlives_its_game():
    session = play_some(duel_session(), 3)
    path = session.save_as("Before the ../Final")
    assert path.parent == folder() and find_save("before the FINAL") == path
    resume("before the final").run()
    session.run()
    assert [each.name for each in list_saves()] == ["Before the ../Final"]
    assert len(resume().recorder.moves) == 3


def test_another_games_name_is_not_taken_without_asking():
    first, second = duel_session(1), duel_session(2)
    first.save_as("Mine")
    first.save_as("Mine")
    with pytest.raises(NameTaken):
        second.save_as("Mine")
    path = second.save_as("Mine", replace=True)
    assert (read_save(path).save.game, read_save(backup_of(path)).save.game) == (second.id, first.id)


def test_saving_over_a_damaged_file_keeps_the_good_copy_behind_it():
    session = duel_session()
    session.save_as("Mine")
    session.save_as("Mine").write_bytes(b"")
    assert summary_at(backup_of(session.save_as("Mine"))) == "Round 1"


@pytest.mark.parametrize("name", ["", "...", "x" * 41, "a\x1bb"])
def test_names_that_are_refused(name):
    with pytest.raises(UserError):
        duel_session(keep=False).save_as(name)


def test_migrations_run_in_order_from_the_files_own_number(tmp_path):
    def doubled(data):
        return {"life": data["life"] * 2}

    def renamed(data):
        return {"health": data["life"]}

    formats = [Format("save", (doubled, renamed)[:count], sealed=True) for count in range(3)]
    for written, expected in zip(formats, ({"health": 10}, {"health": 5}, {"life": 5}), strict=True):
        (tmp_path / "old.json").write_bytes(written.encode({"life": 5}))
        assert formats[-1].read(tmp_path / "old.json") == expected


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege")
def test_a_replay_is_written_through_a_link(tmp_path):
    (tmp_path / "link.json").symlink_to(tmp_path / "real.json")
    write_replay(tmp_path / "link.json", duel_session(keep=False).replay())
    assert (tmp_path / "link.json").is_symlink() and read_replay(
        tmp_path / "real.json"
    ).title == "Aya v Old Moss"
