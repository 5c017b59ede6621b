"""The field of a quick bracket: names from the command line, or a CSV file as people save it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import groupby
from pathlib import Path

from attrs import evolve, frozen

from game.fighters.sheet import Sheet
from game.rules import limits, reader
from game.rules.errors import UserError
from game.rules.library import Library
from game.rules.plugins import installed
from game.rules.reader import Mistakes, expected, mistake, one_of
from game.rules.spelling import Vocabulary, printable, shortened, slug
from game.storage.fighters import read_fighter, sheet_shapes, with_model
from game.storage.io.text_files import read_text
from game.storage.vocabulary import id_in

_SEPARATORS = ",;\t|"
_COLUMNS = Vocabulary(
    "column",
    ("name", "race", "style", "xp", "ai", "file", "seed"),
    {"bonus xp": "xp", "player": "ai", "fighter file": "file", "seeding": "seed"},
)
_NAME = Vocabulary("heading", ["name"])
_OTHER_NAMES = Vocabulary(
    "heading",
    [
        "names",
        "full name",
        *(who + more for who in ("fighter", "character", "entrant", "player") for more in ("", "s", " name")),
    ],
)
_WHOLE = re.compile(
    r"\+?(\d{1,3}[ ,.'’\u00a0\u202f]\d{3}(?=[.,]|$)|\d{1,9})([.,]0{1,2})?( ?xp)?", re.IGNORECASE
)

_Row = tuple[int, list[str]]


@frozen(kw_only=True)
class Signup:
    """What is left blank is generated from the seed."""

    name: str = ""
    race: str = ""
    model: str = ""
    style: str = ""
    xp: int | None = None
    player: str = ""
    roster: str = ""
    sheet: Sheet | None = None
    seed: int | None = None
    """Only orders the rows of a file."""


def check_size(count: int) -> None:
    if not 2 <= count <= limits.ENTRANTS:
        raise UserError(f"a bracket takes 2 to {limits.ENTRANTS:,} entrants, not {count:,}")


def name_key(name: str) -> str:
    """Names with one key could not be told apart in a typed choice."""
    return " ".join(re.split(r'[\s"“”_,-]+', unicodedata.normalize("NFKC", name).casefold())).strip()


def named_entrants(names: Sequence[str], library: Library) -> list[Signup]:
    """Each is a roster fighter's id or name, a fighter file, or just a name."""

    def signup(text: str, place: str) -> Signup:
        if text.casefold().endswith(".toml"):
            sheet = _fighter(Path(text), library)
            return Signup(name=sheet.name, sheet=sheet)
        for key, row in library.rows("roster").items():
            if text in (key, row["name"]):
                return Signup(name=row["name"], roster=key)
        return Signup(name=reader.name(text, place))

    # People type a list as "Ann, Bo, Cy".
    names = [text.removesuffix(",") for text in names if text != ","]
    places = [f"name {number}" for number in range(1, len(names) + 1)]
    with Mistakes() as found:
        signups = [found.attempt(signup, text, place) for text, place in zip(names, places, strict=True)]
        _refuse_repeats(signups, places, "", found)
    return signups


def read_entrants(path: Path, library: Library, warn: Callable[[str], None] | None = None) -> list[Signup]:
    """Top seed first. A column of, say, remarks is passed over if there is a way to `warn` of it."""
    (line, header), *rows = _table(path)
    if len(rows) > limits.ENTRANTS:
        raise mistake(str(path), f"a bracket takes at most {limits.ENTRANTS:,} entrants, not {len(rows):,}")
    if not rows:
        raise mistake(str(path), "there are no entrants under the header")
    columns = _columns(header, f"{path}: row {line}", warn)
    if _is_total(rows[-1][1], columns):
        rows.pop()

    def signup(cells: list[str], place: str) -> Signup:
        return _signup(columns, cells, place, path.parent, library)

    with Mistakes() as found:
        signups = [found.attempt(signup, cells, f"{path}: row {line}") for line, cells in rows]
        _refuse_repeats(signups, [f"row {line}" for line, _ in rows], f"{path}: ", found)
        seeds = Counter(signup.seed for signup in signups if signup and signup.seed)
        for seed in (seed for seed, count in seeds.items() if count > 1):
            found.add(mistake(str(path), f"seed {seed} is given to {seeds[seed]} entrants"))
    return sorted(signups, key=lambda signup: signup.seed or limits.ENTRANTS + 1)


def _is_total(cells: list[str], columns: list[str]) -> bool:
    """A spreadsheet's last row may add up the XP."""
    given = {column: cell for column, cell in zip(columns, cells, strict=False) if cell}
    return given.keys() == {"name", "xp"} and slug(given["name"]) in ("total", "totals", "sum", "grand-total")


def _refuse_repeats(
    signups: Sequence[Signup | None], places: Sequence[str], file: str, found: Mistakes
) -> None:
    first: dict[str, str] = {}
    for signup, place in zip(signups, places, strict=True):
        if signup and (earlier := first.setdefault(name_key(signup.name), place)) != place:
            found.add(mistake(file + place, f"{signup.name!r} is already entered, as {earlier}"))


def _table(path: Path) -> list[_Row]:
    """The header and the rows under it. The separator is whichever one makes a header of some row."""
    text = unicodedata.normalize("NFC", read_text(path, limits.HAND_WRITTEN_BYTES, "an entrants file", "CSV"))
    if not text.strip():
        raise mistake(str(path), "the file is empty")
    headers = _headers(text, _NAME) or _headers(text, _OTHER_NAMES)
    if not headers:
        raise mistake(str(path), "no row has a `name` heading; write that above the names, and save as CSV")
    _, line, separator = min(headers)
    try:
        (_, header), *rows = (row for row in _rows(text, separator) if row[0] >= line)
    except csv.Error as error:
        raise mistake(str(path), str(error)) from None
    # Lists that were pasted together repeat their header.
    return [(line, _with_name(header, f"{path}: row {line}")), *(row for row in rows if row[1] != header)]


def _headers(text: str, names: Vocabulary) -> list[tuple[int, int, str]]:
    """For each separator that makes a header: minus the most known columns in one, and the first's row."""

    def is_header(row: _Row) -> bool:
        return any(len(cell) <= limits.NAME_LENGTH and names.find(cell) for cell in row[1])

    def known(row: _Row) -> int:
        return sum(bool(names.find(cell) or _COLUMNS.find(cell)) for cell in row[1])

    found = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            runs = [list(rows) for headers, rows in groupby(_rows(text, separator), is_header) if headers]
            if runs:
                # A title such as `Entrants` may stand just above the header.
                line, _ = runs[0][-1] if _filled(runs[0][0]) == 1 else runs[0][0]
                found.append((-max(known(row) for run in runs for row in run), line, separator))
    return found


def _filled(row: _Row) -> int:
    return sum(map(bool, row[1]))


def _with_name(header: list[str], place: str) -> list[str]:
    """Where no column is headed `name`, one such as `Fighter` stands for it."""
    if any(map(_NAME.find, header)):
        return header
    first, *others = filter(_OTHER_NAMES.find, header)
    if others:
        raise mistake(place, f"are the names under {first!r} or {others[0]!r}? Head that column `name`")
    return ["name" if cell == first else cell for cell in header]


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """Those that are not blank, numbered as a spreadsheet numbers them."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for line, row in enumerate(rows, 1):
        # A list that was pasted from a chat may come between ``` fences.
        if any(cells := [cell.strip() for cell in row]) and not cells[0].startswith("```"):
            yield line, cells


def _columns(header: list[str], place: str, warn: Callable[[str], None] | None) -> list[str]:
    """Empty for a column with no heading."""

    absent = [column for column in _COLUMNS.words if column not in map(_COLUMNS.find, header)]

    def is_other(heading: str) -> bool:
        return not (_COLUMNS.find(heading) or get_close_matches(shortened(heading).lower(), absent, 1, 0.7))

    others = dict.fromkeys(cell for cell in header if warn and cell and is_other(cell))
    if warn and others:
        passed = shortened(", ".join(map(repr, others)))
        warn(printable(f"{place}: passing over {passed}; the columns read are {', '.join(_COLUMNS.words)}"))
    with Mistakes() as found:
        columns = [
            cell if not cell or cell in others else found.attempt(one_of(_COLUMNS), cell, place)
            for cell in header
        ]
        for column in _COLUMNS.words:
            if columns.count(column) > 1:
                found.add(mistake(place, f"there are two {column} columns"))
    return columns


def _signup(columns: list[str], cells: list[str], place: str, folder: Path, library: Library) -> Signup:
    if stray := [cell for n, cell in enumerate(cells) if cell and not (n < len(columns) and columns[n])]:
        advice = "put quotes round a value that holds the separator"
        raise mistake(place, f"{shortened(stray[0])!r} is under no heading; {advice}")
    shapes: dict[str, reader.Shape] = {
        "name": reader.name,
        "race": sheet_shapes(library)["race"],
        "style": id_in("styles", library),
        "xp": _whole(0, limits.XP),
        "seed": _whole(1, limits.ENTRANTS),
        "ai": one_of(Vocabulary("player", sorted(installed("player")))),
        "file": lambda text, at: _fighter(folder / reader.text(text, at), library, at),
    }
    with Mistakes() as found:
        given = {
            column: found.attempt(shapes[column], cell, f"{place}, {column}")
            for column, cell in zip(columns, cells, strict=False)
            if cell and column in shapes
        }
        if "file" in given and (idle := [key for key in ("race", "style", "xp") if key in given]):
            found.add(
                mistake(place, f"a fighter file fights as it is written: leave {' and '.join(idle)} blank")
            )
        if not given.keys() & {"name", "file"}:
            found.add(mistake(place, "the name is missing"))
    sheet, player = given.pop("file", None), given.pop("ai", "")
    signup = Signup(**with_model(given, library), sheet=sheet, player=player)
    return signup if signup.name else evolve(signup, name=sheet.name)


def _whole(low: int, high: int) -> reader.Shape:
    """As a spreadsheet may show it: 50, +50, 50.00 or 1,000."""

    def shape(text: str, place: str) -> int:
        if (found := _WHOLE.fullmatch(text)) and low <= (number := int(re.sub(r"\D", "", found[1]))) <= high:
            return number
        raise expected(f"a whole number from {low} to {high:,}", text, place)

    return shape


def _fighter(path: Path, library: Library, place: str = "") -> Sheet:
    try:
        return read_fighter(path, library)
    except UserError as error:
        raise mistake(place, *error.problems) if place else error from None
