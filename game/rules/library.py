"""The content tables: the built-in TOML, with any patches laid over it."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Generic, Literal, TypeVar

from game.rules.errors import unknown
from game.rules.reader import mistake, read
from game.rules.registry import Registry

T = TypeVar("T")
Row_co = TypeVar("Row_co", covariant=True)
Data = Mapping[str, Any]


class Table(Generic[Row_co]):
    """Names `content/<name>.toml`, or the folder `content/<name>/`, and the record that its rows become."""

    def __init__(
        self,
        name: str,
        record: type[Row_co],
        *,
        ids: Literal["words", "numbers", "code"] = "words",
        relied_on: Iterable[str] = (),
        of_a_variant: bool = False,
    ) -> None:
        """Ids that are `code` are names from the source, and keep their spelling.

        `relied_on` are the rows that the code cannot do without. The table `of_a_variant` has no rows until
        one is switched on, and its plain numbers may be negative.
        """
        self.name, self.record, self.ids = name, record, ids
        self.relied_on, self.of_a_variant = tuple(relied_on), of_a_variant
        self.declared_in = record.__module__
        TABLES[name] = self


TABLES: Registry[str, Table[Any]] = Registry("table")


def merged(base: Data, patch: Data) -> dict[str, Any]:
    """`base` with `patch` laid over it, table by table."""
    result = dict(base)
    for key, value in patch.items():
        both = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        result[key] = merged(result[key], value) if both else value
    return result


@cache
def built_in(name: str) -> Data:
    folder = files("content") / name
    paths = sorted(folder.iterdir(), key=str) if folder.is_dir() else [files("content") / f"{name}.toml"]
    rows: dict[str, Any] = {}
    for path in paths:
        if path.is_file() and path.name.endswith(".toml") and not path.name.startswith("."):
            rows |= tomllib.loads(path.read_text(encoding="utf-8"))
    return rows


@cache
def _first_ids() -> Mapping[str, list[str]]:
    _, *paragraphs = (files("content") / "ids-1.0.txt").read_text(encoding="utf-8").split("\n\n")
    return {table: ids for table, *ids in map(str.split, paragraphs)}


def is_later_table(name: str) -> bool:
    """Whether it has been built in since 1.0."""
    return name not in _first_ids() and bool(built_in(name))


def is_later_row(name: str, key: str) -> bool:
    """Whether it has been built in since 1.0, to a table that 1.0 had."""
    return key in built_in(name) and key not in _first_ids().get(name, [key])


def own_rows(name: str, rows: Data) -> list[str]:
    """To 1.0 these were new rows, so they stand alone though the game has since taken their ids."""
    return [key for key, row in rows.items() if "name" in row and is_later_row(name, key)]


class Library:
    """Reads each table when it is first needed. A patch maps table names to rows."""

    def __init__(self, patches: Sequence[Data] = (), variants: Sequence[str] = ()) -> None:
        self.variants = tuple(variants)
        self.patches = tuple(patches)
        self._entries: dict[Table[Any], Mapping[str, Any]] = {}

    def patched(self, patch: Data) -> "Library":
        return Library([*self.patches, patch], self.variants)

    def rows(self, name: str) -> Data:
        rows = built_in(name)
        changes = [patch[name] for patch in self.patches if name in patch]
        if own := {key for each in changes for key in own_rows(name, each)}:
            rows = {key: row for key, row in rows.items() if key not in own}
        for each in changes:
            rows = merged(rows, each)
        return rows

    def __getitem__(self, table: Table[T]) -> Mapping[str, T]:
        if table not in self._entries:
            rows = self.rows(table.name)
            if missing := [unknown("id", str(key), rows) for key in table.relied_on if key not in rows]:
                raise mistake(table.name, *missing)
            self._entries[table] = {
                key: read({"id": key, **row}, table.record, f"{table.name}.{key}")
                for key, row in rows.items()
            }
        return self._entries[table]
