"""Designing a signature technique (p.52-59): what is legal, what can change, and whether it can be fired."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from game.fighters.sheet import ATTRIBUTE_TREES, ATTRIBUTES, PATH_CAPS, Sheet, Technique
from game.fighters.stat_names import FAMILY_STATS, Stat, Stats
from game.fighters.techniques import ADVANTAGES, DISADVANTAGES, KINDS, Option, price_of
from game.rules.errors import UserError, unknown
from game.rules.library import Library
from game.rules.limits import NAME_LENGTH

_HIGHEST_SAVE_DC = 10
_PICKS = {"stat-boosting": "boosts", "stat-drain": "drains"}
"""The options that name one attribute a rank, and the field that lists them."""
_METERS = {"ki": "Ki", "life": "Life", "both": "both Ki and Life"}


class Edit(NamedTuple):
    """One step from a design."""

    key: str
    """`add:damaging`, `drop:stat-boosting:strength`, `kind:beam`, `add:save-dc`, `meter:life`."""
    label: str
    summary: str
    technique: Technique
    refusal: str | None


class Firing(NamedTuple):
    needed: int
    influx: int
    obstacle: str | None
    """Why it cannot be used as the fighter stands."""


def technique_problems(technique: Technique, sheet: Sheet, library: Library) -> list[str]:
    """Every rule that the design breaks in this owner's hands."""
    kind = library[KINDS][technique.kind]
    found = []
    if not 0 < len(technique.name.strip()) <= NAME_LENGTH:
        found.append(f"a technique needs a name of at most {NAME_LENGTH} characters")
    if sheet.dots(Stat.MANIPULATION) < kind.manipulation:
        found.append(f"{kind.name} needs Manipulation {kind.manipulation}")
    options = _options(technique, library)
    for option, rank in options:
        if kind.family not in option.families:
            found.append(f"{option.name} does not go on {kind.family} techniques")
        elif option.single_target and kind.area:
            found.append(f"{option.name} needs a single target, and {kind.name} hits an area")
        if rank > option.ranks:
            found.append(f"{option.name} stops at rank {option.ranks}")
    highest = min(_HIGHEST_SAVE_DC, PATH_CAPS[sheet.path])
    if not 1 <= technique.save_dc <= highest:
        found.append(f"the save DC runs from 1 to {highest} on the {sheet.path.title()} path")
    elif technique.save_dc > 1 and not any(Stat.BLEEDING in option.modifiers for option, _ in options):
        found.append("a save DC above 1 needs damage over time, such as Bleeding")
    if technique.vitality_drain == "both" and rank_of(technique, "vitality-drain") == 1:
        found.append("Vitality Drain takes both meters only at rank 2")
    return found + list(_pick_problems(technique, sheet))


def _pick_problems(technique: Technique, sheet: Sheet) -> Iterator[str]:
    for key, name in (("stat-boosting", "Stat Boosting"), ("stat-drain", "Stat Drain")):
        picks: tuple[str, ...] = getattr(technique, _PICKS[key])
        if not len(picks) == len(set(picks) & set(ATTRIBUTES)) == rank_of(technique, key):
            yield f"{name} needs one different attribute in `{_PICKS[key]}` for each rank"
        if any(pick in ATTRIBUTE_TREES["mental"] for pick in picks):
            yield f"{name} cannot touch a mental attribute"
    for pick in technique.drains:
        if pick in ATTRIBUTES and sheet.dots(pick) < 2:
            yield f"{pick.title()} 1 has nothing to drain"


def _options(technique: Technique, library: Library) -> list[tuple[Option, int]]:
    tables = ((ADVANTAGES, technique.advantages), (DISADVANTAGES, technique.disadvantages))
    return [(library[table][key], rank) for table, ranks in tables for key, rank in ranks.items() if rank]


def rank_of(technique: Technique, key: str) -> int:
    return technique.advantages.get(key, 0) or technique.disadvantages.get(key, 0)


def stepped(technique: Technique, key: str, step: int, library: Library, pick: str = "") -> Technique:
    """The design with a rank of an option added (`step` 1) or dropped (-1)."""
    if key == "save-dc":
        return evolve(technique, save_dc=technique.save_dc + step)
    side = "advantages" if key in library[ADVANTAGES] else "disadvantages"
    ranks = {**getattr(technique, side), key: rank_of(technique, key) + step}
    changes: dict[str, object] = {side: {name: rank for name, rank in ranks.items() if rank}}
    if key in _PICKS:
        picks = getattr(technique, _PICKS[key])
        changes[_PICKS[key]] = (*picks, pick) if step > 0 else tuple(p for p in picks if p != pick)
    if key == "vitality-drain" and technique.vitality_drain == "both":
        changes["vitality_drain"] = "ki"
    return evolve(technique, **changes)  # type: ignore[arg-type]


def edits(technique: Technique, sheet: Sheet, library: Library) -> list[Edit]:
    """Every single step from this design. One that would bring a new problem is refused."""
    known = technique_problems(technique, sheet, library)
    found = []
    for key, label, summary, design in _steps(technique, library):
        new = (problem for problem in technique_problems(design, sheet, library) if problem not in known)
        found.append(Edit(key, label, summary, design, next(new, None)))
    return found


def _steps(technique: Technique, library: Library) -> Iterator[tuple[str, str, str, Technique]]:
    touchable = [name for name in ATTRIBUTES if name not in ATTRIBUTE_TREES["mental"]]
    for key, option in (*library[ADVANTAGES].items(), *library[DISADVANTAGES].items()):
        rank = rank_of(technique, key)
        held: tuple[str, ...] = getattr(technique, _PICKS[key]) if key in _PICKS else ("",) * bool(rank)
        free = [name for name in touchable if name not in held] if key in _PICKS else [""]
        for verb, step, picks in (("add", 1, free * option.offered), ("drop", -1, held)):
            for pick in picks:
                label = f"{option.name} {rank + 1}" if step > 0 else f"Drop {option.name} {rank}"
                yield (
                    ":".join(filter(None, (verb, key, pick))),
                    f"{label} ({pick.title()})" if pick else label,
                    option.summary,
                    stepped(technique, key, step, library, pick),
                )
    for verb, step in (("add", 1), ("drop", -1))[: technique.save_dc]:
        design = stepped(technique, "save-dc", step, library)
        yield f"{verb}:save-dc", f"Save DC {design.save_dc}", "How hard the bleeding is to stop.", design
    for meter, words in _METERS.items():
        if rank_of(technique, "vitality-drain") and meter != technique.vitality_drain:
            design = evolve(technique, vitality_drain=meter)
            yield f"meter:{meter}", f"Vitality Drain takes {words}", "Which meter pays.", design
    for key, kind in library[KINDS].items():
        if key != technique.kind:
            yield f"kind:{key}", f"Change to {kind.name}", kind.summary, evolve(technique, kind=key)


def firing(technique: Technique, stats: Stats, library: Library) -> Firing:
    """Whether a fighter with these stats, as from `resting_profile`, can pay for one use."""
    price = price_of(technique, library)
    family = FAMILY_STATS.get(library[KINDS][technique.kind].family)
    needed = max(1, price.influx + (stats[family.cost] if family else 0))
    ki = needed + price.ki - price.influx
    obstacle = None
    if needed > stats.influx:
        obstacle = f"needs {needed} Influx, and has {stats.influx} without a Power Up or a form"
    elif ki > stats.ki:
        obstacle = f"needs {ki} Ki, and the meter holds {stats.ki}"
    return Firing(needed, stats.influx, obstacle)


def describe(technique: Technique, library: Library) -> str:
    """`Energy Beam, Accurate 2, Limited Shot 3`."""
    return ", ".join(parts_of(technique, library))


def parts_of(technique: Technique, library: Library) -> list[str]:
    words = [library[KINDS][technique.kind].name]
    for option, rank in _options(technique, library):
        picks = getattr(technique, _PICKS[option.id]) if option.id in _PICKS else ()
        named = f" ({', '.join(map(str.title, picks))})" if picks else ""
        words.append((f"{option.name} {rank}" if option.ranks > 1 else option.name) + named)
    if technique.save_dc > 1:
        words.append(f"save DC {technique.save_dc}")
    return words


def technique_id(technique: Technique) -> str:
    """The whole design as a purchase id: `technique:beam+accurate=2+limited-shot=3:Spiral Lance`."""
    ranks = sorted({**technique.advantages, **technique.disadvantages}.items())
    terms = [technique.kind, *(f"{key}={rank}" for key, rank in ranks if rank)]
    terms += [f"{field}={pick}" for field in _PICKS.values() for pick in getattr(technique, field)]
    terms += [f"save-dc={technique.save_dc}"] * (technique.save_dc != 1)
    terms += [f"meter={technique.vitality_drain}"] * (technique.vitality_drain != "ki")
    return f"technique:{'+'.join(terms)}:{technique.name}"


def read_technique(purchase: str, library: Library) -> Technique:
    """The design that `technique_id` spelled out."""
    design, _, name = purchase.removeprefix("technique:").partition(":")
    kind, *terms = design.split("+")
    if kind not in library[KINDS]:
        raise UserError(unknown("kind of technique", kind, library[KINDS]))
    ranks: dict[str, int] = {}
    picks: dict[str, tuple[str, ...]] = dict.fromkeys(_PICKS.values(), ())
    meter = "ki"
    for term in terms:
        key, _, value = term.partition("=")
        ranked = key in library[ADVANTAGES] or key in library[DISADVANTAGES] or key == "save-dc"
        if ranked and value.isdecimal() and len(value) < 3:
            ranks[key] = int(value)
        elif key in picks:
            picks[key] += (value,)
        elif key == "meter" and value in _METERS:
            meter = value
        else:
            raise UserError(f"{term[:40]!r} is no part of a technique; write one like accurate=2")
    return Technique(
        name=name.strip(),
        kind=kind,
        advantages={key: rank for key, rank in ranks.items() if rank and key in library[ADVANTAGES]},
        disadvantages={key: rank for key, rank in ranks.items() if rank and key in library[DISADVANTAGES]},
        save_dc=ranks.get("save-dc", 1),
        vitality_drain=meter,
        boosts=picks["boosts"],
        drains=picks["drains"],
    )
