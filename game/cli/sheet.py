"""`kiclash sheet`"""

import click

from game.cli.options import json_option, plain_option, print_json, ruleset_options, xp_option
from game.fighters.figures import figures
from game.fighters.xp_worth import bonus_xp_of, spent_on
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
    book = rules.as_printed()
    worth, bonus = spent_on(sheet, book), bonus_xp_of(sheet, book)
    if as_json:
        print_json(figures(sheet, book) | {"xp": worth, "bonus_xp": bonus})
        return
    name, *lines = sheet_lines(sheet, book, marks="" if plain else "●○")
    title = name if sheet.is_squad else f"{name}: worth {worth} XP, {bonus} of it beyond the race's own"
    click.echo("\n".join([title, *lines]))
