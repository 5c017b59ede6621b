"""A quick bracket's result in a terminal."""

from collections.abc import Iterator

from game.ui.brackets.report import Report, bouts, groups, section_lines, standings, teams
from game.ui.brackets.tree import tree_lines
from game.ui.text import wrapped


def result_lines(report: Report, width: int, ascii_only: bool = False) -> Iterator[str]:
    """The standings come last, where they stay in view."""
    bracket = report.bracket
    yield from wrapped(report.terms, width)
    tree = tree_lines(bracket.draw, width, bracket.humans, ascii_only)
    before = [section_lines(each, width) for each in (*teams(bracket), *groups(bracket))]
    after = [section_lines(each, width) for each in (bouts(bracket), standings(bracket)) if each.rows]
    for lines in filter(None, [*before, tree, *after]):
        yield from ("", *lines)
