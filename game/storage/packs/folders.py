"""Content packs: folders laid out like `content/`, whose rows add to the game's or change them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs

from game.fighters.sheet import ATTRIBUTES
from game.rules.errors import UserError
from game.rules.library import Data, Library, is_later_table, merged
from game.rules.reader import Mistakes, mistake
from game.rules.spelling import folded
from game.storage.fighters import fighter_from
from game.storage.io.toml_files import read_toml
from game.storage.packs.rows import check_whole, outline, patch_shape, plain, row_id, rows_shape
from game.storage.packs.tables import table_words

_MOST_FILES = 1_000


def read_pack(folder: Path, library: Library) -> Data:
    """The pack as a patch over `library`, checked through and through."""
    sources: list[tuple[str, str, Data]] = []
    with Mistakes() as found:
        for path, table in _files(folder):
            if (data := found.attempt(lambda each, _: read_toml(each, "content"), path, "")) is None:
                continue
            known = table_words(library).find(table)
            # To 1.0, a folder such as `mentors` was no table, and could hold fighters.
            if _is_fighter(data) and (known is None or known == "roster" or is_later_table(known)):
                sources.append((f"{path}:", "", {path.stem: data}))
            elif known:
                sources.append((f"{path}:", known, data))
            else:
                found.add(mistake(str(path), table_words(library).complaint(table)))
        # The files may point at each other's rows, so every id is gathered first.
        ids: Data = {}
        for place, table, rows in sources:
            # A bad id is reported with the rest of its file, below.
            with suppress(UserError):
                ids = merged(ids, outline({table or "roster": rows}, library, place))
        whole = library.patched(ids)
        patch: Data = {}
        for place, table, rows in sources:
            shape = rows_shape(table, whole) if table else lambda each, at: _roster_row(each, whole, at)
            patch = merged(patch, {table or "roster": found.attempt(shape, rows, place) or {}})
    check_whole(patch, library.patched(patch), f"{folder}:")
    return patch


def inline_pack(tables: Any, library: Library, place: str) -> Data:
    """A pack written inside another file, table by table."""
    patch: Data = patch_shape(library)(tables, place)
    check_whole(patch, library.patched(patch), place)
    return patch


def _files(folder: Path) -> list[tuple[Path, str]]:
    """Each TOML file, with the table that its name or its folder stands for."""
    try:
        found = [(path, path.stem) for path in _toml_in(folder)]
        for inner in sorted(folder.iterdir()):
            if inner.is_dir() and inner.name.casefold() != "scenarios" and not inner.name.startswith("."):
                found += [(path, inner.name) for path in _toml_in(inner)]
    except OSError as error:
        raise mistake(str(folder), f"a content pack is a folder of TOML files: {error.strerror}") from None
    if not found:
        raise mistake(str(folder), "no TOML files here, so it is no content pack")
    if len(found) > _MOST_FILES:
        raise UserError(f"a content pack holds at most {_MOST_FILES:,} files")
    return found


def _toml_in(folder: Path) -> Iterator[Path]:
    paths = sorted(folder.iterdir())
    return (path for path in paths if path.suffix.casefold() == ".toml" and not path.name.startswith("."))


def _is_fighter(data: Data) -> bool:
    return any(folded(key) == "name" and isinstance(value, str) for key, value in data.items())


def _roster_row(named: Data, library: Library, place: str) -> Data:
    """A fighter file joins the roster under its file name, and fights as written."""
    ((stem, data),) = named.items()
    sheet = fighter_from(data, library, place)
    row = attrs.asdict(sheet, filter=lambda _, value: value is not None)
    row["attributes"] = {name: sheet.dots(name) for name in ATTRIBUTES}
    return {row_id("roster", library)(stem, place): plain(row, place)}
