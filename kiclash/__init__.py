"""Starts the command. It stands outside `game`, so that it can say when something else has that name."""

import sys
from importlib.util import find_spec
from pathlib import Path


def main() -> None:
    found = find_spec("game")
    if found and found.origin and Path(found.origin).parents[1:2] != Path(__file__).parents[1:2]:
        print(f"kiclash: {found.origin} hides Ki Clash's package `game`; rename or move it", file=sys.stderr)
        sys.exit(2)
    from game.cli.main import main as command

    command(prog_name="kiclash")
