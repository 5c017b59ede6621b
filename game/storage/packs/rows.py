"""Checks content rows written by hand: their types, their ranges, and every id that they point at."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, get_args, get_origin

import attrs

from game.combat.engine.action import ACTIONS
from game.combat.engine.hooks import HOOK_NAMES
from game.combat.rounds.scheduler import SCHEDULERS
from game.fighters.roster import MOMENTS
from game.rules import limits, reader
from game.rules.dials import Dials
from game.rules.library import TABLES, Data, Library, built_in
from game.rules.reader import Mistakes, Shape, keyed, list_of, mistake, one_of, or_blank, table_of, whole
from game.rules.spelling import Vocabulary, has_controls, slug
from game.storage.fighters import sheet_shapes, with_model
from game.storage.vocabulary import ATTRIBUTE_WORDS, SKILL_WORDS, id_in, words_of

_MOST_MODIFIER = 1_000
_MOST_BY_KEY = {"zeni": 1_000_000_000, "purse": 1_000_000_000, "manipulation": limits.DOTS}
_STAT_FIELDS = (
    "modifiers", "in_aura", "halves", "caps", "floors", "rates", "criticals", "needs", "per_level",
    "penalties", "sum", "higher", "lower", "times", "covers",
)  # fmt: skip
_POINTS_AT = dict.fromkeys(_STAT_FIELDS, "stats") | {
    "races": "races",
    "models": "models",
    "traits": "traits",
    "borrows": "traits",
    "unlocks": "forms",
    "steps_from": "forms",
    "forms": "forms",
    "merits": "merits",
    "gear": "gear",
    "kinds": "technique-kinds",
    "temperaments": "temperaments",
    "brings": "conditions",
    "house_rules": "house-rules",
}
"""The table whose ids a field holds, by the field's name."""
_CLOSED = ("kind", "family", "families", "area", "picks", "focus", "rush")
"""The code acts on these, so they take only the values that the game's own rows use."""
_NEVER_EMPTY = ("xp", "sizes")
_AT_LEAST_ONE = ("per", "ranks", "round_limit", "royale_round_limit", "charge_steps")
_OPEN_IDS = ("narration", "verbs", "statuses", "gauges", "reactions")
"""These are keyed by names from the code, which keep their spelling."""


def table_words() -> Vocabulary:
    shipped = {path.name.removesuffix(".toml") for path in files("content").iterdir() if path.name[0] != "_"}
    synonyms = {"fighters": "roster", "kinds": "technique-kinds", "transformations": "forms", "items": "gear"}
    return Vocabulary("table", sorted({*shipped, *TABLES} - {"scenarios"}), synonyms)


def row_id(table: str, library: Library) -> Shape:
    """An existing row's id in any spelling, or a new one."""

    def shape(value: str, place: str) -> str:
        if has_controls(value) or not slug(value):
            raise mistake(place, f"{value!r} cannot be an id")
        if table == "sizes" and not (value.isascii() and value.isdigit() and len(value) < 3):
            raise mistake(place, f"a size is a number, not {value!r}")
        return (
            value if table in _OPEN_IDS else Vocabulary(table, library.rows(table)).find(value) or slug(value)
        )

    return shape


def outline(tables: Any, library: Library, place: str) -> dict[str, Any]:
    """A patch with its tables and ids tidied and its rows emptied, so that rows may point at each other."""

    def blank(row: Any, place: str) -> Data:
        return {}

    words = table_words()
    rows = {name: table_of(row_id(name, library), blank) for name in words.words}
    result: dict[str, Any] = table_of(one_of(words), rows)(tables, place)
    return result


def patch_shape(library: Library) -> Shape:
    """Tables of rows. A row that is already in the game needs only the keys that change."""

    def shape(value: Any, place: str) -> Any:
        whole_library = Library([*library.patches, outline(value, library, place)])
        words = table_words()
        return table_of(one_of(words), {name: rows_shape(name, whole_library) for name in words.words})(
            value, place
        )

    return shape


def rows_shape(table: str, library: Library) -> Shape:
    def shape(value: Any, place: str) -> Any:
        return table_of(row_id(table, library), row_shape(table, library))(value, place)

    return shape


def row_shape(table: str, library: Library) -> Shape:
    checked = (
        keyed(_field_shapes(table, library)) if table in TABLES else table_of(reader.text, reader.anything)
    )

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


def dials_shape() -> Shape:
    shapes = reader.field_shapes(Dials)
    for each in attrs.fields(Dials):
        if each.type is int:
            shapes[each.name] = whole(int(each.name in _AT_LEAST_ONE), _MOST_MODIFIER)
    return keyed(shapes | {"scheduler": one_of(Vocabulary("scheduler", SCHEDULERS))})


def _field_shapes(table: str, library: Library) -> dict[str, Shape]:
    record = TABLES[table].record
    shapes = reader.field_shapes(record)
    if table == "roster":
        lines = table_of(one_of(Vocabulary("moment", MOMENTS)), list_of(reader.text))
        shapes |= sheet_shapes(library) | {"lines": lines}
    else:
        for each in attrs.fields(record):
            if stricter := _stricter(table, each, library):
                shapes[each.name] = stricter
    shapes.pop("id", None)
    return shapes


def _stricter(table: str, field: Any, library: Library) -> Shape | None:
    key, kind = field.name, field.type
    amounts = table_of(id_in("stats", library), whole(-_MOST_MODIFIER, _MOST_MODIFIER))
    match key:
        case "name" if table not in (*_OPEN_IDS, "stats"):
            return reader.name
        case "dials":
            return dials_shape()
        case "content":
            return patch_shape(library)
        case "by_focus":
            return table_of(one_of(Vocabulary("focus", ("physical", "energy"))), amounts)
        case "improves":
            return table_of(id_in("forms", library), amounts)
        case "sizes":
            return _filled(list_of(sheet_shapes(library)["size"]))
        case "squares" | "features":
            return _span
        case "glyph":
            return _glyph
        case _ if kind is int:
            # A variant's own table has no rows here to go by.
            signed = min((row.get(key, 0) for row in built_in(table).values()), default=-1) < 0
            most = _MOST_BY_KEY.get(key, _MOST_MODIFIER)
            return whole(-most if signed else int(key in _AT_LEAST_ONE), most)
        case _ if key in _NEVER_EMPTY and kind == tuple[int, ...]:
            return _filled(list_of(whole(0, _MOST_MODIFIER)))
    word = None if table in _OPEN_IDS else _word_for(table, field, library)
    if word and field.default is attrs.NOTHING and kind is str:
        return word
    if word and key == "families":
        return _filled(_pointing(kind, word))
    return word and _pointing(kind, word)


def _word_for(table: str, field: Any, library: Library) -> Shape | None:
    key = field.name
    if key in _POINTS_AT:
        return id_in(_POINTS_AT[key], library)
    if key in _CLOSED:
        used = [row[key] for row in built_in(table).values() if key in row]
        values = [each for value in (field.default, *used) for each in _strings(value)]
        return one_of(Vocabulary(key, values)) if used else None
    vocabularies = {
        "after": lambda: words_of(table, library),
        "hooks": lambda: Vocabulary("hook", sorted(HOOK_NAMES)),
        "attribute": lambda: ATTRIBUTE_WORDS,
        "skills": lambda: SKILL_WORDS,
        "dots": lambda: Vocabulary("stat", [*ATTRIBUTE_WORDS.words, *SKILL_WORDS.words, "power-level"]),
        "options": lambda: Vocabulary(
            "option", {**library.rows("advantages"), **library.rows("disadvantages")}
        ),
    }
    if key in ("grants", "forbids", "allows"):
        return one_of(Vocabulary("action", [verb for verbs in ACTIONS.values() for verb in verbs]))
    return one_of(vocabularies[key]()) if key in vocabularies else None


def _strings(value: Any) -> list[str]:
    return [each for each in (value if isinstance(value, list | tuple) else [value]) if isinstance(each, str)]


def _pointing(kind: Any, word: Shape) -> Shape:
    """The shape of an annotation whose texts, or whose keys, are such words."""
    parts = get_args(kind)
    if kind is str:
        return or_blank(word)
    if get_origin(kind) is tuple:
        return list_of(word if parts[0] is str else _filled(_pointing(parts[0], word)))
    if get_origin(kind) not in (Mapping, dict):
        return reader.shape_of(kind)
    amount = whole(-_MOST_MODIFIER, _MOST_MODIFIER)
    values = {int: amount, tuple[int, ...]: _filled(list_of(amount))}
    return table_of(word, values.get(parts[1]) or reader.shape_of(parts[1]))


def _filled(inner: Shape) -> Shape:
    def shape(value: Any, place: str) -> Any:
        if not (result := inner(value, place)):
            raise mistake(place, "cannot be empty")
        return result

    return shape


def _span(value: Any, place: str) -> Any:
    low, high = reader.row_of(whole(1, 100), whole(1, 100))(value, place)
    if low > high:
        raise mistake(place, f"a range runs from low to high, not from {low} to {high}")
    return low, high


def _glyph(value: Any, place: str) -> str:
    if len(reader.text(value, place)) != 1 or value in " .\n\t":
        raise reader.expected("one character, other than a dot", value, place)
    return str(value)


def check_whole(patch: Data, library: Library, place: str) -> None:
    """What can only be seen once a patch is laid over the game: keys missing from new rows, and the like."""
    with Mistakes() as found:
        for table in filter(TABLES.__contains__, patch):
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
