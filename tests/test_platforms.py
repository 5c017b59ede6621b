"""What other systems and editors leave about."""

from pathlib import Path

import pytest

from game.rules import library
from game.ui.screens.export import typed_path


def test_stray_files_among_the_content_are_passed_over(tmp_path, monkeypatch):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast" / "one.toml").write_text("[bo]\nname = 'Bo'", encoding="utf-8")
    for stray in (".DS_Store", ".one.toml.swp", "._one.toml", "one.toml~"):
        (tmp_path / "cast" / stray).write_bytes(b"\xff\x00")
    monkeypatch.setattr(library, "files", lambda package: tmp_path)
    assert library.built_in.__wrapped__("cast") == {"bo": {"name": "Bo"}}


@pytest.mark.parametrize(
    "typed", [r"/tmp/My\ Hero\ \(2\).toml ", "'/tmp/My Hero (2).toml'", "/tmp/My Hero (2).toml"]
)
def test_a_dragged_path_is_found_however_its_spaces_come(typed):
    assert typed_path(typed) == Path("/tmp/My Hero (2).toml")
