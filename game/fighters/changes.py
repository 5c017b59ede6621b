"""What a purchase, or any other change to a sheet, does to the figures."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from game.fighters.advancement import Quote
from game.fighters.forms import mastery_of
from game.fighters.innate import known_forms, resting_profile
from game.fighters.profile import Profile, profile_of
from game.fighters.sheet import ATTRIBUTES, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.stats import STATS
from game.fighters.techniques import option_effects, price_of
from game.rules.ids import StatId
from game.rules.library import Library

_HEADLINES = (
    Stat.LIFE,
    Stat.KI,
    Stat.INFLUX,
    Stat.ACTIONS,
    Stat.DEFENSE,
    Stat.PHYSICAL_ATTACK,
    Stat.PHYSICAL_DAMAGE,
    Stat.PHYSICAL_VALUE,
    Stat.ENERGY_ATTACK,
    Stat.ENERGY_DAMAGE,
    Stat.ENERGY_VALUE,
    Stat.PHYSICAL_SOAK,
    Stat.ENERGY_SOAK,
    Stat.SPEED,
    Stat.INITIATIVE,
)
_UNSHOWN = {
    *ATTRIBUTES,
    *SKILLS,
    Stat.POWER_LEVEL,
    Stat.SPEED_DEFENSE,
    Stat.LIFE_PER_DOT,
    Stat.KI_PER_DOT,
    Stat.CAP_BONUS,
}


class Change(NamedTuple):
    name: str
    before: int
    after: int

    def __str__(self) -> str:
        """A bout adds to Life, so only its gain holds everywhere."""
        if self.name.endswith("Life") or not self.before:
            return f"{self.name} {self.after - self.before:+}"
        return f"{self.name} {self.before} to {self.after}"


def preview(offer: Quote, sheet: Sheet, library: Library) -> list[Change]:
    """The figures that the purchase would move, the weightiest first."""
    changes = changes_between(sheet, evolve(sheet, **offer.changes), library)
    if offer.kind != "level":
        return changes
    # Every form costs 1 more Ki for it, which said form by form would bury what is gained.
    prices = [each for each in changes if each.name.endswith(("Ki to enter", "Stress DC", "sustain"))]
    return [each for each in changes if each not in prices] + prices[:1]


def changes_between(before: Sheet, after: Sheet, library: Library) -> list[Change]:
    old, new = resting_profile(before, library), resting_profile(after, library)
    changes = _moved(_figures(old, library), _figures(new, library))
    if before.techniques != after.techniques:
        changes += _moved(_technique_figures(before, library), _technique_figures(after, library))
    had = known_forms(before, library)
    for key in known_forms(after, library):
        if key in had:
            changes += _moved(_form_figures(key, before, library), _form_figures(key, after, library))
        else:
            mastery = mastery_of(key, after, library)
            inside = profile_of(after, [*new.effects, mastery.effect], library)
            gains = _moved(_figures(new, library), _figures(inside, library))
            # They are read as one list, so the form is named once.
            changes += [gain._replace(name=f"as {mastery.form.name}, {gain.name}") for gain in gains[:1]]
            changes += gains[1:]
    return changes


def _moved(before: Mapping[str, int], after: Mapping[str, int]) -> list[Change]:
    pairs = (Change(name, before.get(name, 0), after.get(name, 0)) for name in {**after, **before})
    return [change for change in pairs if change.before != change.after]


def _figures(profile: Profile, library: Library) -> dict[str, int]:
    table = library[STATS]
    keys = [key for key in (*_HEADLINES, *table) if key not in _UNSHOWN and not table[key].covers]
    figures = {table[key].name: profile.figures[key] for key in keys}
    for key in keys:
        if table[key].check or key.endswith(("_attack", "_damage", "_soak")):
            figures[f"success face of {table[key].name}"] = profile.pool(StatId(key)).rate
            figures[f"critical face of {table[key].name}"] = profile.pool(StatId(key)).critical
    return figures


def _technique_figures(sheet: Sheet, library: Library) -> dict[str, int]:
    figures: dict[str, int] = {}
    for technique in sheet.techniques:
        for effect in option_effects(technique, library):
            for stat, amount in effect.modifiers.items():
                if stat != Stat.SAVE_DC or "bleeding" in technique.advantages:
                    name = f"{technique.name} {library[STATS][stat].name} bonus"
                    figures[name] = figures.get(name, 0) + amount
        price = price_of(technique, library)
        figures |= {f"{technique.name} Ki": price.ki, f"{technique.name} sustain": price.sustain}
    return figures


def _form_figures(key: str, sheet: Sheet, library: Library) -> dict[str, int]:
    mastery = mastery_of(key, sheet, library)
    figures = {"Ki to enter": mastery.ki, "sustain": mastery.sustain, "Stress DC": mastery.stress}
    figures |= {library[STATS][stat].name: amount for stat, amount in mastery.effect.modifiers.items()}
    return {f"{mastery.form.name} {name}": figure for name, figure in figures.items()}
