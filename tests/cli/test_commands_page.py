import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from game.cli.main import COMMANDS, main

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", PAGE, re.MULTILINE))


def options_in(section):
    return set(re.findall(r"`(--[a-z-]+)", SECTIONS[section]))


@pytest.mark.parametrize("name", COMMANDS)
def test_the_page_lists_every_option_of_each_command_and_no_other(name):
    command = main.get_command(click.Context(main), name)
    real = {param.opts[0] for param in command.params if isinstance(param, click.Option)}
    assert real - options_in("Shared options") <= options_in(f"kiclash {name}") <= real


def test_every_command_shown_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("KICLASH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "saves", tmp_path / "saves")
    shown = [shlex.split(line)[1:] for line in re.findall(r"^kiclash\b.*", PAGE, re.MULTILINE)]
    assert {arguments[0] for arguments in shown if arguments} >= set(COMMANDS)
    for arguments in shown:
        result = CliRunner().invoke(main, arguments, input="", catch_exceptions=False)
        assert (result.exit_code, bool(result.stdout)) == (0, True), f"{arguments}: {result.stderr}"
