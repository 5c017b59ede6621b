"""Puts a ruleset together from a name or a house rules file, variants and content packs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.rules import limits, reader
from game.rules.amendments import PRESETS, Amendment
from game.rules.errors import UserError
from game.rules.library import Data, Library, merged, own_rows
from game.rules.plugins import installed, load_variant
from game.rules.reader import Shape, keyed, list_of, mistake, table_of
from game.rules.ruleset import Ruleset, load_ruleset
from game.rules.spelling import Vocabulary, printable
from game.storage.io.toml_files import FORMAT_KEY, looks_like_file, read_toml
from game.storage.vocabulary import id_in, words_of

OWN_RULE = "own-rules"
_BOOK = Library()
_CHANGES = ("house_rules", "without", "dials", "content")

Say = Callable[[str], object]


def choose_ruleset(
    rules: str | Data = "arena",
    variants: Sequence[str] = (),
    content: Sequence[Path | Data] = (),
    folder: Path = Path(),
    place: str = "rules",
    say: Say = lambda notice: None,
) -> Ruleset:
    """`rules` is a ruleset's name, a file in `folder`, or what such a file holds. So may a pack be.

    `say` is told if the ruleset gives way to one on which the variants can run, or loses a row to a pack.
    """
    packs = _packs(content, variants, place)
    library = Library(packs) if packs else _BOOK
    switched = [words_of("variants", library)[name] for name in variants]
    if not isinstance(rules, str):
        return _house_rules(rules, "custom", switched, packs, place, say)
    presets = words_of("rulesets", library)
    if name := presets.find(rules):
        return _preset(name, switched, packs, say)
    if not looks_like_file(rules, folder):
        raise UserError(f"{presets.complaint(rules)} (or give a house rules file)")
    path = folder / rules
    return _house_rules(read_toml(path, "rules"), path.stem, switched, packs, f"{path}:", say)


def _preset(name: str, variants: Sequence[str], packs: list[Data], say: Say) -> Ruleset:
    rules = load_ruleset(name, variants, packs)
    if rules.name != name:
        say(f"variants do not run on {name}, so this is played on {rules.name}")
    replaced = [
        f"{name}.{key}" for pack in packs for name, rows in pack.items() for key in own_rows(name, rows)
    ]
    if replaced and rules.dials.combo_blows:
        say(f"a pack replaces the game's own {', '.join(replaced)}; with another id, both would be kept")
    return rules


def _packs(content: Sequence[Path | Data], variants: Sequence[str], place: str) -> list[Data]:
    if not content:
        return []
    # Checking rows needs the whole engine, which most commands can start without.
    from game.storage.packs.folders import inline_pack, read_pack

    shipped = list(filter(None, map(words_of("variants", _BOOK).find, variants)))
    # A variant from outside gets its row from a pack, which may use that variant's own hooks and actions.
    coded = list(filter(None, map(Vocabulary("variant", installed("variant")).find, variants)))
    for name in coded:
        load_variant(name)
    below = load_ruleset("book", shipped).patches
    packs: list[Data] = []
    for source in content:
        library = Library([*below, *packs], [*shipped, *coded])
        packs.append(
            read_pack(source, library) if isinstance(source, Path) else inline_pack(source, library, place)
        )
    return packs


def _house_rules(
    data: Data, name: str, variants: Sequence[str], packs: list[Data], place: str, say: Say
) -> Ruleset:
    from game.storage.packs import rows

    library = load_ruleset("book", variants, packs)
    rule = id_in("house-rules", library)
    change = rows.row_shape("house-rules", library)

    def switches(value: Any, at: str) -> Any:
        if not isinstance(value, Mapping):
            return dict.fromkeys(list_of(rule)(value, at), True)
        # Only a rule with a name of its own is new; anything else is a misspelling.
        new = {key for key, row in value.items() if isinstance(row, Mapping) and "name" in row}
        fresh = rows.row_id("house-rules", library)
        return table_of(lambda key, at: (fresh if key in new else rule)(key, at), _flag_or(change))(value, at)

    shapes: dict[str, Shape] = {
        "name": reader.name,
        "base": id_in("rulesets", library),
        "house_rules": switches,
        "without": list_of(rule),
        "variants": list_of(id_in("variants", library)),
        "dials": rows.dials_shape(library),
        "content": rows.patch_shape(library),
    }
    given = keyed(shapes | FORMAT_KEY)(data, place)
    base = given.get("base", "book")
    variants = [*variants, *given.get("variants", ())]
    if variants and (other := library[PRESETS][base].variants_play_on):
        if any(given.get(key) for key in _CHANGES):
            lost = f"variants do not run on {base}, and {other} would lose the changes made to it"
            raise mistake(place, f'{lost}: leave the variants off, or write base = "{other}"')
        return _preset(base, variants, packs, say)
    chosen = dict(load_ruleset(base, (), packs).house_rules)
    for key, switch in given.get("house_rules", {}).items():
        if switch is False:
            chosen.pop(key, None)
        else:
            changed = library.patched({"house-rules": {key: {} if switch is True else switch}})
            chosen[key] = changed.rows("house-rules")[key]
    if idle := [key for key in given.get("without", ()) if key not in chosen]:
        raise mistake(
            place, *(f'{key} is not on in {base}; to start from it, add base = "arena"' for key in idle)
        )
    chosen = {key: row for key, row in chosen.items() if key not in given.get("without", ())}
    if own := {key: given[key] for key in ("dials", "content") if key in given}:
        chosen[OWN_RULE] = {"name": "Own rules", "summary": "The changes in your rules file.", **own}
    ruleset = Ruleset(given.get("name", printable(name)[: limits.NAME_LENGTH]), chosen, variants, packs)
    if variants and ruleset.dials.combo_blows:
        raise mistake(place, "variants do not run with combos: leave off one or the other")
    for row in chosen.values():
        rows.check_whole(reader.read(row, Amendment, place).content, ruleset, place)
    return ruleset


def _flag_or(table: Shape) -> Shape:
    return lambda value, place: (table if isinstance(value, Mapping) else reader.flag)(value, place)


def ruleset_data(rules: Ruleset) -> dict[str, Any]:
    """The keys with which a scenario file asks for exactly this ruleset."""
    preset = rules.name in rules.rows("rulesets") and load_ruleset(rules.name, (), rules.packs)
    data: dict[str, Any] = {"rules": {"name": rules.name, "house_rules": rules.house_rules}}
    if preset and preset.house_rules == rules.house_rules:
        data["rules"] = rules.name
    if rules.variants:
        data["variants"] = rules.variants
    for pack in rules.packs:
        data["content"] = merged(data.get("content", {}), pack)
    return data
