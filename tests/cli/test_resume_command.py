"""Which save is resumed, what is said about it, and how much is read to find it."""

import os
import shutil
from pathlib import Path

import pytest

from game.play.resume import resume
from game.storage.io import json_files
from game.storage.io.atomic import backup_of
from game.storage.saves.game_list import folder
from tests.support.sessions import duel_session, kiclash
from tests.support.terminal import Terminal

SAMPLES = sorted((Path(__file__).parents[2] / "saves").glob("save-1-*.json"))
ROUTES = {"command": (["resume"], ""), "continue": ([], "continue\n"), "list": ([], "saves\n1\n")}


def damaged(sample):
    folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(sample, backup_of(folder() / "auto-1.json"))
    (folder() / "auto-1.json").write_bytes(b"{")


def said(route):
    arguments, typed = ROUTES[route]
    return " ".join(kiclash(*arguments, typed=typed).stdout.split())


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_use_of_a_backup_is_told_before_any_choice(sample, route):
    damaged(sample)
    assert said(route).count("Continuing from the copy before it") == 1


def test_and_on_the_first_frame_of_a_full_screen():
    damaged(SAMPLES[1])
    with Terminal() as terminal:
        terminal.press("enter")
        assert "Continuing from the copy before it" in " ".join(terminal.text.split())


@pytest.mark.parametrize("route", ["command", "continue"])
def test_so_is_passing_over_later_saves(route):
    duel_session(Aya="human")
    for number in range(5):
        (folder() / f"auto-{number}.json").write_bytes(b'{"kind": "save", "format": 99}')
    told = said(route)
    assert told.count("written by a newer version") == 2 and "3 more" in told


def test_the_latest_game_is_resumed_even_if_its_backup_is_older_than_another_game():
    latest, _ = duel_session(1), duel_session(2)
    latest.save()
    latest.saver.path.write_bytes(latest.saver.path.read_bytes()[:900])
    assert resume().id == latest.id


def test_the_order_of_saves_outlives_a_copy_of_their_folder():
    _, later = duel_session(1), duel_session(2)
    os.utime(later.saver.path, (0, 0))
    assert resume().id == later.id


@pytest.mark.parametrize("arguments", [[], ["resume"], ["resume", "mine"], ["resume", SAMPLES[1]]])
def test_only_the_wanted_save_is_read(arguments, monkeypatch):
    others = {duel_session(seed).saver.path for seed in range(3)}
    duel_session(keep=False, Aya="human").save_as("Mine")
    read, real = set(), json_files.read_text
    monkeypatch.setattr(json_files, "read_text", lambda path, *rest: read.add(path) or real(path, *rest))
    assert kiclash(*arguments).exit_code == 0
    assert read and not read & others
