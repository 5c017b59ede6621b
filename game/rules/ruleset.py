"""A ruleset is the book plus house rules, variants and content packs, all as data."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from game.rules.amendments import HOUSE_RULES, PRESETS, VARIANTS, Amendment
from game.rules.dials import Dials
from game.rules.errors import UserError, unknown
from game.rules.library import Data, Library, merged
from game.rules.plugins import load_variant
from game.rules.reader import read

CORRECTIONS = 1
"""Raised by each release that corrects a rule. It tells a replay of earlier rules from an edited one."""


class Ruleset(Library):
    """`house_rules` holds whole rows, not ids, so that a save keeps the values it was played with."""

    def __init__(
        self,
        name: str,
        house_rules: Mapping[str, Data],
        variants: Sequence[str] = (),
        packs: Sequence[Data] = (),
    ) -> None:
        self.name = name
        self.house_rules = house_rules
        variants = tuple(sorted(set(variants)))
        self.packs = tuple(packs)
        self.amendments = (
            *(read({"id": key, **row}, Amendment, key) for key, row in house_rules.items()),
            *_variants(variants, Library(packs)),
        )
        dials: Data = {}
        for amendment in self.amendments:
            dials = merged(dials, amendment.dials)
        self.dials = read(dials, Dials, "dials")
        super().__init__([*(amendment.content for amendment in self.amendments), *packs], variants)

    def to_data(self) -> dict[str, Any]:
        """The arguments that rebuild this ruleset."""
        return {
            "name": self.name,
            "house_rules": self.house_rules,
            "variants": list(self.variants),
            "packs": list(self.packs),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, (self.name, self.house_rules, self.variants, self.packs)

    def without(self, *house_rules: str) -> "Ruleset":
        kept = {key: row for key, row in self.house_rules.items() if key not in house_rules}
        return Ruleset(self.name, kept, self.variants, self.packs)

    def as_printed(self) -> "Ruleset":
        """The same packs and variants with no house rules: where a sheet's figures come from."""
        return Ruleset("book", {}, self.variants, self.packs) if self.house_rules else self


def load_ruleset(name: str = "arena", variants: Iterable[str] = (), packs: Sequence[Data] = ()) -> Ruleset:
    """`book`, `arena`, or a ruleset that a pack adds."""
    wanted = tuple(variants)
    return _load(name, wanted, packs) if packs else _load_built_in(name, wanted)


@cache
def _load_built_in(name: str, variants: tuple[str, ...]) -> Ruleset:
    return _load(name, variants, ())


def _load(name: str, variants: Sequence[str], packs: Sequence[Data]) -> Ruleset:
    library = Library(packs)
    if name not in library[PRESETS]:
        raise UserError(unknown("ruleset", name, library[PRESETS]))
    if variants:
        name = library[PRESETS][name].variants_play_on or name
    rows = library.rows(HOUSE_RULES.name)
    wanted = library[PRESETS][name].house_rules
    if missing := [unknown("house rule", key, rows) for key in wanted if key not in rows]:
        raise UserError(*missing)
    return Ruleset(name, {key: rows[key] for key in wanted}, variants, packs)


def _variants(names: Sequence[str], library: Library) -> list[Amendment]:
    chosen: list[Amendment] = []
    for name in names:
        if name not in library[VARIANTS]:
            raise UserError(unknown("variant", name, library[VARIANTS]))
        variant = library[VARIANTS][name]
        for other in chosen:
            if shared := [part for part in variant.replaces if part in other.replaces]:
                raise UserError(f"{other.id} and {name} both replace {' and '.join(shared)}: pick one")
        load_variant(name)
        chosen.append(variant)
    return chosen
