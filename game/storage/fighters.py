"""Fighter files. One that breaks the rules of creation loads; one that no bout could use does not."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from game.fighters.designs import read_design
from game.fighters.legality import lowest_path
from game.fighters.roster import roster_sheet
from game.fighters.sheet import ATTRIBUTE_TREES, ATTRIBUTES, PATH_CAPS, SKILLS, Sheet, Technique
from game.rules import limits, reader
from game.rules.errors import UserError
from game.rules.library import Data, Library
from game.rules.reader import Shape, keyed, list_of, mistake, one_of, or_blank, table_of, whole
from game.rules.ruleset import Ruleset
from game.rules.spelling import Vocabulary, slug
from game.storage.io.toml_files import FORMAT, FORMAT_KEY, looks_like_file, read_toml, toml_text, write_text
from game.storage.vocabulary import ABBREVIATIONS, ATTRIBUTE_WORDS, SKILL_WORDS, id_in, words_of
from game.variants.phases.quick import FIRST_LEVEL, QUICK_POWER, QuickSheet

KEY_SYNONYMS = {
    "pl": "power_level",
    "game path": "path",
    "signature techniques": "techniques",
    "transformations": "forms",
    "equipment": "gear",
    "items": "gear",
}
_WORKED_OUT = ("life", "ki", "influx", "actions", "initiative", "speed", "defense", "devastated")
_MOST_LISTED = 200
_MOST_POINTS = 10_000
_PICKS = {
    "attribute": ATTRIBUTE_WORDS,
    "skill": SKILL_WORDS,
    "stat": Vocabulary("attribute or skill", (*ATTRIBUTES, *SKILLS), ABBREVIATIONS),
    "tree": Vocabulary("tree", ATTRIBUTE_TREES),
}
_dots = whole(0, limits.DOTS)


def find_fighter(ref: str, xp: int, rules: Ruleset) -> Sheet:
    """A roster fighter built with `xp`, or a fighter file as it is written."""
    roster = words_of("roster", rules)
    if not {"/", "\\", "."} & set(ref) and (key := roster.find(ref)):
        return roster_sheet(key, xp, rules)
    if looks_like_file(ref):
        return read_fighter(Path(ref), rules)
    raise UserError(roster.complaint(ref))


def read_fighter(path: Path, library: Library) -> Sheet:
    return fighter_from(read_toml(path, "fighter"), library, f"{path}:")


def fighter_from(data: Data, library: Library, place: str) -> Sheet:
    return sheet_from(fighter_values(data, library, place, ("name",)), library, place)


def fighter_values(
    data: Data, library: Library, place: str, required: tuple[str, ...] = ()
) -> dict[str, Any]:
    """The keys that a fighter file gives, checked and tidied."""
    shapes = sheet_shapes(library) | FORMAT_KEY | dict.fromkeys(_WORKED_OUT, _worked_out)
    values: dict[str, Any] = keyed(shapes, required, KEY_SYNONYMS)(data, place)
    return values


def _worked_out(value: Any, place: str) -> Any:
    """A paper sheet has a box for each of these."""
    raise mistake(place, "this is worked out from the dots; leave it out, and `kiclash sheet` shows it")


def write_fighter(sheet: Sheet, path: Path) -> None:
    write_text(toml_text({"format": FORMAT, **sheet_data(sheet)}), path)


def sheet_data(sheet: Sheet) -> dict[str, Any]:
    """A sheet as a file holds it: without whatever is at its default."""
    data = {"name": sheet.name, "race": sheet.race, "path": sheet.path} | _changed(sheet, Sheet)
    if sheet.techniques:
        data["techniques"] = [_changed(technique, Technique) for technique in sheet.techniques]
    return data


def _changed(record: object, kind: Any) -> dict[str, Any]:
    values = {each.name: (getattr(record, each.name), each.default) for each in attrs.fields(kind)}
    return {key: value for key, (value, default) in values.items() if value not in (default, {})}


def sheet_from(values: Data, library: Library, place: str) -> Sheet:
    """Builds a sheet from values that have been through `sheet_shapes`, and fills in its Game Path."""
    given = {key: value for key, value in values.items() if key not in ("format", "quick")}
    if "quick" in values:
        given = _from_quick_sheet(values["quick"], given, library, place)
    sheet = Sheet(**with_model(given, library))
    if sheet.is_squad and not (sheet.menace and sheet.squad_life):
        raise mistake(place, "a goon squad needs a menace and a squad_life")
    if not sheet.is_squad and (sheet.menace or sheet.squad_life):
        raise mistake(place, 'menace and squad_life are for a goon squad: add role = "goons"')
    return sheet if values.get("path") else attrs.evolve(sheet, path=lowest_path(sheet, library))


def _from_quick_sheet(quick: QuickSheet, given: Data, library: Library, place: str) -> dict[str, Any]:
    if QUICK_POWER not in library.rows("powers"):
        raise mistake(place, "a quick sheet is only played with the variant 'phases'")
    return {
        "power_level": FIRST_LEVEL,
        **given,
        "attributes": {**quick.attributes(), **given.get("attributes", {})},
        "skills": {**quick.skills(), **given.get("skills", {})},
        "powers": tuple(dict.fromkeys((QUICK_POWER, *given.get("powers", ())))),
    }


def with_model(values: Data, library: Library) -> dict[str, Any]:
    """A model of Android may be given as the race."""
    for key, race in library.rows("races").items():
        if values.get("race") in race.get("models", ()):
            return {"model": values["race"], **values, "race": key}
    return dict(values)


def sheet_shapes(library: Library) -> dict[str, Shape]:
    """How each key of a fighter is read, wherever one is written."""

    def ids(table: str) -> Shape:
        return list_of(id_in(table, library), _MOST_LISTED)

    sizes = [int(size) for size in library.rows("sizes")]
    forms = id_in("forms", library)
    return reader.field_shapes(Sheet) | {
        "name": reader.name,
        "race": _race(library),
        "role": id_in("roles", library),
        "size": whole(min(sizes), max(sizes)),
        "power_level": _dots,
        "path": one_of(Vocabulary("path", PATH_CAPS)),
        "attributes": table_of(one_of(ATTRIBUTE_WORDS), _dots),
        "skills": table_of(one_of(SKILL_WORDS), _dots),
        "merits": list_of(_with_pick("merits", library), _MOST_LISTED),
        "techniques": _techniques(library),
        "forms": ids("forms"),
        "gear": ids("gear"),
        "model": or_blank(id_in("models", library)),
        "trait": or_blank(id_in("traits", library)),
        "tail_training": _dots,
        "improvements": table_of(forms, table_of(id_in("improvements", library), _dots)),
        "awakened": table_of(forms, _dots),
        "focus": one_of(Vocabulary("focus", ("physical", "energy"))),
        "powers": list_of(_with_pick("powers", library), _MOST_LISTED),
        "achievement": whole(0, _MOST_POINTS),
        "quick": reader.record(QuickSheet, **{each.name: _dots for each in attrs.fields(QuickSheet)}),
        "fused_with": or_blank(reader.name),
        "soul": or_blank(id_in("souls", library)),
        "soul_points": _dots,
        "milestones": list_of(_with_pick("milestones", library), _MOST_LISTED),
        "withered": whole(0, _MOST_POINTS),
        "menace": _dots,
        "squad_life": whole(0, _MOST_POINTS),
        "style": or_blank(id_in("styles", library)),
        "temperament": or_blank(id_in("temperaments", library)),
        "playbook": or_blank(id_in("playbooks", library)),
        "habit": or_blank(id_in("habits", library)),
    }


def _race(library: Library) -> Shape:
    def shape(value: Any, place: str) -> Any:
        model = words_of("models", library).find(reader.text(value, place))
        return model or id_in("races", library)(value, place)

    return shape


def _with_pick(table: str, library: Library) -> Shape:
    """An id and, for one that is bought for a stat, that stat: `adept:finesse`, or `Adept (Finesse)`."""

    def shape(value: Any, place: str) -> str:
        written, *picked = re.split(r"[:(]", reader.text(value, place), maxsplit=1)
        key: str = id_in(table, library)(written, place)
        row = library.rows(table).get(key, {})
        if not picked:
            return key
        if table == "powers" and "+" in picked[0]:
            try:
                return f"{key}:{read_design(picked[0])}"
            except UserError as error:
                raise reader.mistake(place, str(error)) from error
        if row.get("opens_merit"):
            return f"{key}:{_with_pick('merits', library)(picked[0], place)}"
        return f"{key}:{one_of(_PICKS.get(row.get('picks', ''), _PICKS['stat']))(picked[0], place)}"

    return shape


def _ranks(table: str, library: Library) -> Shape:
    def shape(value: Any, place: str) -> Any:
        if not isinstance(value, Mapping):
            raise reader.expected(
                f"ranks by name, like {{ {next(iter(library.rows(table)))} = 1 }}", value, place
            )
        return table_of(id_in(table, library), _dots)(value, place)

    return shape


def _techniques(library: Library) -> Shape:
    attributes = list_of(one_of(ATTRIBUTE_WORDS), len(ATTRIBUTES))
    shapes = reader.field_shapes(
        Technique,
        name=reader.name,
        kind=id_in("technique-kinds", library),
        advantages=_ranks("advantages", library),
        disadvantages=_ranks("disadvantages", library),
        save_dc=whole(1, limits.DOTS),
        vitality_drain=one_of(Vocabulary("meter", ("ki", "life", "both"))),
        boosts=attributes,
        drains=attributes,
    )
    keys = keyed(shapes, ("name", "kind"), {"type": "kind"})

    def technique(value: Any, place: str) -> Technique:
        return Technique(**keys(value, place))

    def shape(value: Any, place: str) -> Any:
        techniques = list_of(technique, limits.DOTS)(value, place)
        names = Counter(slug(each.name) or each.name for each in techniques)
        if twice := [key for key, count in names.items() if count > 1]:
            raise mistake(place, *(f"two techniques are both called {key!r}" for key in twice))
        return techniques

    return shape
