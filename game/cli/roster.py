"""`kiclash roster`"""

from textwrap import fill

import click

from game.cli.options import json_option, plain_option, print_json, ruleset_options
from game.fighters.roster import Character, characters
from game.fighters.tables import RACES, ROLES
from game.rules.ruleset import Ruleset

_KEYS = ("id", "name", "race", "role", "style", "temperament", "starter", "summary")


@click.command()
@ruleset_options
@plain_option
@json_option
def command(rules: Ruleset, plain: bool, as_json: bool) -> None:
    """List the built-in fighters."""
    roster = [character for role in rules[ROLES] for character in characters(rules, role)]
    if as_json:
        print_json([{key: getattr(character, key) for key in _KEYS} for character in roster])
        return
    margin = max(len(character.id) for character in roster) + 2
    for character in roster:
        click.echo(f"{character.id:<{margin}}{character.name}: {_description(character, rules)}")
        if character.summary:
            click.echo(
                fill(character.summary, 79, initial_indent=" " * margin, subsequent_indent=" " * margin)
            )


def _description(character: Character, rules: Ruleset) -> str:
    if character.is_squad:
        return f"goon squad, Menace {character.menace}"
    role = "starter hero" if character.starter else character.role
    return ", ".join(filter(None, (role, rules[RACES][character.race].name, character.style)))
