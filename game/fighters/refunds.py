"""Taking a purchase back, which is allowed only while a fighter is being made."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from game.fighters.allowances import name_of, starting_level
from game.fighters.creation import with_dot
from game.fighters.legality import problems
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.tables import FORMS, MERITS, POWERS
from game.fighters.xp_worth import spent_on
from game.rules.library import Library


class Refund(NamedTuple):
    label: str
    sheet: Sheet
    xp: int
    refusal: str | None


def refunds(sheet: Sheet, library: Library) -> list[Refund]:
    """Free dots stay where they are. The free merit or technique may go, to be chosen again."""
    spent, known = spent_on(sheet, library), problems(sheet, library)
    found = []
    for label, lesser in _lesser(sheet, library):
        xp = spent - spent_on(lesser, library)
        if xp > 0 or (lesser.attributes, lesser.skills) == (sheet.attributes, sheet.skills):
            new = (problem for problem in problems(lesser, library) if problem not in known)
            found.append(Refund(label, lesser, xp, next(new, None)))
    return found


def _lesser(sheet: Sheet, library: Library) -> Iterator[tuple[str, Sheet]]:
    for stat in (*ATTRIBUTES, *SKILLS):
        if sheet.dots(stat) > (stat in ATTRIBUTES):
            yield f"{stat.title()} {sheet.dots(stat)}", with_dot(sheet, stat, -1)
    if sheet.power_level > starting_level(sheet, library):
        level = sheet.power_level - 1
        awakened = {form: min(level, bought_at) for form, bought_at in sheet.awakened.items()}
        yield f"Power Level {sheet.power_level}", evolve(sheet, power_level=level, awakened=awakened)
    for technique in sheet.techniques:
        yield technique.name, evolve(sheet, techniques=tuple(t for t in sheet.techniques if t != technique))
    for key in sheet.forms:
        lesser = evolve(
            sheet,
            forms=_without(sheet.forms, key),
            improvements={form: ranks for form, ranks in sheet.improvements.items() if form != key},
            awakened={form: level for form, level in sheet.awakened.items() if form != key},
        )
        yield library[FORMS][key].name, lesser
    for table, field in ((MERITS, "merits"), (POWERS, "powers")):
        for bought in dict.fromkeys(getattr(sheet, field)):
            key, _, pick = bought.partition(":")
            if key in library[table]:
                label = name_of(library[table][key], pick)
                yield label, evolve(sheet, **{field: _without(getattr(sheet, field), bought)})  # type: ignore[arg-type]


def _without(owned: tuple[str, ...], key: str) -> tuple[str, ...]:
    place = owned.index(key)
    return owned[:place] + owned[place + 1 :]
