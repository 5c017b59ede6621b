"""Checks content rows written by hand: their types, their ranges, and every id that they point at."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs

from game.combat.engine.parameters import PARAMETERS
from game.combat.engine.triggers import CONSEQUENCES
from game.fighters.playbooks import BossPhase, Counsel, Weakness
from game.fighters.roster import MOMENTS, ROSTER
from game.rules import reader
from game.rules.dials import Dials
from game.rules.effects import Trigger
from game.rules.library import TABLES, Data, Library, Table
from game.rules.reader import Mistakes, Shape, keyed, list_of, mistake, one_of, or_blank, table_of, whole
from game.rules.schema import MOST, Between, IdIn, Layout, Word
from game.rules.spelling import Vocabulary, has_controls, slug
from game.storage.fighters import sheet_shapes, with_model
from game.storage.packs.known_words import known_words
from game.storage.packs.tables import table_words
from game.storage.vocabulary import id_in

_NESTED = (Trigger, BossPhase, Weakness, Counsel)
"""Records inside a row that declare what their fields may hold."""
_FARTHEST_DRAWN = 24


def row_id(table: str, library: Library) -> Shape:
    """An existing row's id in any spelling, or a new one."""

    def shape(value: str, place: str) -> str:
        if has_controls(value) or not slug(value):
            raise mistake(place, f"{value!r} cannot be an id")
        if TABLES[table].ids == "numbers" and not (value.isascii() and value.isdigit() and len(value) < 3):
            raise mistake(place, f"a size is a number, not {value!r}")
        return (
            value
            if TABLES[table].ids == "code"
            else Vocabulary(table, library.rows(table)).find(value) or slug(value)
        )

    return shape


def outline(tables: Any, library: Library, place: str) -> dict[str, Any]:
    """A patch with its tables and ids tidied and its rows emptied, so that rows may point at each other."""

    def blank(row: Any, place: str) -> Data:
        return {}

    words = table_words(library)
    rows = {name: table_of(row_id(name, library), blank) for name in words.words}
    result: dict[str, Any] = table_of(one_of(words), rows)(tables, place)
    return result


def patch_shape(library: Library) -> Shape:
    """Tables of rows. A row that is already in the game needs only the keys that change."""

    def shape(value: Any, place: str) -> Any:
        whole_library = library.patched(outline(value, library, place))
        words = table_words(library)
        return table_of(one_of(words), {name: rows_shape(name, whole_library) for name in words.words})(
            value, place
        )

    return shape


def rows_shape(table: str, library: Library) -> Shape:
    def shape(value: Any, place: str) -> Any:
        return table_of(row_id(table, library), row_shape(table, library))(value, place)

    return shape


def row_shape(table: str, library: Library) -> Shape:
    checked = keyed(_field_shapes(TABLES[table], library))

    def shape(value: Any, place: str) -> Any:
        row = checked(value, place)
        return plain(with_model(row, library) if table == "roster" else row, place)

    return shape


def plain(value: Any, place: str) -> Any:
    """As a save will hold it."""

    def unfold(record: Any) -> Any:
        if not attrs.has(type(record)):
            raise mistake(place, "a date or a time has no meaning here")
        return attrs.asdict(record)

    return json.loads(json.dumps(value, default=unfold))


def dials_shape(library: Library) -> Shape:
    return keyed(_declared_fields(Dials, library))


def _field_shapes(table: Table[Any], library: Library) -> dict[str, Shape]:
    if table is ROSTER:
        lines = table_of(one_of(Vocabulary("moment", MOMENTS)), list_of(reader.text))
        declared = _declared_fields(table.record, library, table)
        shapes = reader.field_shapes(table.record) | sheet_shapes(library) | {"lines": lines}
        shapes |= {key: declared[key] for key in ("born_with", "squads", "serves")}
    else:
        shapes = _declared_fields(table.record, library, table)
    shapes.pop("id", None)
    return shapes


def _declared_fields(record: Any, library: Library, table: Table[Any] | None = None) -> dict[str, Shape]:
    plain_number = whole(-MOST if table and table.of_a_variant else 0, MOST)
    return {
        each.name: plain_number if each.type is int else _Declared(library, each.name, table).shape(each.type)
        for each in attrs.fields(attrs.resolve_types(record))
    }


@attrs.frozen
class _Declared:
    """Turns one field's annotation, with all that it declares, into a shape."""

    library: Library
    field: str
    table: Table[Any] | None

    def shape(self, kind: Any) -> Shape:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._narrowed(*parts)
        if origin is Literal:
            return one_of(Vocabulary(self.field, parts))
        if origin is tuple and parts[-1] is ...:
            return list_of(self.shape(parts[0]))
        if origin in (Mapping, dict):
            return table_of(*map(self.shape, parts))
        if kind in _NESTED:
            return keyed(_declared_fields(kind, self.library))
        return reader.shape_of(kind)

    def _narrowed(self, kind: Any, declared: Any) -> Shape:
        library = self.library
        match declared:
            case Between(low=low, high=high):
                return whole(low, high)
            case IdIn(table, blank):
                word = id_in(table or (self.table.name if self.table else ""), library)
                return or_blank(word) if blank else word
            case Word():
                return lambda value, place: one_of(known_words(declared, library))(value, place)
            case Layout.FILLED:
                return _filled(self.shape(kind))
            case Layout.DRAWN:
                return _drawn(self.shape(kind))
            case Layout():
                return lambda value, place: _LAYOUTS[declared](library)(value, place)
        return self.shape(declared)


def _parameters(library: Library) -> Shape:
    shapes = {hook: keyed(_declared_fields(each.record, library)) for hook, each in PARAMETERS.items()}
    return table_of(one_of(Vocabulary("hook with parameters", shapes)), shapes)


def _consequence(library: Library) -> Shape:
    """A table with `effect`, and the keys of whichever effect that is."""
    effect = one_of(Vocabulary("effect", CONSEQUENCES))

    def shape(value: Any, place: str) -> Any:
        if not (isinstance(value, Mapping) and "effect" in value):
            raise reader.expected('a table such as { effect = "gain", condition = "dazed" }', value, place)
        record = CONSEQUENCES[effect(value["effect"], place)]
        required = tuple(each.name for each in attrs.fields(record) if each.default is attrs.NOTHING)
        return keyed({"effect": effect, **_declared_fields(record, library)}, required)(value, place)

    return shape


def _filled(inner: Shape) -> Shape:
    def shape(value: Any, place: str) -> Any:
        if not (result := inner(value, place)):
            raise mistake(place, "cannot be empty")
        return result

    return shape


def _drawn(inner: Shape) -> Shape:
    def shape(value: Any, place: str) -> Any:
        if max(map(abs, numbers := inner(value, place))) > _FARTHEST_DRAWN:
            raise mistake(place, f"a drawing's numbers run from -{_FARTHEST_DRAWN} to {_FARTHEST_DRAWN}")
        return numbers

    return shape


def _rgb(value: Any, place: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", reader.text(value, place)):
        raise reader.expected('a colour such as "#ff8700"', value, place)
    return str(value)


def _span(value: Any, place: str) -> Any:
    low, high = reader.row_of(whole(1, 100), whole(1, 100))(value, place)
    if low > high:
        raise mistake(place, f"a range runs from low to high, not from {low} to {high}")
    return low, high


def _glyph(value: Any, place: str) -> str:
    if len(reader.text(value, place)) != 1 or value in " .\n\t":
        raise reader.expected("one character, other than a dot", value, place)
    return str(value)


_LAYOUTS: dict[Layout, Callable[[Library], Shape]] = {
    Layout.CONSEQUENCE: _consequence,
    Layout.DIALS: dials_shape,
    Layout.GLYPH: lambda library: _glyph,
    Layout.NAME: lambda library: reader.name,
    Layout.PARAMETERS: _parameters,
    Layout.PATCH: patch_shape,
    Layout.RGB: lambda library: _rgb,
    Layout.SIZE: lambda library: sheet_shapes(library)["size"],
    Layout.SPAN: lambda library: _span,
}


def check_whole(patch: Data, library: Library, place: str) -> None:
    """What can only be seen once a patch is laid over the game: keys missing from new rows, and the like."""
    with Mistakes() as found:
        for table in patch:
            rows = library.rows(table)
            for key in patch[table]:
                at = reader.within(place, f"{table}.{key}")
                row = found.attempt(reader.record(TABLES[table].record), {"id": key, **rows[key]}, at)
                if row and (problem := _unusable(table, row, list(rows))):
                    found.add(mistake(at, problem))


def _unusable(table: str, row: Any, order: list[str]) -> str | None:
    if table == "roster" and row.is_squad and not (row.menace and row.squad_life):
        return "a goon squad needs a menace and a squad_life"
    if table == "stats":
        sources = [*row.sum, row.times, *(name for group in row.higher + row.lower for name in group)]
        if late := [name for name in sources if name in order[order.index(row.id) :]]:
            return f"cannot be built from {late[0]}, which is worked out after it"
    return None
