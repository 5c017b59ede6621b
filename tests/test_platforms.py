"""What other systems and editors leave about."""

import errno
import os
import re
import subprocess
import sys
import tomllib
from itertools import count
from pathlib import Path

import pytest

from game.cli.outputs import keep_apart
from game.cli.streams import reporting_failures
from game.rules import library
from game.rules.errors import UserError
from game.storage.io import held_files
from game.storage.io.atomic import backup_of, remove, write_atomically
from game.ui.screens.export import typed_path

ROOT = Path(__file__).parents[1]


def test_stray_files_among_the_content_are_passed_over(tmp_path, monkeypatch):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast" / "one.toml").write_text("[bo]\nname = 'Bo'", encoding="utf-8")
    for stray in (".DS_Store", ".one.toml.swp", "._one.toml", "one.toml~"):
        (tmp_path / "cast" / stray).write_bytes(b"\xff\x00")
    monkeypatch.setattr(library, "files", lambda package: tmp_path)
    assert library.built_in.__wrapped__("cast") == {"bo": {"name": "Bo"}}


@pytest.mark.skipif(os.name == "nt", reason="a backslash there parts folders")
@pytest.mark.parametrize(
    "typed", [r"/tmp/My\ Hero\ \(2\).toml ", "'/tmp/My Hero (2).toml'", "/tmp/My Hero (2).toml"]
)
def test_a_dragged_path_is_found_however_its_spaces_come(typed):
    assert typed_path(typed) == Path("/tmp/My Hero (2).toml")


def python_in(folder, *arguments):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False
    )


@pytest.mark.parametrize("name", ["ai", "content", "game"])
def test_the_command_names_a_file_that_hides_one_of_its_packages(name, tmp_path):
    (tmp_path / f"{name}.py").touch()
    result = python_in(tmp_path, "-m", "kiclash", "sim", "aya", "aya", "--runs", "1")
    assert f"{name}.py hides Ki Clash's package `{name}`" in result.stderr
    assert result.returncode == 2 and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("ai", "load_player('veteran')"),
        ("ai", "find_fighter('aya', 50, choose_ruleset())"),
        ("content", "choose_ruleset()"),
    ],
)
def test_so_does_a_scripts_error(name, call, tmp_path):
    (tmp_path / f"{name}.py").touch()
    said = python_in(tmp_path, "-c", f"from game.api import *; {call}").stderr
    assert said.endswith(f"{name}.py hides Ki Clash's package `{name}`; rename or move it\n")


def test_a_command_that_needs_nothing_from_a_hidden_package_still_runs(tmp_path):
    (tmp_path / "ai.py").touch()
    result = python_in(tmp_path, "-m", "kiclash", "odds", "6")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 141), ("win32", "what?.json", 2), ("linux", None, 2)]
)
def test_on_windows_an_invalid_argument_with_no_file_is_a_closed_pipe(platform, file, status, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(SystemExit) as stopped, reporting_failures():
        raise OSError(errno.EINVAL, "Invalid argument", file)
    assert stopped.value.code == status


def test_one_file_under_two_names_is_not_written_over(tmp_path):
    """A hard link stands in for a disk that ignores case."""
    (tmp_path / "cup.txt").write_text("Ann", encoding="utf-8")
    (tmp_path / "other.txt").hardlink_to(tmp_path / "cup.txt")
    with pytest.raises(UserError, match="would write over"):
        keep_apart({"the list": tmp_path / "cup.txt", "--record": tmp_path / "other.txt"})


@pytest.fixture
def scanner(monkeypatch):
    """As on Windows. Of the renames and deletions, only one in so many is let through."""

    def start(every):
        tries = count(1)

        def held(real):
            def change(*arguments, **options):
                if next(tries) % every:
                    raise PermissionError(errno.EACCES, "Access is denied")
                return real(*arguments, **options)

            return change

        monkeypatch.setattr(sys, "platform", "win32")
        monkeypatch.setattr(held_files.time, "sleep", lambda seconds: None)
        for name in ("replace", "unlink"):
            monkeypatch.setattr(Path, name, held(getattr(Path, name)))

    return start


def test_a_file_that_a_scanner_holds_for_a_moment_is_written_and_deleted(scanner, tmp_path):
    (path := tmp_path / "save.json").write_bytes(b"old")
    scanner(every=3)
    write_atomically(path, b"new", keep_previous=True)
    assert (path.read_bytes(), backup_of(path).read_bytes()) == (b"new", b"old")
    remove(path)
    assert list(tmp_path.iterdir()) == []


def test_one_that_stays_held_is_reported_and_left_whole(scanner, tmp_path):
    (path := tmp_path / "save.json").write_bytes(b"old")
    scanner(every=1000)
    with pytest.raises(UserError, match="cannot be written: Access is denied"):
        write_atomically(path, b"new", keep_previous=True)
    assert path.read_bytes() == b"old"


def test_the_description_on_a_package_index_has_no_relative_link():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    text = (ROOT / "README.md").read_text(encoding="utf-8")
    for each in settings["tool"]["hatch"]["metadata"]["hooks"]["fancy-pypi-readme"]["substitutions"]:
        text = re.sub(each["pattern"], each["replacement"], text)
    assert "](" not in text and "Playing (`docs/playing.md`)" in text
