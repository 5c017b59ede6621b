"""The hall of fame. Each champion has a file, so a damaged one or a second game costs no other its place."""

from pathlib import Path
from typing import Any

from attrs import frozen

from game.fighters.sheet import Sheet
from game.rules.errors import UserError
from game.rules.spelling import slug
from game.storage.io.atomic import write_atomically
from game.storage.io.converter import converter
from game.storage.io.home import home
from game.storage.io.json_files import Format, distrusting, files_in

HONOUR = Format("hall-of-fame", migrations=(), sealed=True)


@frozen(kw_only=True)
class Honour:
    saved: str
    """When the title was won, in ISO form."""
    record: dict[str, Any]
    """The run's record, as the campaign gives it."""
    sheet: Sheet


def add_honour(game: str, honour: Honour) -> None:
    """Winning one game again from an earlier save replaces its entry."""
    write_atomically(home() / "hall" / f"{slug(game)}.json", HONOUR.encode(converter.unstructure(honour)))


def read_honour(path: Path) -> Honour:
    data = HONOUR.read(path)
    with distrusting(str(path)):
        return converter.structure(data, Honour)


def read_hall(unreadable: dict[Path, str] | None = None) -> list[Honour]:
    """Newest first. Each file that cannot be read goes into `unreadable`, with the reason."""
    honours = []
    for path in files_in(home() / "hall"):
        try:
            honours.append(read_honour(path))
        except UserError as error:
            if unreadable is not None:
                unreadable[path] = error.problems[0]
    return sorted(honours, key=lambda honour: honour.saved, reverse=True)
