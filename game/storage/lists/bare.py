"""Lists with no header: one name a line, numbered or not, or columns that show what they hold."""

import re
from collections.abc import Callable, Sequence

from game.rules.reader import mistake
from game.rules.spelling import printable, shortened
from game.storage.lists.headings import Fits, are_addresses
from game.storage.lists.rows import Row

_MARK = re.compile(
    r"(?:[#(]?(\d{1,4}) ?(?:[.):]|[-–—](?= ))|#(\d{1,4}) |[-*•–·](?= ))\s*(?=\D|\d+\D)(?:\[[ xX]\] )?"
)
_BARE_NUMBER = re.compile(r"(\d{1,4})(?:st|nd|rd|th)?\s+(?=\S)")
_WITH_ADDRESS = re.compile(r" ?<[^<>@ ]+@[^<> ]+>$")


def tidied(rows: Sequence[Row], source: str, warn: Callable[[str], object]) -> list[Row]:
    """Without a title, numbers or bullets, and in the order of any numbers."""
    if len(rows) == 1 or (len(rows) == 2 and rows[0].cells[-1].endswith(":")):
        return [Row(rows[-1].number, [cell]) for cell in rows[-1].filled]
    marks = [_MARK.match(row.cells[0]) for row in rows]
    counted = [_BARE_NUMBER.match(row.cells[0]) for row in rows]
    # `18 Dragons` is a name, unless the whole list counts up from 1.
    if (numbers := [int(each[1]) for each in counted if each]) == list(range(1, len(numbers) + 1)):
        marks = max(marks, counted, key=lambda found: sum(map(bool, found)))
    is_marked = sum(map(bool, marks)) >= max(2, len(rows) / 2)
    start = next(n for n, mark in enumerate(marks) if mark) if is_marked else _title_rows(rows)
    for row in rows[:start]:
        warn(printable(f"{source}: row {row.number}: passing over {shortened(row.filled[0])!r} as a title"))
    if not is_marked:
        return [Row(n, [_WITH_ADDRESS.sub("", first), *rest]) for n, (first, *rest) in rows[start:]]
    found = []
    for row, mark in zip(rows[start:], marks[start:], strict=True):
        if mark is None:
            problem = "has no number or bullet, unlike the rest: give it one, or take it out"
            raise mistake(f"{source}: row {row.number}", f"{shortened(row.filled[0])!r} {problem}")
        name = _WITH_ADDRESS.sub("", row.cells[0][mark.end() :])
        found.append((int(next(filter(None, mark.groups()), 0)), Row(row.number, [name, *row.cells[1:]])))
    is_seeded = len({number for number, _ in found}) == len(found)
    return [row for _, row in (sorted(found) if is_seeded else found)]


def without_marks(names: Sequence[str]) -> list[str]:
    """For those under a heading. Only if every one has a number or a bullet is it no part of the name."""
    marks = list(filter(None, map(_MARK.match, names)))
    return [mark.string[mark.end() :] for mark in marks] if len(marks) == len(names) else list(names)


def _title_rows(rows: Sequence[Row]) -> int:
    """A title ends in a colon, begins with a #, or is the only line that stands apart."""
    first, *rest = rows
    stands_apart = rest[0].number > first.number + 1 and rest[-1].number - rest[0].number == len(rest) - 1
    over_columns = all(len(row.filled) > 1 for row in rest)
    is_set_off = first.filled[0].endswith(":") or first.filled[0].startswith("# ")
    return int(len(first.filled) == 1 and len(rest) > 1 and (is_set_off or stands_apart or over_columns))


def columns_by_contents(cells: Sequence[Sequence[str]], fits: Fits) -> dict[int, str]:
    """`cells` is by column. One with nothing to read has an empty name; one of other text is left out."""
    columns: dict[int, str] = {}
    for n, column in enumerate(cells):
        filled = list(filter(None, column))
        if not filled or are_addresses(filled):
            columns[n] = ""
        elif sorted(cell.rstrip(".") for cell in filled) == sorted(map(str, range(1, len(column) + 1))):
            columns[n] = "seed"
        elif kinds := [kind for kind in ("race", "style", "ai", "xp") if all(map(fits[kind], filled))]:
            columns[n] = "" if kinds[0] in columns.values() else kinds[0]
    return columns if len(columns) < len(cells) else {n: kind for n, kind in columns.items() if kind == ""}
