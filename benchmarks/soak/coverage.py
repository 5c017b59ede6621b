"""What a soak has counted, and which of the game's content it has met."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import combinations

from game.brackets.bracket import BRACKET_FORMATS
from game.campaign.kinds.registry import KINDS
from game.campaign.offer_tables import EVENTS, MENTORS
from game.combat.engine.bout import Bout
from game.fighters.roster import ROSTER, Character
from game.rules.amendments import PRESETS, VARIANTS
from game.rules.errors import UserError
from game.rules.ruleset import Ruleset, load_ruleset

Counts = Counter[tuple[str, str]]
"""By heading and name."""
DONE = "done"
_HEADINGS = {"villain": "bosses", "henchman": "henchmen", "goons": "squads"}


@cache
def rulesets(base: str) -> list[Ruleset]:
    """With every set of variants that can be played on it."""
    names, found = list(load_ruleset()[VARIANTS]), []
    for chosen in (each for size in range(len(names) + 1) for each in combinations(names, size)):
        with suppress(UserError):
            found.append(load_ruleset(base, chosen))
    return [rules for rules in found if rules.name == base]


def bases() -> list[str]:
    return list(load_ruleset()[PRESETS])


def note_rules(counts: Counts, rules: Ruleset) -> None:
    counts.update([("rulesets", rules.name), *(("variants", name) for name in rules.variants)])


def note_enemies(counts: Counts, bout: Bout) -> None:
    """Only those who fought by their playbooks."""
    enemies = _enemies()
    for name in {fighter.sheet.name for fighter in bout.fighters if fighter.loadout.playbook} & set(enemies):
        counts[_HEADINGS[enemies[name].role], enemies[name].id] += 1


@cache
def _enemies() -> dict[str, Character]:
    roster = load_ruleset("saga")[ROSTER].values()
    return {each.name: each for each in roster if each.playbook and not each.follower}


def _everything() -> dict[str, list[str]]:
    saga = load_ruleset("saga")
    enemies = {
        heading: [each.id for each in _enemies().values() if each.role == role]
        for role, heading in _HEADINGS.items()
    }
    return {
        "rulesets": bases(),
        "variants": list(saga[VARIANTS]),
        **enemies,
        "campaigns": list(KINDS),
        "events": list(saga[EVENTS]),
        "mentors": list(saga[MENTORS]),
        "formats": list(BRACKET_FORMATS),
    }


def totals(counts: Counts) -> str:
    return ", ".join(f"{n:,} {what}" for (heading, what), n in sorted(counts.items()) if heading == DONE)


def covered(counts: Counts, in_full: bool) -> Iterator[str]:
    """A line for each heading. `in_full` gives how often each was met."""
    for heading, names in _everything().items():
        missed = [name for name in names if not counts[heading, name]]
        line = f"{heading}: {len(names) - len(missed)} of {len(names)}"
        if in_full:
            line += ": " + ", ".join(f"{name} {counts[heading, name]:,}" for name in names)
        elif missed:
            line += f" (not {', '.join(missed)})"
        yield line
