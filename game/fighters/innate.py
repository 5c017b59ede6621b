"""The effects that a sheet carries everywhere: race, size, role, merits, lasting forms and Milestones."""

from collections import Counter
from collections.abc import Mapping

from attrs import evolve

from game.fighters.achievement import ki_from
from game.fighters.equipment import default_worn, equipment_effects
from game.fighters.forms import lasting_effect
from game.fighters.profile import Profile, profile_of
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import (
    FORMS,
    MERITS,
    MILESTONES,
    MODELS,
    POWERS,
    RACES,
    ROLES,
    SIZES,
    TRAITS,
    Purchase,
    Trait,
)
from game.rules.effects import Effect
from game.rules.library import Library


def traits_of(sheet: Sheet, library: Library) -> list[Trait]:
    if sheet.is_squad:
        return []
    keys = [*library[RACES][sheet.race].traits]
    if sheet.model:
        keys += library[MODELS][sheet.model].traits
    if sheet.trait:
        keys.append(sheet.trait)
    return [library[TRAITS][key] for key in dict.fromkeys(keys)]


def known_forms(sheet: Sheet, library: Library) -> list[str]:
    """The forms that a fighter can enter: bought, inborn, or unlocked by another."""
    keys = [key for trait in traits_of(sheet, library) for key in trait.unlocks]
    for key in sheet.forms:
        keys += [key, *library[FORMS][key].unlocks]
    keys += [key for key, form in library[FORMS].items() if form.universal and not sheet.is_squad]
    return [key for key in dict.fromkeys(keys) if library[FORMS][key].kind != "lasting"]


def innate_effects(sheet: Sheet, library: Library) -> list[Effect]:
    effects: list[Effect] = [library[ROLES][sheet.role], library[SIZES][str(sheet.size)]]
    effects += traits_of(sheet, library)
    for table, keys in ((MERITS, sheet.merits), (POWERS, sheet.powers)):
        for key, ranks in Counter(key.partition(":")[0] for key in keys).items():
            if entry := library[table].get(key):
                effects.append(evolve(entry, modifiers={k: n * ranks for k, n in entry.modifiers.items()}))
    forms = (library[FORMS][key] for key in dict.fromkeys(sheet.forms))
    lasting = (form for form in forms if form.kind == "lasting" and not form.barred_by_tail(sheet))
    effects += [lasting_effect(form, sheet) for form in lasting]
    for bought in sheet.milestones:
        key, _, stat = bought.partition(":")
        step = library[MILESTONES][key]
        if step.rate or step.critical:
            effects.append(Effect(name=step.name, rates={stat: step.rate}, criticals={stat: step.critical}))
    if sheet.achievement and (ki := ki_from(sheet.achievement, library)):
        effects.append(Effect(name="Achievement", modifiers={Stat.KI: ki}))
    if sheet.withered:
        effects.append(
            Effect(name="Demonic", modifiers={Stat.LIFE: -sheet.withered, Stat.KI: -sheet.withered})
        )
    return effects


def without_lapsed(sheet: Sheet, own: Mapping[str, int], now: Mapping[str, int], library: Library) -> Sheet:
    """Less each merit or power whose prerequisite its `own` figures meet, and those of `now` do not."""

    def kept(table: Mapping[str, Purchase], bought: tuple[str, ...]) -> tuple[str, ...]:
        def has_lapsed(key: str) -> bool:
            entry = table.get(key.partition(":")[0])
            return entry is not None and (
                any(now[stat] < least <= own[stat] for stat, least in entry.needs.items())
                or any(has_lapsed(earlier) for earlier in entry.after if earlier in bought)
            )

        return tuple(key for key in bought if not has_lapsed(key))

    return evolve(
        sheet, merits=kept(library[MERITS], sheet.merits), powers=kept(library[POWERS], sheet.powers)
    )


def resting_profile(sheet: Sheet, library: Library) -> Profile:
    """The figures written on the sheet: dressed, unhurt and out of the weather."""
    effects = innate_effects(sheet, library)
    bare = profile_of(sheet, effects, library)
    worn = equipment_effects(default_worn(sheet.gear, library), bare.stats, library)
    return profile_of(sheet, effects + worn, library) if worn else bare
