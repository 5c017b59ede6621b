"""What the headings of a list of entrants mean."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches

from game.rules import limits
from game.rules.reader import Mistakes, mistake, one_of
from game.rules.spelling import Vocabulary, folded, printable, shortened, slug

Fits = Mapping[str, Callable[[str], bool]]
"""By column, whether a cell is one of its values."""

NAME = Vocabulary("heading", ["name"])
OTHER_NAMES = Vocabulary(
    "heading",
    [
        "names",
        "full name",
        *(who + more for who in ("fighter", "character", "entrant", "player") for more in ("", "s", " name")),
    ],
)
COLUMNS = Vocabulary(
    "column",
    ("name", "race", "style", "xp", "ai", "file", "seed"),
    {"bonus xp": "xp", "player": "ai", "fighter file": "file", "seeding": "seed"},
)
_TEAM = Vocabulary("heading", ["team", "team name", "side", "squad"])
_FIRST = re.compile(r".*(first|given|fore)names?|first")
_LAST = re.compile(r".*(last|family|sur)names?|last")
_SOMEONE = re.compile(
    r"\b(names?|nick(name)?|username|gamertag|alias|handle|who|fighter|character|entrant|player"
    r"|participant|competitor|contestant|attendee|member|signup)s?\b"
)
_NOT_SOMEONE = re.compile(
    r"\b(team|club|school|squad|file|technique|move|event|race|style|xp|e ?mail|address|phone|id|number)s?\b"
)
_FILLER = re.compile(r"\b(full|display|real|screen|user|your|the|of|list|s)\b")
_OFFICE = Vocabulary(
    "heading", ["email", "email address", "timestamp", "date", "club", "notes", "rank", "no"]
)
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")


def _words(heading: str) -> str:
    return slug(heading[: 4 * limits.NAME_LENGTH]).replace("-", " ")


def could_head_names(heading: str) -> bool:
    """Such as `Nickname`, or a form's `What is your fighter's name?`."""
    said = _words(heading)
    is_part = _FIRST.fullmatch(folded(said)) or _LAST.fullmatch(folded(said))
    return bool(is_part or _SOMEONE.search(said)) and not _NOT_SOMEONE.search(said)


def is_surely_heading(cell: str) -> bool:
    """`Participants` is, but `Street Fighter` could be somebody."""
    said = _words(cell)
    is_part = _FIRST.fullmatch(folded(said)) or _LAST.fullmatch(folded(said))
    if COLUMNS.find(said) or _TEAM.find(said) or _OFFICE.find(said) or is_part:
        return True
    rest = _FILLER.sub("", _SOMEONE.sub("", said)).strip()
    return bool(_SOMEONE.search(said)) and (not rest or (" " in said and cell.endswith(("?", ":"))))


def are_addresses(cells: Sequence[str]) -> bool:
    return any(cells) and all(_ADDRESS.fullmatch(cell[:254]) for cell in cells if cell)


def _listed(headings: Sequence[str], joint: str) -> str:
    return joint.join(repr(shortened(heading)) for heading in headings[:8])


def name_columns(
    header: Sequence[str],
    cells: Sequence[Sequence[str]],
    wanted: str,
    place: str,
    warn: Callable[[str], object],
) -> list[int]:
    """One, or a first name's and a last name's. `cells` is by column, and `wanted` is --name-column."""
    if wanted:
        return [_column_called(wanted, header, place)]
    loose = [n for n, each in enumerate(header) if could_head_names(each) and not are_addresses(cells[n])]
    first, last = (
        [n for n in loose if part.fullmatch(folded(_words(header[n])))] for part in (_FIRST, _LAST)
    )
    whole = first + last if len(first) == len(last) == 1 else []
    choices = [[n] for n in loose if n not in whole] + [whole] * bool(whole)
    named, fighters = ([[n] for n, each in enumerate(header) if w.find(each)] for w in (NAME, OTHER_NAMES))
    unknown = [[n] for n, each in enumerate(header) if each and not is_surely_heading(each)]
    best = named[:1] or fighters or choices or (unknown if len(unknown) == 1 else [])
    if not best:
        raise mistake(place, f"which of {_listed(header, ', ')} holds the names? Say with --name-column")

    def called(choices: Sequence[Sequence[int]]) -> str:
        return _listed([" + ".join(header[n] for n in choice) for choice in choices], " or ")

    if len(best) > 1:
        raise mistake(place, f"are the names under {called(best)}? Say with --name-column, or head it `name`")
    if others := [each for each in choices if each != best[0] and COLUMNS.find(header[each[0]]) is None]:
        warn(printable(f"{place}: the names are under {called(best)}; --name-column takes {called(others)}"))
    return best[0]


def _column_called(wanted: str, header: Sequence[str], place: str) -> int:
    """By its heading, by words that only its heading has, or by its number."""
    exact = [n for n, each in enumerate(header) if each == wanted or folded(each) == (folded(wanted) or None)]
    if not exact and wanted.isdecimal() and len(wanted) < 5 and 1 <= int(wanted) <= len(header):
        return int(wanted) - 1
    found = exact or [n for n, each in enumerate(header) if (folded(wanted) or wanted) in folded(each)]
    if len(found) != 1:
        known = f"{_listed(header, ', ')}, or " * any(header)
        advice = f"choose from {known}a number from 1 to {len(header)}"
        raise mistake(place, f"--name-column {shortened(wanted)!r} does not pick one column; {advice}")
    return found[0]


def other_columns(
    header: Sequence[str],
    cells: Sequence[Sequence[str]],
    names: Sequence[int],
    fits: Fits,
    place: str,
    warn: Callable[[str], object] | None,
) -> dict[int, str]:
    """Those that are read, besides the `names`. A `team` is among them only if it is in `fits`."""
    rest = {n: heading for n, heading in enumerate(header) if heading and n not in names}
    columns = {n: column for n, heading in rest.items() if (column := COLUMNS.find(heading))}
    for n, heading in rest.items():
        is_person = folded(heading) == "player" and not any(map(fits["ai"], cells[n]))
        if is_person or (columns.get(n) == "name" and not NAME.find(header[names[0]])):
            del columns[n]
        elif "team" in fits and _TEAM.find(heading):
            columns[n] = "team"
    for column in ("race", "style", "xp"):
        # A form asks `Which race?`. Its answers show whether it means ours.
        asked = [n for n, heading in rest.items() if n not in columns and column in _words(heading).split()]
        if (
            len(asked) == 1
            and column not in columns.values()
            and all(map(fits[column], filter(None, cells[asked[0]])))
        ):
            columns[asked[0]] = column
    absent = [column for column in COLUMNS.words if column not in ("name", *columns.values())]
    others = dict.fromkeys(heading for n, heading in rest.items() if n not in columns)
    with Mistakes() as found:
        for heading in others:
            if not COLUMNS.find(heading) and (
                not warn or get_close_matches(shortened(heading).lower(), absent, 1, 0.7)
            ):
                found.attempt(one_of(COLUMNS), heading, place)
        for column in dict.fromkeys(columns.values()):
            if ["name", *columns.values()].count(column) > 1:
                found.add(mistake(place, f"there are two {column} columns"))
    if warn and others:
        passed, read = shortened(", ".join(map(repr, others))), ", ".join(COLUMNS.words)
        hint = ". With --teams, they fight in their teams" * any(map(_TEAM.find, others))
        warn(printable(f"{place}: passing over {passed}; the columns read are {read}{hint}"))
    return columns
