"""The options that several commands share."""

import json
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from game.cli.streams import is_terminal, warn
from game.rules import bot_files, limits
from game.rules.plugins import load_player, players
from game.rules.seeds import Seed, any_seed, read_seed
from game.rules.spelling import Vocabulary
from game.storage.packs.rulesets import choose_ruleset

Command = Callable[..., None]

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
plain_option = click.option("--plain", is_flag=True, help="Numbered menus and typed choices; no full screen.")
seed_option = click.option(
    "--seed",
    type=read_seed,
    metavar="SEED",
    help="A number, a date or words. The same seed and choices give the same result.",
)
xp_option = click.option(
    "--xp",
    type=click.IntRange(0, limits.XP),
    default=50,
    show_default=True,
    help="Bonus XP of roster and generated fighters.",
)


variant_option = click.option("--variant", "variants", multiple=True, help="Switch a variant on. Repeatable.")
content_option = click.option(
    "--content", multiple=True, type=Path, metavar="DIR", help="A folder of TOML that adds to the game."
)


def player_id(text: str) -> str:
    """An installed player in any spelling, or a file. One that does not start is refused before any bout."""
    key = bot_files.add(text) if bot_files.is_bot_file(text) else Vocabulary("player", players())[text]
    load_player(key)
    return key


bot_option = click.option(
    "--bot",
    type=player_id,
    metavar="FILE",
    multiple=True,
    is_eager=True,
    expose_value=False,
    help="Load a .py bot, for a file or a save that names it. Repeatable.",
)


def ruleset_options(command: Command) -> Command:
    """Adds --rules, --variant and --content, and hands the command one `rules` argument."""
    return _with_ruleset(command, for_people=False)


def playing_ruleset_options(command: Command) -> Command:
    """The same, for a command at which a person at a terminal gets saga."""
    return _with_ruleset(command, for_people=True)


def _with_ruleset(command: Command, for_people: bool) -> Command:
    default = "saga at a terminal, else arena" if for_people else "arena"

    @click.option("--rules", help=f"saga, arena, book, or a house rules file.  [default: {default}]")
    @variant_option
    @content_option
    @wraps(command)
    def with_ruleset(
        rules: str | None, variants: tuple[str, ...], content: tuple[Path, ...], **rest: Any
    ) -> None:
        if rules is None:
            by_hand = for_people and not (rest.get("auto") or rest.get("as_json")) and is_terminal(sys.stdin)
            rules = "saga" if by_hand else "arena"
        command(rules=choose_ruleset(rules, variants, content, say=warn), **rest)

    return with_ruleset


def settle_seed(seed: Seed | None) -> Seed:
    """The given seed, or a new one that is announced so that the run can be repeated."""
    if seed is None:
        seed = any_seed()
        click.echo(f"Seed {seed}", err=True)
    return seed


def print_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2))
