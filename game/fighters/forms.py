"""A form as one fighter has it, after improvements (p.61-69)."""

from collections import Counter

from attrs import evolve, frozen

from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, IMPROVEMENTS, Form
from game.rules.effects import Effect
from game.rules.library import Library

_SPEEDY_START = 7


@frozen
class Mastery:
    form: Form
    effect: Effect
    ki: int
    sustain: int
    stress: int
    actions: int
    """To enter it; 0 for a full turn."""
    blocks_fatigue: bool


def mastery_of(key: str, sheet: Sheet, library: Library) -> Mastery:
    form = library[FORMS][key]
    bought = [(library[IMPROVEMENTS][name], rank) for name, rank in sheet.improvements.get(key, {}).items()]
    modifiers = Counter(form.modifiers)
    for improvement, rank in bought:
        modifiers.update({stat: amount * rank for stat, amount in improvement.modifiers.items()})
    for other in dict.fromkeys(sheet.forms):
        modifiers.update(library[FORMS][other].improves.get(key, {}))
    quickened = sum(each.quickens * rank for each, rank in bought)
    return Mastery(
        form=form,
        effect=evolve(form, modifiers=dict(modifiers)),
        ki=form.ki and max(1, form.ki + sheet.power_level + sum(each.ki * rank for each, rank in bought)),
        sustain=form.sustain and max(1, form.sustain + sum(each.sustain * rank for each, rank in bought)),
        stress=form.stress and max(1, form.stress + sum(each.stress * rank for each, rank in bought)),
        actions=quickened and max(1, _SPEEDY_START - quickened),
        blocks_fatigue=any(each.blocks_fatigue and rank for each, rank in bought),
    )


def lasting_effect(form: Form, sheet: Sheet) -> Effect:
    levels = 1 + max(0, sheet.power_level - sheet.awakened.get(form.id, sheet.power_level))
    modifiers = Counter(form.modifiers)
    modifiers.update({stat: amount * levels for stat, amount in form.per_level.items()})
    # A Power Up is a level too, for as long as it lasts.
    modifiers[Stat.POWER_UP] += form.per_level.get(Stat.INFLUX, 0)
    modifiers.update(form.by_focus.get(sheet.focus, {}))
    return evolve(form, modifiers=dict(modifiers))


def awakened_levels(sheet: Sheet, library: Library) -> dict[str, int]:
    """To write on a sheet whose Power Level is about to rise, so that its lasting forms count the gain."""
    lasting = (key for key in sheet.forms if library[FORMS][key].kind == "lasting")
    return {**dict.fromkeys(lasting, sheet.power_level), **sheet.awakened}
