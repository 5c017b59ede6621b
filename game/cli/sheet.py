"""`kiclash sheet`"""

import click

from game.cli.options import json_option, plain_option, print_json, ruleset_options, xp_option
from game.fighters.figures import figures
from game.rules.ruleset import Ruleset
from game.storage.fighters import find_fighter
from game.ui.sheet_text import sheet_lines


@click.command()
@click.argument("fighter")
@xp_option
@ruleset_options
@plain_option
@json_option
def command(fighter: str, xp: int, rules: Ruleset, plain: bool, as_json: bool) -> None:
    """Show a character sheet, with the book's figures. FIGHTER is a roster id or a fighter file."""
    sheet = find_fighter(fighter, xp, rules)
    if as_json:
        print_json(figures(sheet, rules.as_printed()))
    else:
        click.echo("\n".join(sheet_lines(sheet, rules.as_printed(), marks="" if plain else "●○")))
