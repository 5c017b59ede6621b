"""`kiclash rules`: look up a rule."""

import csv
from importlib.resources import files
from itertools import groupby
from textwrap import fill

import click
from attrs import asdict

from game.cli.options import json_option, plain_option, print_json, ruleset_options
from game.rules.errors import UserError, unknown
from game.rules.ruleset import Ruleset
from game.rules.spelling import folded, printable
from game.ui.glossary import Article, named, search, topics

_WIDTH = 78
_MOST_IN_FULL = 5


@click.command()
@click.argument("term", nargs=-1)
@click.option("--reference", type=click.Choice(["stats", "hooks"]), help="List those that a pack may use.")
@click.option("--coverage", is_flag=True, help="List the book's rules, with their pages and tests.")
@ruleset_options
@plain_option
@json_option
def command(
    term: tuple[str, ...], reference: str | None, coverage: bool, rules: Ruleset, plain: bool, as_json: bool
) -> None:
    """Look up a rule, or list them all."""
    words = " ".join(term)
    if coverage and reference:
        raise UserError("give --coverage or --reference, not both")
    if coverage:
        _print_coverage(words, as_json)
        return
    if reference:
        _print_reference(reference, words, rules, as_json)
        return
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


def _print_reference(kind: str, words: str, rules: Ruleset, as_json: bool) -> None:
    from game.storage.packs.reference import REFERENCES  # Only here, since it loads the whole engine.

    every = list(REFERENCES[kind](rules))
    if not (found := [each for each in every if folded(words) in folded(each.id)]):
        raise UserError(unknown(kind.removesuffix("s"), words, [each.id for each in every]))
    if as_json:
        print_json([each._asdict() for each in found])
        return
    for each in found:
        click.echo(fill(f"{each.id}: {each.about}.", _WIDTH, subsequent_indent="  "))
        for example in each.examples:
            click.echo(fill(printable(example), _WIDTH, initial_indent="    ", subsequent_indent="      "))


def _print_coverage(words: str, as_json: bool) -> None:
    """The tests write the table, and fail when it is out of date."""
    every = list(csv.DictReader((files("content") / "coverage.csv").read_text(encoding="utf-8").splitlines()))
    if not (found := [row for row in every if folded(words) in folded(row["rule"])]):
        raise UserError(unknown("rule", words, [row["rule"] for row in every]))
    if as_json:
        print_json([{**row, "page": int(row["page"]), "tests": row["tests"].split()} for row in found])
        return
    for row in found:
        held_by = row["tests"].split() or ["Left out: it needs a storyteller."]
        click.echo("\n    ".join([f"{row['rule']} (p.{row['page']})", *held_by]))


def _in_full(article: Article) -> str:
    page = f", p.{article.page}" if article.page else ""
    return f"{article.name} ({article.kind}{page})\n{fill(article.text, _WIDTH)}"
