"""How far a sheet may go: caps on dots, the merit limit, and prerequisites."""

from collections.abc import Sequence

from game.fighters.designs import DESIGN, design_flaw
from game.fighters.innate import innate_effects, traits_of
from game.fighters.profile import profile_of
from game.fighters.sheet import ATTRIBUTES, PATH_CAPS, SKILL_TREES, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.stats import STATS
from game.fighters.tables import MERITS, POWERS, RACES, ROLES, Purchase
from game.rules.effects import Effect, Entry
from game.rules.library import Library

FREE_ATTRIBUTE_DOTS = (4, 3, 2, 1)
FREE_SKILL_DOTS = (7, 6, 5, 4)
FREE_DOT_CAP = 3
TAIL_TRAINING_RANKS = 5

GOVERNORS: dict[str, str] = {
    "physical": Stat.STAMINA,
    "energy": Stat.MANIPULATION,
    "mental": Stat.INTELLIGENCE,
    "protection": Stat.ENDURANCE,
}
"""The attribute that caps each tree's skills (p.20-23)."""
TREE_OF_SKILL = {skill: tree for tree, skills in SKILL_TREES.items() for skill in skills}


def innate_bonus(stat: str, sheet: Sheet, library: Library) -> int:
    """What role, traits, merits and powers add to a stat: far cheaper than a whole profile."""
    effects: list[Effect] = [library[ROLES][sheet.role], *traits_of(sheet, library)]
    for table, keys in ((MERITS, sheet.merits), (POWERS, sheet.powers)):
        effects += filter(None, (library[table].get(key.partition(":")[0]) for key in keys))
    return sum([effect.modifiers.get(stat, 0) for effect in effects])


def dot_cap(stat: str, sheet: Sheet, library: Library, racial_dots: int = 0) -> int:
    """Racial dots may stand above the tree's attribute, but not above the Game Path."""
    cap = PATH_CAPS[sheet.path]
    if stat in TREE_OF_SKILL:
        cap = min(cap, sheet.dots(GOVERNORS[TREE_OF_SKILL[stat]]) + racial_dots)
    for merit in dict.fromkeys(sheet.merits):
        key, _, pick = merit.partition(":")
        if pick == stat:
            cap += library.rows("merits")[key].get("modifiers", {}).get(Stat.CAP_BONUS, 0)
    return cap


def cap_reason(stat: str, sheet: Sheet) -> str:
    """Whichever of the Game Path and the tree's attribute holds a stat down."""
    governor = GOVERNORS.get(TREE_OF_SKILL.get(stat, ""))
    if governor and sheet.dots(governor) < PATH_CAPS[sheet.path]:
        return f"{governor.title()} {sheet.dots(governor)}"
    return f"the {sheet.path.title()} path"


def level_cap(path: str) -> int:
    return PATH_CAPS[path] + 5


def starting_level(sheet: Sheet, library: Library) -> int:
    return 1 + innate_bonus(Stat.STARTING_LEVEL, sheet, library)


def merit_limit(sheet: Sheet, library: Library) -> int | None:
    """Intelligence, plus the free one (p.40). Bad guys have no limit."""
    return None if innate_bonus(Stat.ANY_MERITS, sheet, library) else sheet.dots(Stat.INTELLIGENCE) + 1


def merits_held(sheet: Sheet, library: Library) -> int:
    """Those that count towards the limit."""
    return sum(not (key in library[MERITS] and library[MERITS][key].inborn) for key in sheet.merits)


def has_tail(sheet: Sheet, library: Library) -> bool:
    return sheet.tail and innate_bonus(Stat.HAS_TAIL, sheet, library) > 0


def pickable(entry: Purchase) -> Sequence[str]:
    """What a merit or a power can be bought for; one empty pick if it needs none."""
    return {"skill": SKILLS, "attribute": ATTRIBUTES, DESIGN: ()}.get(entry.picks, ("",))


def unmet(entry: Purchase, pick: str, owned: Sequence[str], sheet: Sheet, library: Library) -> str | None:
    """The first prerequisite that the sheet lacks, worded to follow the entry's name."""
    if entry.races and sheet.race not in entry.races:
        races = (library[RACES][race].name + "s" for race in entry.races if race in library[RACES])
        return f"is only for {' and '.join(races)}"
    for earlier in entry.after:
        if not any(key.partition(":")[0] == earlier for key in owned):
            return f"needs {title(earlier)} first"
    for stat, least in entry.needs.items():
        if _value(stat, sheet, library) < least:
            return f"needs {library[STATS][stat].name} {least}"
    if entry.picks == DESIGN:
        flaw = design_flaw(entry.id, pick, owned, library)
        return flaw and f"is not allowed: {flaw}"
    if pick not in pickable(entry):
        return f"needs to name one {entry.picks}" if entry.picks else f"cannot be bought for {pick!r}"
    if pick and not sheet.dots(pick):
        return f"needs a dot in {pick.title()}"
    return None


def title(key: str) -> str:
    return key.replace("-", " ").title()


def name_of(entry: Entry, pick: str) -> str:
    """With the stat that it was bought for, or the name of its design."""
    _, designed, name = pick.partition(":")
    return f"{entry.name} ({name if designed else title(pick)})" if pick else entry.name


def _value(stat: str, sheet: Sheet, library: Library) -> int:
    if stat in ATTRIBUTES or stat in SKILLS:
        return sheet.dots(stat)
    if stat == Stat.POWER_LEVEL:
        return sheet.power_level
    return profile_of(sheet, innate_effects(sheet, library), library).figures[stat]
