"""A list's rows, each as text under the game's own columns."""

import re
from collections.abc import Callable, Sequence

from game.rules import limits
from game.rules.reader import Mistakes, mistake
from game.rules.spelling import printable, shortened
from game.storage.lists.bare import columns_by_contents, tidied, without_marks
from game.storage.lists.headings import Fits, are_addresses, name_columns, other_columns
from game.storage.lists.rows import MOST_COLUMNS, Row, Table, table_in

Warn = Callable[[str], object]
Record = tuple[int, dict[str, str]]
"""A row's number, and its filled cells by column."""

_MOST_LINES = 10 * limits.ENTRANTS
"""A row may run over several. Past this, even the search for a header is slow."""
_FILLED_LINE = re.compile(r"\w.*")
_OTHER_KIND = re.compile(r'\A\s*(\{|\[\s*["\d\[\]{]|<[!?]|<html)|^\w+ = ["\d\[]', re.MULTILINE)


def records_in(text: str, source: str, fits: Fits, name_column: str, warn: Warn | None) -> list[Record]:
    """A column of, say, remarks is passed over if there is a way to `warn` of it."""
    if len(_FILLED_LINE.findall(text)) > _MOST_LINES:
        raise mistake(source, f"a bracket takes at most {limits.ENTRANTS:,} entrants, and this has far more")
    say = warn or (lambda _: None)
    table = table_in(text, source, name_column, lambda cell: fits["race"](cell) or fits["xp"](cell))
    if not table.header and _OTHER_KIND.search(text):
        raise mistake(source, "this is JSON, TOML or a web page; an entrants file is a list of names, or CSV")
    rows = table.rows if table.header else tidied(table.rows, source, say)
    if len(rows) > limits.ENTRANTS:
        raise mistake(source, f"a bracket takes at most {limits.ENTRANTS:,} entrants, not {len(rows):,}")
    if not rows:
        raise mistake(source, "there are no entrants under the header")
    width = (
        len(table.header.cells) if table.header else min(MOST_COLUMNS, max(len(row.cells) for row in rows))
    )
    cells = [
        [row.cells[n] if n < len(row.cells) else "" for row in rows] for n in range(min(width, MOST_COLUMNS))
    ]
    if table.header:
        header, place = table.header.cells[: len(cells)], f"{source}: row {table.header.number}"
        _check_shape(table, table.header, source, say)
        names = name_columns(header, cells, name_column, place, say)
        columns = other_columns(header, cells, names, fits, place, warn)
    else:
        names, columns = _unheaded(cells, fits, name_column, source, say)
    written = [" ".join(filter(None, parts)) for parts in zip(*(cells[n] for n in names), strict=True)]
    records = (
        {"name": name, **{column: cells[n][index] for n, column in columns.items() if column}}
        for index, name in enumerate(without_marks(written))
    )
    return [
        (row.number, {k: v for k, v in record.items() if v})
        for row, record in zip(rows, records, strict=True)
    ]


def _check_shape(table: Table, header: Row, source: str, warn: Warn) -> None:
    if len(header.filled) == 1 and len(table.above) > 1:
        heading = f"{header.filled[0]!r} is taken as the heading"
        warn(printable(f"{source}: row {header.number}: {heading}, so the rows above it are passed over"))
    headed = {n for n, heading in enumerate(header.cells) if heading}
    with Mistakes() as found:
        for number, cells in table.rows:
            if stray := [cell for n, cell in enumerate(cells) if cell and n not in headed]:
                what = "an address" if are_addresses(stray[:1]) else repr(shortened(stray[0]))
                advice = "put quotes round a value that holds the separator"
                found.add(mistake(f"{source}: row {number}", f"{what} is under no heading; {advice}"))


def _unheaded(
    cells: Sequence[Sequence[str]], fits: Fits, name_column: str, source: str, warn: Warn
) -> tuple[list[int], dict[int, str]]:
    columns = columns_by_contents(cells, fits)
    names = [n for n in range(len(cells)) if n not in columns]
    if name_column:
        names = name_columns([""] * len(cells), cells, name_column, source, warn)
    elif len(names) != 1:
        which = " or ".join(str(n + 1) for n in names[:8])
        raise mistake(
            source,
            f"there is no header, so are the names in column {which}? Say with --name-column. "
            "A name that holds a comma goes in quotes"
            if names
            else "there are no names here, only addresses",
        )
    columns.pop(names[0], None)
    if len(cells) > 1 and any(columns.values()):
        read = ", ".join(
            f"{n + 1} as {kind}" for n, kind in sorted({**columns, names[0]: "name"}.items()) if kind
        )
        warn(printable(f"{source}: there is no header; reading column {read}"))
    return names, columns
