"""Helpers for tests of the files that people write."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.rules.errors import UserError

EXAMPLES = Path(__file__).parents[1] / "examples"
PARTNER = EXAMPLES / "fighters" / "sparring-partner.toml"


def kiclash(*arguments, typed=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def problems(call, *arguments):
    with pytest.raises(UserError) as caught:
        call(*arguments)
    return list(caught.value.problems)


def twins(rest="", top="", aya="", bo="at = [1, 0]", order=("Aya", "Bo")):
    """A scenario under the book's rules between two sparring partners, Aya first."""
    return f"""
        rules = "book"
        seed = 1
        order = {list(order)}
        {top}
        [[fighters]]
        file = '{PARTNER}'
        name = "Aya"
        at = [0, 0]
        {aya}
        [[fighters]]
        file = '{PARTNER}'
        name = "Bo"
        {bo}
        {rest}
    """


def step(by, do, more=""):
    return f"[[steps]]\nby = '{by}'\ndo = '{do}'\n{more}\n"
