"""A character sheet as plain lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.fighters.allowances import name_of
from game.fighters.forms import mastery_of
from game.fighters.innate import known_forms, resting_profile, traits_of
from game.fighters.legality import problems, unclaimed
from game.fighters.playbook_text import omen_lines, phase_lines, playbook_line, weakness_lines
from game.fighters.playbooks import HABITS, PLAYBOOKS
from game.fighters.sheet import ATTRIBUTE_TREES, SKILL_TREES, Sheet
from game.fighters.stat_names import FAMILY_STATS, Stat, Stats
from game.fighters.tables import FORMS, GEAR, IMPROVEMENTS, MERITS, MILESTONES, MODELS, POWERS, RACES, ROLES
from game.fighters.techniques import price_of
from game.fighters.workshop import describe, firing
from game.rules.effects import Entry
from game.rules.library import Library
from game.ui.text import wrapped

_COLUMN = 18
_GUTTER = "  "
_CIRCLES = 5
_MARGIN = 12


def sheet_lines(sheet: Sheet, library: Library, width: int = 78, marks: str = "●○") -> list[str]:
    """`marks` are a filled and an empty dot; with none, ratings are numbers, for a screen reader."""
    stats = resting_profile(sheet, library).stats
    if sheet.is_squad:
        lines = [sheet.name, f"Goon squad, Menace {sheet.menace}, Life {stats.life}"]
    else:
        lines = [sheet.name, *wrapped(_identity(sheet, library), width), ""]
        lines += [*(row for line in figure_lines(stats) for row in wrapped(line, width)), ""]
        lines += [
            *dot_grid(sheet, ATTRIBUTE_TREES, width, marks),
            "",
            *dot_grid(sheet, SKILL_TREES, width, marks),
            "",
        ]
        for heading, items in _holdings(sheet, stats, library):
            lines += _section(heading, items, width)
    for heading, items in _playbook(sheet, library):
        lines += _section(heading, items, width)
    lines += _section("Unclaimed", _joined(unclaimed(sheet, library)), width)
    return lines + _section("Problems", problems(sheet, library), width)


def figure_lines(stats: Stats) -> list[str]:
    """The derived figures alone, from a profile's stats."""
    rows = (
        (Stat.LIFE, Stat.KI, Stat.INFLUX, Stat.ACTIONS),
        (Stat.INITIATIVE, Stat.SPEED, Stat.DEFENSE, Stat.DEVASTATED),
    )
    lines = ["   ".join(f"{key.title()} {stats[key]}" for key in row) for row in rows]
    for family in ("physical", "energy"):
        attack, damage, value, soak = (max(0, stats[key]) for key in FAMILY_STATS[family].printed)
        lines.append(
            f"{family.title():<9} attack {attack}   damage {damage}   Damage Value {value}   soak {soak}"
        )
    return lines


def _identity(sheet: Sheet, library: Library) -> str:
    race = library[RACES][sheet.race].name + (
        f" ({library[MODELS][sheet.model].name})" if sheet.model else ""
    )
    words = [f"{race} {library[ROLES][sheet.role].name.lower()}", f"size {sheet.size}"]
    words += [f"Power Level {sheet.power_level}", f"{sheet.path.title()} path"]
    if sheet.soul_points is not None:
        words.append("Demonic" if sheet.is_demonic else f"Soul Points {sheet.soul_points}")
    return ", ".join(words)


def dot_grid(sheet: Sheet, trees: Mapping[str, Sequence[str]], width: int, marks: str) -> Iterator[str]:
    """A column for each tree, as many abreast as fit."""
    columns = [
        [tree.upper(), *(_rating(stat, sheet.dots(stat), marks) for stat in stats)]
        for tree, stats in trees.items()
    ]
    abreast = max(1, (width + len(_GUTTER)) // (_COLUMN + len(_GUTTER)))
    for first in range(0, len(columns), abreast):
        for row in zip(*columns[first : first + abreast], strict=True):
            yield _GUTTER.join(cell.ljust(_COLUMN) for cell in row).rstrip()


def _rating(stat: str, dots: int, marks: str) -> str:
    if not marks:
        return f"{stat.title():<13}{dots}"
    shown = (marks[0] * dots).ljust(_CIRCLES, marks[1]) if dots <= _CIRCLES else f"{marks[0]} x{dots}"
    return f"{stat.title():<13}{shown}"


def _holdings(sheet: Sheet, stats: Stats, library: Library) -> Iterator[tuple[str, list[str]]]:
    yield "Traits", _joined(trait.name for trait in traits_of(sheet, library))
    yield "Merits", _counted(sheet.merits, library[MERITS])
    yield "Powers", _counted(sheet.powers, library[POWERS])
    yield "Milestones", _counted(sheet.milestones, library[MILESTONES])
    yield "Techniques", list(_techniques(sheet, stats, library))
    yield "Forms", list(_forms(sheet, library))
    yield "Gear", _counted(sheet.gear, library[GEAR])


def _playbook(sheet: Sheet, library: Library) -> Iterator[tuple[str, list[str]]]:
    if playbook := library[PLAYBOOKS].get(sheet.playbook):
        yield "In saga", [playbook_line(playbook, library)]
        yield "Phases", phase_lines(playbook)
        yield "Omens", omen_lines(playbook, library)
        yield "Weaknesses", weakness_lines(playbook)
    if habit := library[HABITS].get(sheet.habit):
        yield "Habit", [f"{habit.name}. {habit.summary}"]


def _techniques(sheet: Sheet, stats: Stats, library: Library) -> Iterator[str]:
    for technique in sheet.techniques:
        price = price_of(technique, library)
        costs = f"{price.xp} XP, {price.ki} Ki" + (f", {price.life} Life" if price.life else "")
        costs += f", {price.sustain} to sustain" if price.sustain else ""
        obstacle = firing(technique, stats, library).obstacle
        yield f"{technique.name} ({costs}): {describe(technique, library)}." + (
            f" It {obstacle}." if obstacle else ""
        )


def _forms(sheet: Sheet, library: Library) -> Iterator[str]:
    bought = (library[FORMS][key] for key in dict.fromkeys(sheet.forms))
    yield from (f"{form.name}: always on." for form in bought if form.kind == "lasting")
    for key in known_forms(sheet, library):
        mastery = mastery_of(key, sheet, library)
        if sheet.tail or not mastery.form.needs_moon:
            terms = [f"{mastery.ki} Ki", f"{mastery.sustain} to sustain"]
            terms += [f"Stress DC {mastery.stress}"] * bool(mastery.stress)
            terms += ["needs a full moon"] * mastery.form.needs_moon
            ranks = sheet.improvements.get(key, {})
            terms += [f"{library[IMPROVEMENTS][name].name} {rank}" for name, rank in ranks.items()]
            yield f"{mastery.form.name}: {', '.join(terms)}."


def _counted(keys: Sequence[str], table: Mapping[str, Entry]) -> list[str]:
    names = []
    for bought, count in Counter(keys).items():
        key, _, pick = bought.partition(":")
        if key in table:
            names.append(name_of(table[key], pick) + (f" x{count}" if count > 1 else ""))
    return _joined(names)


def _joined(names: Iterable[str]) -> list[str]:
    line = ", ".join(names)
    return [line] if line else []


def _section(heading: str, items: Sequence[str], width: int) -> list[str]:
    rows = [row for item in items for row in wrapped(item, max(_MARGIN, width - _MARGIN), 2)]
    return [("" if place else heading).ljust(_MARGIN) + row for place, row in enumerate(rows)]
