"""A bracket as a file to share, of the kind that its name ends in. Every name stays text in each."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.rules.reader import mistake
from game.rules.spelling import folded
from game.ui.brackets.page import page
from game.ui.brackets.report import Cell, Report, Section, bouts, standings
from game.ui.brackets.svg import MAKER, picture
from game.ui.brackets.tree import tree_lines

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$!@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_MARKDOWN_MARK = f"<!-- {MAKER} -->"
_TREE_WIDTH = 160
_DATE = re.compile(r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\d\W]*", re.IGNORECASE)


def markdown(report: Report) -> str:
    tree = tree_lines(report.bracket.draw, _TREE_WIDTH)
    fence = "`" * max([3, *(len(run) + 1 for line in tree for run in re.findall("`+", line))])
    blocks = [[_MARKDOWN_MARK], [f"# {_escaped(report.headline)}"], [_escaped(report.terms)]]
    blocks += [[fence, *tree, fence]] * bool(tree)
    blocks += [list(_markdown_table(each)) for each in (*report.tables(), bouts(report.bracket))]
    return "\n\n".join(map("\n".join, blocks)) + "\n"


def _escaped(cell: Cell) -> str:
    return _MARKUP.sub(r"\\\g<0>", str(cell))


def _markdown_table(section: Section) -> Iterator[str]:
    def row(cells: Iterable[Cell]) -> str:
        return f"| {' | '.join(map(_escaped, cells))} |"

    yield from (f"## {section.title}", "", row(section.headings), "|---" * len(section.headings) + "|")
    yield from map(row, section.rows)
    if section.note:
        yield from ("", section.note)


def spreadsheet(report: Report) -> str:
    """One row for each entrant: its standing, and then its bouts in order."""
    bracket, table, odds = report.bracket, standings(report.bracket), report.odds
    fought: dict[Cell, list[Cell]] = defaultdict(list)
    for match in (match for match in bracket.draw.matches if match.winner):
        for name, verb in ((match.winner, "Beat"), (match.loser, "Lost to")):
            fought[name].append(
                f"{verb} {match.opponent_of(name)} (#{match.number}, {bracket.ending(match)})"
            )
    most = max(map(len, fought.values()), default=0)
    more = [
        "Seed",
        *["Fighters"] * bool(bracket.teams),
        *["Titles", "Titles, low", "Titles, high"] * bool(odds),
    ]
    # The byte order mark is how Excel knows UTF-8.
    out = io.StringIO()
    out.write("\ufeff")
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow([*table.headings, *more, *(f"Bout {n}" for n in range(1, most + 1))])
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in table.rows:
        name = str(row[1])
        members = [", ".join(sheet.name for sheet, _ in bracket.members(name))] * bool(bracket.teams)
        shares = [round(each, 4) for each in (odds.shares[name], *odds.intervals[name])] if odds else []
        cells = [*row, bracket.draw.entrants.index(name) + 1, *members, *shares, *fought[name]]
        cells += [""] * (most - len(fought[name]))
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return out.getvalue()


def _as_text(cell: str) -> str:
    """With an apostrophe before whatever a spreadsheet might take for a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", cell)
    is_figure = not plain[:1].isalpha() and any(map(str.isdigit, plain))
    is_value = is_figure or folded(plain) in ("true", "false") or _DATE.fullmatch(plain)
    return f"'{cell}" if is_value or plain.startswith(tuple("=+-@#'")) else cell


class Export(NamedTuple):
    text: Callable[[Report], str]
    mark: str
    """Near the top of every such file."""

    def wrote(self, text: str) -> bool:
        return self.mark in text[:200]


EXPORTS = {
    ".html": Export(page, f'<meta name="generator" content="{MAKER}">'),
    ".svg": Export(picture, f'aria-label="{MAKER}"'),
    ".csv": Export(spreadsheet, "Place,Name,Wins,Losses,"),
    ".md": Export(markdown, _MARKDOWN_MARK),
}


def export_for(path: Path) -> Export:
    suffix = path.suffix.casefold()
    if export := EXPORTS.get({".htm": ".html", ".markdown": ".md"}.get(suffix, suffix)):
        return export
    raise mistake(str(path), f"an export's name ends in one of {', '.join(EXPORTS)}")
