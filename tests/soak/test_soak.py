"""A taste of `benchmarks.soak`, so that it stays in step with the game."""

import os

import pytest

from benchmarks.soak.__main__ import run_case
from benchmarks.soak.kills import JOBS, Job, kill_at_every_step
from benchmarks.soak.sitting import Reloads
from game.storage.io.home import home
from game.storage.io.toml_files import write_text


@pytest.mark.parametrize("what", ["saves", "history", "the hall"])
def test_a_kill_at_any_step_of_a_write_loses_nothing(what):
    report = run_case(1, Reloads(), f"kill {list(JOBS).index(what)}")
    assert report.fault == ""
    assert report.counts.total() > 10


class Overwriting(Job):
    def work(self):
        for name in ("plain.txt", "link.txt"):
            write_text("new", home() / name)
            yield

    def check(self, written):
        texts = [(home() / name).read_text() for name in ("plain.txt", "behind.txt")]
        assert set(texts) <= {"old", "new"} and texts[:written] == ["new"] * written


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_killed_export_leaves_the_old_text_or_the_new(tmp_path, monkeypatch):
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "exports"))
    home().mkdir()
    for name in ("plain.txt", "behind.txt"):
        (home() / name).write_text("old")
        (home() / name).chmod(0o600)
    (home() / "link.txt").symlink_to("behind.txt")
    assert kill_at_every_step(Overwriting("book", 1), tmp_path / "spare") > 4
    assert (home() / "link.txt").is_symlink()
    assert (home() / "plain.txt").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("case", ["bout 0", "bout 1", "bout 2", "bracket 2"])
def test_a_game_is_the_same_when_reloaded_after_every_decision(case):
    assert run_case(1, Reloads(1, 50), case).fault == ""


def test_every_bout_of_a_campaign_passes_as_a_scenario(monkeypatch):
    monkeypatch.setattr("benchmarks.soak.sitting._REPLAY_ONE_IN", 1)
    report = run_case(1, Reloads(1000, 1000), "campaign 2")
    assert report.fault == ""
    assert report.counts["done", "replays"]
