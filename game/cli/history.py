"""`kiclash history`"""

from pathlib import Path

import click

from game.cli.options import json_option, plain_option, print_json, ruleset_options
from game.cli.streams import warn
from game.play.career import Career
from game.rules.plurals import counted
from game.rules.ruleset import Ruleset
from game.storage.saves.history import read_history
from game.storage.saves.replays import clear_out
from game.ui.history_text import feat_lines, terms_of

_KEYS = (
    "kind",
    "hero",
    "seed",
    "rules",
    "won",
    "ended",
    "finished",
    "saved",
    "player",
    "difficulty",
    "rung",
    "best",
)


@click.command()
@click.option(
    "--keep-replays",
    type=click.IntRange(0),
    metavar="N",
    help="Delete all but the newest N of the game's replays.",
)
@ruleset_options
@plain_option
@json_option
def command(keep_replays: int | None, rules: Ruleset, plain: bool, as_json: bool) -> None:
    """List every run and duel, newest first, with your records and feats."""
    if keep_replays is not None:
        click.echo(f"Deleted {counted(clear_out(keep_replays), 'replay')}.", err=as_json)
    unreadable: dict[Path, str] = {}
    history = read_history(unreadable)
    for problem in unreadable.values():
        warn(problem)
    if as_json:
        print_json(
            [
                {key: getattr(each, key) for key in _KEYS}
                | {"replays": [str(path) for path in each.replay_files()]}
                for each in history
            ]
        )
    elif keep_replays is None:
        for each in history:
            click.echo(f"{each.saved[:10]}  {each.hero}: {each.ended}\n            {terms_of(each)}")
        career = Career.of(history)
        click.echo(
            "\n".join(["", *career.records(), *feat_lines(career, rules)] if history else ["Nothing yet."])
        )
