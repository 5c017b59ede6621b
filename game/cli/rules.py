"""`kiclash rules`: look up a rule."""

from itertools import groupby
from textwrap import fill

import click
from attrs import asdict

from game.cli.options import json_option, plain_option, print_json, ruleset_options
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.ui.glossary import Article, named, search, topics

_WIDTH = 78
_MOST_IN_FULL = 5


@click.command()
@click.argument("term", nargs=-1)
@ruleset_options
@plain_option
@json_option
def command(term: tuple[str, ...], rules: Ruleset, plain: bool, as_json: bool) -> None:
    """Look up a rule, or list them all."""
    words = " ".join(term)
    found = search(rules, words) if words else topics(rules)
    if not found:
        raise UserError(unknown("rule", words, [article.keys[0] for article in topics(rules)]))
    if as_json:
        print_json([asdict(article, filter=lambda field, _: field.name != "keys") for article in found])
    elif words:
        shown = named(rules, words) or found[:_MOST_IN_FULL]
        click.echo("\n\n".join(map(_in_full, shown)))
        if others := list(dict.fromkeys(article.name for article in found if article not in shown)):
            click.echo("\n" + fill(f"See also: {', '.join(others)}", _WIDTH))
    else:
        for kind, articles in groupby(found, key=lambda article: article.kind):
            names = ", ".join(article.name for article in articles)
            click.echo(fill(f"{kind[0].upper()}{kind[1:]}: {names}", _WIDTH, subsequent_indent="  "))


def _in_full(article: Article) -> str:
    page = f", p.{article.page}" if article.page else ""
    return f"{article.name} ({article.kind}{page})\n{fill(article.text, _WIDTH)}"
