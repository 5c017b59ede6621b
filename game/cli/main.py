"""The command's entry point. Each subcommand is the `command` of the module with its name."""

import gc
from importlib import import_module

import click
from click.core import ParameterSource

from game.cli.options import plain_option, playing_ruleset_options, seed_option, xp_option
from game.cli.streams import prepare_streams, reporting_failures
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed

COMMANDS = (
    "play",
    "duel",
    "resume",
    "history",
    "bracket",
    "run",
    "replay",
    "sim",
    "sheet",
    "roster",
    "odds",
    "rules",
)
COLLECT_AFTER = 50_000
"""Bouts and frames make thousands of tuples. At the usual 700, collections slow one and stall the other."""


class _Commands(click.Group):
    """Imports only the subcommand that is asked for, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"game.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        prepare_streams()
        with reporting_failures():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        gc.set_threshold(COLLECT_AFTER)
        with reporting_failures():
            return super().invoke(ctx)


def _notices(rules: Ruleset) -> list[str]:
    if not rules.packs:
        return []
    from game.campaign.start import overridden_levels  # Only here, since the title can do without it.

    return overridden_levels(rules)


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["--help", "-h"]}
)
@click.version_option(package_name="kiclash")
@seed_option
@xp_option
@playing_ruleset_options
@plain_option
def main(rules: Ruleset, seed: Seed | None, xp: int, plain: bool) -> None:
    """Ki Clash, a fighting game of d10 dice pools. With no command, opens the title menu."""
    ctx = click.get_current_context()
    if ctx.invoked_subcommand is None:
        from game.cli.launch import open_screens
        from game.ui.screens.title import TitleScreen

        open_screens(rules, plain, TitleScreen, seed=seed, xp=xp, warnings=_notices(rules))
        return
    for option in ctx.command.params:
        if ctx.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE:
            raise UserError(
                f"put {option.opts[0]} after the command: kiclash {ctx.invoked_subcommand} {option.opts[0]}"
            )
