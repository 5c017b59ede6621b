"""The field of a quick bracket: names from the command line, or a list as people save it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from attrs import evolve, frozen

from game.fighters.sheet import Sheet
from game.rules import limits, reader
from game.rules.errors import UserError
from game.rules.library import Library
from game.rules.reader import Mistakes, Shape, expected, mistake
from game.rules.spelling import printable, slug
from game.storage.fighters import read_fighter, sheet_shapes, with_model
from game.storage.io.text_files import STDIN, read_text
from game.storage.lists.records import Warn, records_in
from game.storage.vocabulary import id_in, player_shape

_BYE = re.compile(r"[\W_]*bye[\W_]*\d*[\W_]*", re.IGNORECASE)
_WHOLE = re.compile(
    r"\+?(\d{1,3}[ ,.'’\u00a0\u202f]\d{3}(?=[.,]|$)|\d{1,9})([.,]0{1,2})?( ?xp)?\.?", re.IGNORECASE
)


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
    team: str | int = ""
    """Those who share one are one entrant. A number stands for a team with no name."""


def check_size(count: int) -> None:
    if not 2 <= count <= limits.ENTRANTS:
        raise UserError(f"a bracket takes 2 to {limits.ENTRANTS:,} entrants, not {count:,}")


def name_key(name: str) -> str:
    """Names with one key could not be told apart in a typed choice."""
    return " ".join(re.split(r'[\s"“”_,-]+', unicodedata.normalize("NFKC", name).casefold())).strip()


def named_entrants(
    names: Sequence[str], library: Library, warn: Warn | None = None, teams: bool = False
) -> list[Signup]:
    """Each is a roster fighter's id or name, a fighter file, or just a name.

    With `teams`, each is such as `Ann+Bo` or `Reds=Ann+Bo`. Byes are left out if there is a way to `warn`.
    """
    roster = {
        name_key(word): key for key, row in library.rows("roster").items() for word in (row["name"], key)
    }

    def signup(text: str, place: str, team: str | int) -> Signup:
        if text.casefold().endswith(".toml"):
            sheet = _fighter(Path(text), library)
            return Signup(name=sheet.name, sheet=sheet, team=team)
        if key := roster.get(name_key(reader.name(text, place))):
            return Signup(name=library.rows("roster")[key]["name"], roster=key, team=team)
        return Signup(name=reader.name(text, place), team=team)

    signups: list[Signup] = []
    places: list[str] = []
    with Mistakes() as found:
        # People type a list as "Ann, Bo, Cy".
        for number, text in enumerate((text.removesuffix(",") for text in names if text != ","), 1):
            place = f"name {number}"
            if warn and _BYE.fullmatch(text[: limits.NAME_LENGTH]):
                warn(_bye_left_out(place))
                continue
            label, _, members = text.rpartition("=") if teams else ("", "", text)
            team = found.attempt(reader.name, label, place) if label else number if teams else ""
            for n, member in enumerate(members.split("+") if teams else [members], 1):
                places.append(f"{place}, fighter {n}" if teams else place)
                signups.append(found.attempt(partial(signup, team=team), member.strip(" "), places[-1]))
        _refuse_repeats(signups, places, "", found)
    return _teams_spelt_alike(signups)


def read_entrants(
    path: Path, library: Library, warn: Warn | None = None, name_column: str = "", teams: bool = False
) -> list[Signup]:
    """Top seed first. The path `-` is the standard input. With `teams`, a `team` column is read."""
    text = read_text(path, limits.HAND_WRITTEN_BYTES, "an entrants file", "CSV", or_stdin=True)
    text = unicodedata.normalize("NFC", text)
    source, shapes = (
        "the standard input" if path == STDIN else str(path),
        _shapes(path.parent, library, teams),
    )
    records = records_in(
        text, source, {key: partial(_fits, shape) for key, shape in shapes.items()}, name_column, warn
    )
    if _is_total(records[-1][1]):
        records.pop()
    byes = [row for row, given in records if _is_bye(given)]
    if byes and warn:
        warn(_bye_left_out(f"{source}: row {', '.join(map(str, byes))}"))
    records = [(row, given) for row, given in records if row not in byes]
    with Mistakes() as found:
        signup = partial(_signup, shapes, library)
        signups = [found.attempt(signup, given, f"{source}: row {row}") for row, given in records]
        _refuse_repeats(signups, [f"row {row}" for row, _ in records], f"{source}: ", found)
        seeds = Counter(signup.seed for signup in signups if signup and signup.seed)
        for seed in (seed for seed, count in seeds.items() if count > 1 and not teams):
            found.add(mistake(source, f"seed {seed} is given to {seeds[seed]} entrants"))
    return _teams_spelt_alike(sorted(signups, key=lambda signup: signup.seed or limits.ENTRANTS + 1))


def _teams_spelt_alike(signups: Sequence[Signup]) -> list[Signup]:
    first: dict[str, str] = {}
    return [
        evolve(each, team=first.setdefault(name_key(each.team), each.team))
        if isinstance(each.team, str)
        else each
        for each in signups
    ]


def _bye_left_out(place: str) -> str:
    return printable(f"{place}: a bye is no entrant, and is left out; the draw gives its own byes")


def _is_bye(given: dict[str, str]) -> bool:
    """One with a race, say, is somebody called Bye."""
    said = [cell for column, cell in given.items() if column != "seed" and cell.strip("-–—0")]
    return "name" in given and all(
        _BYE.fullmatch(cell[: limits.NAME_LENGTH]) for cell in (given["name"], *said)
    )


def _is_total(given: dict[str, str]) -> bool:
    """A spreadsheet's last row may add up the XP."""
    return given.keys() == {"name", "xp"} and slug(given["name"]) in ("total", "totals", "sum", "grand-total")


def _refuse_repeats(
    signups: Sequence[Signup | None], places: Sequence[str], file: str, found: Mistakes
) -> None:
    first: dict[str, str] = {}
    for signup, place in zip(signups, places, strict=True):
        if signup and (earlier := first.setdefault(name_key(signup.name), place)) != place:
            found.add(mistake(file + place, f"{signup.name!r} is already entered, as {earlier}"))


def _shapes(folder: Path, library: Library, teams: bool) -> dict[str, Shape]:
    return {
        "name": reader.name,
        "race": sheet_shapes(library)["race"],
        "style": id_in("styles", library),
        "xp": _whole(0, limits.XP),
        "seed": _whole(1, limits.ENTRANTS),
        "ai": player_shape(),
        "file": lambda text, at: _fighter(folder / reader.text(text, at), library, at),
        **({"team": reader.name} if teams else {}),
    }


def _fits(shape: Shape, cell: str) -> bool:
    try:
        shape(cell, "")
    except UserError:
        return False
    return True


def _signup(shapes: dict[str, Shape], library: Library, cells: dict[str, str], place: str) -> Signup:
    with Mistakes() as found:
        given = {key: found.attempt(shapes[key], cell, f"{place}, {key}") for key, cell in cells.items()}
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
