"""Checks a finished sheet against the rules of creation and advancement."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import evolve

from game.fighters import allowances
from game.fighters.allowances import FREE_ATTRIBUTE_DOTS, FREE_SKILL_DOTS, TAIL_TRAINING_RANKS, dot_cap, unmet
from game.fighters.innate import known_forms, traits_of
from game.fighters.sheet import ATTRIBUTES, PATH_CAPS, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, IMPROVEMENTS, MERITS, MILESTONES, MODELS, POWERS, RACES, TRAITS
from game.fighters.workshop import technique_problems
from game.rules.library import Library

MENACE = range(3, 16)
SQUAD_LIFE = range(10, 101)
_MOST_SOUL_POINTS = 10


def problems(sheet: Sheet, library: Library) -> list[str]:
    """Every rule that the sheet breaks, a sentence each. Its ids must all be in the library."""
    checks = (_squad,) if sheet.is_squad else (_body, _dots, _merits, _forms, _techniques, _soul)
    sheet = _with_picks_named(sheet, library)
    found = (problem for check in checks for problem in check(sheet, library))
    return [f"{problem[0].upper()}{problem[1:]}." for problem in found]


def is_known(sheet: Sheet, library: Library) -> bool:
    """Whether the library has every id on it. One that was made with a pack may be met without."""
    picked = [key.partition(":")[0] for key in sheet.merits]
    options = [key for each in sheet.techniques for key in each.advantages]
    drawbacks = [key for each in sheet.techniques for key in each.disadvantages]
    named: dict[str, Iterable[str]] = {
        "races": [sheet.race],
        "roles": [sheet.role],
        "models": [sheet.model],
        "traits": [sheet.trait],
        "merits": picked,
        "forms": [*sheet.forms, *sheet.improvements],
        "improvements": [key for ranks in sheet.improvements.values() for key in ranks],
        "gear": sheet.gear,
        "milestones": [key.partition(":")[0] for key in sheet.milestones],
        "technique-kinds": [each.kind for each in sheet.techniques],
        "advantages": options,
        "disadvantages": drawbacks,
    }
    return all(key in library.rows(table) for table, keys in named.items() for key in keys if key)


def unclaimed(sheet: Sheet, library: Library) -> list[str]:
    """What creation gives free and the sheet has not taken. That weakens a fighter, but breaks nothing."""
    if sheet.is_squad:
        return []
    race = library[RACES][sheet.race]
    attributes = sum(FREE_ATTRIBUTE_DOTS) + 1 - sum(sheet.dots(name) - 1 for name in ATTRIBUTES)
    skills = (
        sum(FREE_SKILL_DOTS) + sum(race.skills.values()) + race.free_skills - sum(map(sheet.dots, SKILLS))
    )
    missing = {
        "a model": race.models and not sheet.model,
        "a borrowed trait": borrowable(sheet, library) and not sheet.trait,
        f"{attributes} attribute dot{'s' * (attributes > 1)}": attributes > 0,
        f"{skills} skill dot{'s' * (skills > 1)}": skills > 0,
        "a Power Level": sheet.power_level < allowances.starting_level(sheet, library),
        "a merit": not sheet.merits,
        "a technique": not sheet.techniques,
    }
    return [what for what, lacking in missing.items() if lacking]


def lowest_path(sheet: Sheet, library: Library) -> str:
    """The first Game Path whose caps allow the sheet's dots; Legendary if none does."""
    for path, cap in PATH_CAPS.items():
        trial = _with_picks_named(evolve(sheet, path=path), library)
        # With racial dots to spare, only the path holds a skill down.
        fits = all(sheet.dots(stat) <= dot_cap(stat, trial, library, cap) for stat in (*ATTRIBUTES, *SKILLS))
        if fits and sheet.power_level <= allowances.level_cap(path):
            return path
    return "legendary"


def borrowable(sheet: Sheet, library: Library) -> tuple[str, ...]:
    """The traits that this race, or this model of Android, takes one of."""
    race = library[RACES][sheet.race]
    return library[MODELS][sheet.model].borrows if sheet.model in race.models else race.borrows


def _with_picks_named(sheet: Sheet, library: Library) -> Sheet:
    """A merit written without its stat, such as a bare `adept`, goes to the stat that needs it most."""
    for place, key in enumerate(sheet.merits):
        # Plain rows, since a pack's fighters are read before its own merits are complete.
        if picks := library.rows("merits").get(key, {}).get("picks"):
            excess = {
                stat: sheet.dots(stat) - dot_cap(stat, sheet, library, _racial_dots(stat, sheet, library))
                for stat in (SKILLS if picks == "skill" else ATTRIBUTES)
                if sheet.dots(stat) and f"{key}:{stat}" not in sheet.merits
            }
            if excess:
                named = f"{key}:{max(excess, key=excess.__getitem__)}"
                sheet = evolve(sheet, merits=(*sheet.merits[:place], named, *sheet.merits[place + 1 :]))
    return sheet


def _racial_dots(stat: str, sheet: Sheet, library: Library) -> int:
    return library[RACES][sheet.race].skills.get(stat, 0)


def _squad(sheet: Sheet, library: Library) -> Iterator[str]:
    for name, figure, span in (("Menace", sheet.menace, MENACE), ("Life", sheet.squad_life, SQUAD_LIFE)):
        if figure not in span:
            yield f"a goon squad's {name} runs from {span[0]} to {span[-1]}, not {figure}"


def _body(sheet: Sheet, library: Library) -> Iterator[str]:
    race = library[RACES][sheet.race]
    if sheet.size not in race.sizes:
        yield f"{race.name}s are size {min(race.sizes)} to {max(race.sizes)}, not {sheet.size}"
    if sheet.model and sheet.model not in race.models:
        yield f"{library[MODELS][sheet.model].name} is no model of {race.name}"
    if sheet.trait and sheet.trait not in borrowable(sheet, library):
        yield f"this {race.name} cannot borrow {library[TRAITS][sheet.trait].name}"
    if sheet.tail_training > TAIL_TRAINING_RANKS:
        yield f"tail training stops at rank {TAIL_TRAINING_RANKS}"
    elif sheet.tail_training and not allowances.has_tail(sheet, library):
        yield "tail training needs a tail"


def _dots(sheet: Sheet, library: Library) -> Iterator[str]:
    chosen_dots = library[RACES][sheet.race].free_skills
    for stat in (*ATTRIBUTES, *SKILLS):
        dots, racial = sheet.dots(stat), _racial_dots(stat, sheet, library)
        cap = dot_cap(stat, sheet, library, racial)
        if chosen_dots and cap < dots <= dot_cap(stat, sheet, library, racial + 1):
            chosen_dots -= 1
        elif dots > cap:
            yield f"{stat.title()} {dots} is above the {cap} that {allowances.cap_reason(stat, sheet)} allows"
        elif dots < 1 and stat in ATTRIBUTES:
            yield f"{stat.title()} is {dots}, but every attribute starts at 1"
    if sheet.power_level > (cap := allowances.level_cap(sheet.path)):
        yield f"Power Level {sheet.power_level} is above the {cap} that the {sheet.path.title()} path allows"


def _merits(sheet: Sheet, library: Library) -> Iterator[str]:
    limit = allowances.merit_limit(sheet, library)
    if limit is not None and (held := allowances.merits_held(sheet, library)) > limit:
        yield f"Intelligence {limit - 1} allows {limit} merits, not {held}"
    for table, owned in ((MERITS, sheet.merits), (POWERS, sheet.powers)):
        for bought, ranks in Counter(owned).items():
            key, _, pick = bought.partition(":")
            if entry := library[table].get(key):
                if ranks > entry.ranks:
                    yield f"{entry.name} is taken {ranks} times, and its limit is {entry.ranks}"
                if lack := unmet(entry, pick, owned, sheet, library):
                    yield f"{entry.name} {lack}"


def _forms(sheet: Sheet, library: Library) -> Iterator[str]:
    forms = library[FORMS]
    given = [key for trait in traits_of(sheet, library) for key in trait.unlocks]
    given += [key for bought in sheet.forms for key in forms[bought].unlocks]
    for key in dict.fromkeys(sheet.forms):
        if key not in given and not forms[key].xp:
            yield f"{forms[key].name} is not for sale, and nothing on the sheet unlocks it"
        elif lack := unmet(forms[key], "", sheet.forms, sheet, library):
            yield f"{forms[key].name} {lack}"
    for key, ranks in sheet.improvements.items():
        if key not in known_forms(sheet, library):
            yield f"{forms[key].name} has improvements, but is not a form that this fighter can enter"
        for name, rank in ranks.items():
            improvement = library[IMPROVEMENTS][name]
            if rank > improvement.ranks:
                yield f"{improvement.name} stops at rank {improvement.ranks}"


def _techniques(sheet: Sheet, library: Library) -> Iterator[str]:
    limit = sheet.dots(Stat.INTELLIGENCE)
    if len(sheet.techniques) > limit:
        yield f"{len(sheet.techniques)} techniques need as many dots of Intelligence, not {limit}"
    for name, count in Counter(technique.name.casefold() for technique in sheet.techniques).items():
        if count > 1:
            yield f"{count} techniques are called {name!r}"
    for technique in sheet.techniques:
        yield from (
            f"in {technique.name}, {problem}" for problem in technique_problems(technique, sheet, library)
        )


def _soul(sheet: Sheet, library: Library) -> Iterator[str]:
    if (sheet.soul_points or 0) > _MOST_SOUL_POINTS:
        yield f"the Soul meter holds {_MOST_SOUL_POINTS} points, not {sheet.soul_points}"
    for bought, count in Counter(sheet.milestones).items():
        key, _, pick = bought.partition(":")
        milestone = library[MILESTONES][key]
        if milestone.picks and count > 1:
            yield f"{milestone.name} is taken {count} times for {pick.title()}, and its limit is 1"
