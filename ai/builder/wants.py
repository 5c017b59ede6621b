"""Everything that a fighter might buy next, and how much good each would do."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from ai.builder.appraisal import Appraiser
from game.fighters.advancement import ATTRIBUTE_XP, POWER_LEVEL_XP, SKILL_XP, TAIL_TRAINING_XP
from game.fighters.allowances import GOVERNORS, TREE_OF_SKILL
from game.fighters.designs import DESIGN
from game.fighters.forms import lasting_effect, mastery_of
from game.fighters.innate import known_forms
from game.fighters.sheet import ATTRIBUTES, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, IMPROVEMENTS, MERITS, POWERS, Form, Purchase
from game.rules.portable import raised
from game.rules.ruleset import Ruleset

PAR = 0.007
"""The gain for each XP of a middling purchase."""
_IN_RECIPE = 3 * PAR
_FURTHER_RANK = 0.8
_FORM_IN_RECIPE = 1.5 * PAR
_KI_FOR_UPKEEP = 48
"""A character takes the form that it is known for only once it has the meter to sustain one."""
_TIME_IN_FORM = 0.8
_TIME_IN_FORM_UNDER_STRESS = 0.15
"""By the book, Stress is rolled every turn, and few forms outlast one."""


class Want(NamedTuple):
    """One purchase, or a few that only pay together."""

    gain: float
    price: int
    """Before discounts: near enough to compare by."""
    purchases: tuple[str, ...]
    worth_saving_for: bool = False

    @property
    def rate(self) -> float:
        return self.gain / max(1, self.price)

    def after(self, first: "Want") -> "Want":
        return Want(first.gain + self.gain, first.price + self.price, first.purchases + self.purchases)


def dot_want(stat: str, judge: Appraiser) -> Want:
    return Want(
        judge.dot(stat), (SKILL_XP if stat in TREE_OF_SKILL else ATTRIBUTE_XP) + judge.dots[stat], (stat,)
    )


def level_want(judge: Appraiser) -> Want:
    return Want(judge.level(), POWER_LEVEL_XP, ("power-level",))


def dot_wants(judge: Appraiser) -> Iterator[Want]:
    dots = judge.dots
    attributes = {stat: dot_want(stat, judge) for stat in ATTRIBUTES}
    yield from attributes.values()
    yield level_want(judge)
    if dots[Stat.WITS] == dots[Stat.INTELLIGENCE]:
        pair = attributes[Stat.WITS].after(attributes[Stat.INTELLIGENCE])
        yield pair._replace(gain=pair.gain + judge.tempo(actions=1))
    for skill in judge.taste.dots:
        if skill in TREE_OF_SKILL:
            governor = GOVERNORS[TREE_OF_SKILL[skill]]
            want = dot_want(skill, judge)
            yield want.after(attributes[governor]) if dots[skill] == dots[governor] else want


def merit_wants(sheet: Sheet, judge: Appraiser, rules: Ruleset) -> Iterator[Want]:
    taste = judge.taste
    for key, merit in rules[MERITS].items():
        if _within_reach(merit, sheet.merits, judge) and not merit.storyteller:
            gain = (taste.style.merits.get(key, 0.01) + judge.modifiers(merit.modifiers)) * raised(
                taste.whim(key), 2
            )
            if key in taste.recipe.merits and key not in sheet.merits:
                gain = max(gain, 0) + merit.xp * _IN_RECIPE
            yield Want(
                gain * raised(_FURTHER_RANK, sheet.merits.count(key)), merit.xp, (_picked(merit, judge),)
            )


def power_wants(sheet: Sheet, judge: Appraiser, rules: Ruleset) -> Iterator[Want]:
    """What a variant's power does is mostly in its code, so it is taken to be worth about its price."""
    armed = any(rules[POWERS][key].like for key in sheet.powers if key in rules[POWERS])
    for key, power in rules[POWERS].items():
        if _within_reach(power, sheet.powers, judge) and sheet.race in (power.races or [sheet.race]):
            gain = power.xp * PAR + judge.modifiers(power.modifiers) / 2
            if power.like:
                gain = gain / 2 + (0 if armed else judge.modifiers(power.like))
            gain *= judge.taste.whim(f"power:{key}")
            yield Want(gain / (1 + len(sheet.powers) / 4), power.xp, (f"power:{_picked(power, judge)}",))


def _within_reach(entry: Purchase, owned: tuple[str, ...], judge: Appraiser) -> bool:
    """A quick first look; the market has the last word."""
    able = all(judge.dots.get(stat, least) >= least for stat, least in entry.needs.items())
    return (
        able
        and entry.picks != DESIGN
        and owned.count(entry.id) < entry.ranks
        and all(key in owned for key in entry.after)
    )


def _picked(entry: Purchase, judge: Appraiser) -> str:
    if not entry.picks:
        return entry.id
    stats = [stat for stat in judge.dots if (stat in ATTRIBUTES) == (entry.picks == "attribute")]
    return f"{entry.id}:{max(stats, key=lambda stat: judge.taste.dots.get(stat, 0))}"


def form_wants(sheet: Sheet, judge: Appraiser, rules: Ruleset) -> Iterator[Want]:
    taste, forms = judge.taste, rules[FORMS]
    known = {key: _form_gain(forms[key], sheet, judge, rules) for key in known_forms(sheet, rules)}
    alternates = [key for key in known if forms[key].kind == "alternate"]
    best = max((known[key] for key in alternates), default=0)
    for key, form in forms.items():
        for_sale = form.xp and sheet.race in (form.races or [sheet.race]) and not form.barred_by_tail(sheet)
        if (
            for_sale
            and not form.storyteller
            and _within_reach(form, sheet.forms, judge)
            and taste.aims_for(form)
        ):
            gain = _form_gain(form, sheet, judge, rules) - (max(0, best) if form.kind == "alternate" else 0)
            gain += fsum(max(0, _form_gain(forms[more], sheet, judge, rules)) for more in form.unlocks)
            gain += fsum(judge.modifiers(more) / 2 for more in form.improves.values())
            gain *= taste.style.forms.get(key, 1) * taste.whim(key)
            if key in taste.recipe.forms and (not form.sustain or judge.stats.ki >= _KI_FOR_UPKEEP):
                gain = max(gain, form.xp * _FORM_IN_RECIPE)
            purchase = f"{key}:{judge.focus}" if judge.focus in form.by_focus else key
            yield Want(gain, form.xp, (purchase,), worth_saving_for=True)
    for key, gain in known.items():
        if not forms[key].needs_moon and (key not in alternates or gain == best):
            yield from _improvement_wants(key, sheet, judge, rules)
    if sheet.tail and judge.stats.has_tail:
        yield Want(0.012 * taste.whim("tail-training"), TAIL_TRAINING_XP, ("tail-training",))


def _form_gain(form: Form, sheet: Sheet, judge: Appraiser, rules: Ruleset) -> float:
    if form.kind == "lasting":
        effect = lasting_effect(form, sheet)
        focused = {**effect.modifiers, **dict.fromkeys(form.by_focus.get(sheet.focus, {}), 0)}
        return judge.modifiers({**focused, **form.by_focus.get(judge.focus, {})})
    if form.needs_moon:
        return 0
    mastery = mastery_of(form.id, sheet, rules)
    share = _TIME_IN_FORM_UNDER_STRESS if form.stress and rules.dials.stress_every_turn else _TIME_IN_FORM
    return share * judge.modifiers(mastery.effect.modifiers, mastery.sustain)


def _improvement_wants(form: str, sheet: Sheet, judge: Appraiser, rules: Ruleset) -> Iterator[Want]:
    mastery = mastery_of(form, sheet, rules)
    if mastery.stress > 3 and rules.dials.stress_every_turn and not mastery.form.xp:
        return
    ki_saved = judge.tempo(ki=1 - mastery.sustain) - judge.tempo(ki=-mastery.sustain)
    for key, improvement in rules[IMPROVEMENTS].items():
        gain = judge.modifiers(improvement.modifiers)
        gain += ki_saved * (-improvement.sustain * (mastery.sustain > 1) - improvement.ki / 3)
        gain += 0.05 * -improvement.stress * (mastery.stress > 1)
        gain += 0.03 * (improvement.blocks_fatigue and mastery.stress > 0)
        gain += 0.03 * improvement.quickens * (not rules.dials.transform_actions)
        if gain > 0:
            yield Want(gain * judge.taste.whim(key), improvement.xp, (f"{key}:{form}",))
