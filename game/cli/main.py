"""The command's entry point. Each subcommand is the `command` of the module with its name."""

import sys
from importlib import import_module

import click

from game.rules.errors import UserError

COMMANDS = ("play", "duel", "resume", "bracket", "run", "replay", "sim", "sheet", "roster", "odds", "rules")


class _Commands(click.Group):
    """Imports only the subcommand that is asked for, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"game.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UserError as error:
            for problem in error.problems:
                click.echo(f"kiclash: {problem}", err=True)
            sys.exit(2)


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="kiclash")
def main() -> None:
    """Ki Clash, a fighting game of d10 dice pools. With no command, opens the title menu."""
