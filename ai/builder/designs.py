"""The techniques that a fighter might learn, and the next rank for those it has."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from ai.builder.appraisal import Appraiser
from ai.builder.names import technique_name
from ai.builder.self_harm import SelfHarm
from ai.builder.taste import Taste, by_weight
from ai.builder.wants import PAR, Want, dot_want, level_want
from game.fighters.advancement import ATTRIBUTE_XP, FREE_TECHNIQUE_XP
from game.fighters.sheet import Sheet, Technique
from game.fighters.stat_names import Stat
from game.fighters.techniques import ADVANTAGES, DISADVANTAGES, KINDS, SAVE_DC_XP, price_of
from game.fighters.workshop import firing, rank_of, stepped, technique_id
from game.rules.ruleset import Ruleset

_SHARE_OF_A_SPARE = 0.4
"""A later technique is used less than the first, so its ranks are worth less."""
_BOOSTING = "stat-boosting"


class _Upgrade(NamedTuple):
    gain: float
    design: Technique


def repertoire(sheet: Sheet, taste: Taste, rules: Ruleset) -> list[Technique]:
    """What the fighter means to learn, in order: the recipe's, or else one attack and one of another kind."""
    if taste.recipe.techniques:
        return [_with_drawbacks(design, taste, rules) for design in taste.recipe.techniques]
    kinds = {key: weight for key, weight in taste.style.kinds.items() if key in rules[KINDS]}
    designs = list(sheet.techniques)
    while len(designs) < 2:
        taken = [design.kind for design in designs]
        auras_will_do = taken and not rules.dials.wind_up_cost
        open_to = {
            k: w
            for k, w in kinds.items()
            if k not in taken and (auras_will_do or rules[KINDS][k].family != "aura")
        }
        if not open_to:
            break
        kind = by_weight(open_to, taste.dice)
        name = technique_name(kind, taste.dice, [design.name for design in designs])
        designs.append(_with_drawbacks(Technique(name=name, kind=kind), taste, rules))
    return designs or [Technique(name=technique_name("physical", taste.dice, []), kind="physical")]


def _with_drawbacks(design: Technique, taste: Taste, rules: Ruleset) -> Technique:
    """A style's weight on a disadvantage is the chance of taking it."""
    if design.advantages or design.disadvantages:
        return design
    family = rules[KINDS][design.kind].family
    for key, option in rules[DISADVANTAGES].items():
        if family in option.families and taste.dice.chance() < taste.style.options.get(key, 0):
            design = stepped(design, key, 1, rules)
    if family == "aura":
        fitting = [key for key, option in rules[ADVANTAGES].items() if family in option.families]
        design = stepped(
            design, by_weight({k: taste.style.options.get(k, 0) for k in fitting}, taste.dice), 1, rules
        )
    return design


def learning(design: Technique, judge: Appraiser, rules: Ruleset, gain: float) -> Want:
    """The technique, after the Manipulation and the Power Levels that it takes to fire it."""
    want = Want(gain, price_of(design, rules).xp, (technique_id(design),))
    for dots in range(judge.dots[Stat.MANIPULATION], rules[KINDS][design.kind].manipulation):
        want = want.after(Want(judge.dot(Stat.MANIPULATION), ATTRIBUTE_XP + dots, (Stat.MANIPULATION,)))
    return _with_influx(want, design, judge, rules)


def _with_influx(want: Want, design: Technique, judge: Appraiser, rules: Ruleset) -> Want:
    shot = firing(design, judge.stats, rules)
    for _ in range(shot.influx, shot.needed, max(1, judge.influx_per_level)):
        want = want.after(level_want(judge))
    return want


def technique_wants(
    sheet: Sheet, designs: list[Technique], judge: Appraiser, rules: Ruleset, creating: bool
) -> Iterator[Want]:
    for place in range(len(sheet.techniques)):
        yield from _upgrades(sheet, place, creating, judge, rules)
    known = [technique.name for technique in sheet.techniques]
    for design in [design for design in designs if design.name not in known][:1]:
        # A fighter with one wind-up always meets the same answer.
        is_vital = len(known) < (2 if rules.dials.wind_up_cost else 1)
        keenness = (
            (5 if known else 3)
            if is_vital
            else 1.1
            if judge.taste.recipe.techniques
            else judge.taste.whim(design.kind)
        )
        want = learning(design, judge, rules, price_of(design, rules).xp * PAR * keenness)
        yield (
            want.after(dot_want(Stat.INTELLIGENCE, judge))
            if len(known) >= judge.dots[Stat.INTELLIGENCE]
            else want
        )


def _upgrades(sheet: Sheet, place: int, creating: bool, judge: Appraiser, rules: Ruleset) -> Iterator[Want]:
    technique, first = sheet.techniques[place], place == 0
    paid = max(price_of(technique, rules).xp, FREE_TECHNIQUE_XP if first and creating else 0)
    share = 1 if first else _SHARE_OF_A_SPARE
    harm = SelfHarm(technique, share, sheet, judge, rules)
    offers = [*_next_ranks(technique, share, judge.taste, rules), *_next_boost(harm, judge, rules)]
    # A technique that a recipe names, or that is already in use, is not given new drawbacks.
    if creating and not judge.taste.recipe.techniques:
        offers += _bargains(harm, paid, judge.taste, rules)
    for gain, design in offers:
        want = Want(gain, max(0, price_of(design, rules).xp - paid), (technique_id(design),))
        yield _with_influx(want, design, judge, rules)
    if bleeding := technique.advantages.get("bleeding"):
        design = evolve(technique, save_dc=technique.save_dc + 1)
        yield Want(share * 0.008 * bleeding / technique.save_dc, SAVE_DC_XP, (technique_id(design),))


def _next_ranks(technique: Technique, share: float, taste: Taste, rules: Ruleset) -> Iterator[_Upgrade]:
    """Of each advantage that the style has a weight for."""
    kind = rules[KINDS][technique.kind]
    for key, option in rules[ADVANTAGES].items():
        rank = technique.advantages.get(key, 0)
        fits = kind.family in option.families and not (option.single_target and kind.area)
        # Beside a wind-up Bleeding is little, and one who winds up has actions to spare for staunching it.
        fits = fits and not (Stat.BLEEDING in option.modifiers and rules.dials.wind_up_cost)
        if fits and rank < option.ranks and key in taste.style.options and key != _BOOSTING:
            gain = share * taste.style.options[key] * taste.whim(key) / (1 + rank * 0.6)
            yield _Upgrade(gain, stepped(technique, key, 1, rules))


def _next_boost(harm: SelfHarm, judge: Appraiser, rules: Ruleset) -> Iterator[_Upgrade]:
    gain, stat = harm.next_boost()
    if gain > 0:
        design = stepped(harm.technique, _BOOSTING, 1, rules, stat)
        upkeep = price_of(design, rules).sustain - price_of(harm.technique, rules).sustain
        yield _Upgrade(gain + judge.tempo(ki=-upkeep), design)


def _bargains(harm: SelfHarm, paid: int, taste: Taste, rules: Ruleset) -> Iterator[_Upgrade]:
    """A drawback, with the ranks that its refund pays for: a refund that is not spent at once is lost."""
    technique, burdened = harm.technique, []
    if not technique.drains and (stats := harm.drainable()):
        design = technique
        for stat in stats:
            design = stepped(design, "stat-drain", 1, rules, stat)
        burdened.append((harm.of_drain(stats), design))
    cost = harm.of_self_destruct(paid * PAR * harm.share)
    if cost is not None and not rank_of(technique, "self-destruct"):
        # It is fired only once, so Limited Shot costs it nothing.
        once = {"self-destruct": 1, "limited-shot": rules[DISADVANTAGES]["limited-shot"].ranks}
        burdened.append((cost, evolve(technique, disadvantages={**technique.disadvantages, **once})))
    for cost, design in burdened:
        gain = 0.0
        while ranks := [
            each
            for each in _next_ranks(design, harm.share, taste, rules)
            if price_of(each.design, rules).xp <= paid
        ]:
            more, design = max(ranks, key=lambda each: each.gain)
            gain += more
        # The same ranks can be had for XP, so the drawback must also cost less than that XP would bring.
        saved = price_of(evolve(design, disadvantages=technique.disadvantages), rules).xp - paid
        yield _Upgrade(min(gain, saved * PAR) - cost, design)
