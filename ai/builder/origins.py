"""What creation gives for nothing: race, size and the free dots."""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from math import fsum

from attrs import evolve

from ai.builder.appraisal import Appraiser
from ai.builder.taste import Taste, one_of
from game.fighters.allowances import (
    FREE_ATTRIBUTE_DOTS,
    FREE_DOT_CAP,
    FREE_SKILL_DOTS,
    GOVERNORS,
    starting_level,
)
from game.fighters.legality import borrowable
from game.fighters.sheet import ATTRIBUTE_TREES, ATTRIBUTES, SKILL_TREES, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import RACES, TRAITS
from game.rules.ruleset import Ruleset


def newcomer(name: str, race_id: str, path: str, taste: Taste, rules: Ruleset) -> Sheet:
    """A sheet with everything but its dots."""
    recipe, style, dice = taste.recipe, taste.style, taste.dice
    race = rules[RACES][race_id]
    liked = one_of(style.sizes, dice)
    sheet = Sheet(
        name=name,
        race=race_id,
        role=recipe.role,
        path=path,
        size=recipe.size or min(race.sizes, key=lambda size: abs(size - liked)),
        model=(recipe.model or one_of(race.models, dice)) if race.models else "",
        tail=dice.chance() < 0.5 if recipe.tail is None else recipe.tail,
        style=style.id,
        temperament=recipe.temperament or one_of(style.temperaments or ("",), dice),
    )
    useful = [key for key in borrowable(sheet, rules) if not rules[TRAITS][key].between_bouts]
    sheet = evolve(sheet, trait=(recipe.trait or one_of(useful, dice)) if useful else "")
    return evolve(sheet, power_level=starting_level(sheet, rules))


def with_free_dots(sheet: Sheet, wanted: Mapping[str, int], taste: Taste, rules: Ruleset) -> Sheet:
    """`wanted` holds attributes that something else needs, such as a technique's Manipulation."""
    race = rules[RACES][sheet.race]
    judge = Appraiser(sheet, rules, taste)
    # Dots are weighed for the fighter that this one will soon be.
    judge.raise_level()
    dots = judge.dots
    opens = {
        GOVERNORS[tree]: max(taste.dots.get(skill, 0) for skill in skills)
        for tree, skills in SKILL_TREES.items()
    }

    def attribute_gain(stat: str) -> float:
        gain = judge.dot(stat) + (dots[stat] < wanted.get(stat, 0))
        if stat in (Stat.WITS, Stat.INTELLIGENCE) and dots[Stat.WITS] == dots[Stat.INTELLIGENCE]:
            gain += judge.tempo(actions=1) / 2
        return gain + (opens.get(stat, 0) / (dots[stat] + 3) if dots[stat] < FREE_DOT_CAP else 0)

    _place(ATTRIBUTE_TREES, FREE_ATTRIBUTE_DOTS, judge, attribute_gain, lambda _: FREE_DOT_CAP)
    judge.raise_dot(max(race.attribute or ATTRIBUTES, key=attribute_gain))
    _place(
        SKILL_TREES, FREE_SKILL_DOTS, judge, judge.dot, lambda tree: min(FREE_DOT_CAP, dots[GOVERNORS[tree]])
    )
    for skill in sorted(SKILLS, key=judge.dot, reverse=True)[: race.free_skills]:
        dots[skill] += 1
    for skill, racial in race.skills.items():
        dots[skill] += racial
    return evolve(
        sheet,
        attributes={stat: dots[stat] for stat in ATTRIBUTES},
        skills={stat: dots[stat] for stat in SKILLS if dots[stat]},
    )


def _place(
    trees: Mapping[str, Sequence[str]],
    grants: Sequence[int],
    judge: Appraiser,
    gain: Callable[[str], float],
    cap: Callable[[str], int],
) -> None:
    """Finds each tree's best dots in order, then the order of trees that makes the most of them."""
    best: dict[str, list[tuple[float, str]]] = {tree: [] for tree in trees}
    for tree, stats in trees.items():
        while len(best[tree]) < max(grants) and (room := [s for s in stats if judge.dots[s] < cap(tree)]):
            best[tree].append(max((gain(stat), stat) for stat in room))
            judge.raise_dot(best[tree][-1][1])
    gains = {tree: [worth for worth, _ in picks] for tree, picks in best.items()}
    order = max(
        permutations(trees),
        key=lambda order: fsum(fsum(gains[t][:n]) for t, n in zip(order, grants, strict=True)),
    )
    for tree, granted in zip(order, grants, strict=True):
        for _, stat in best[tree][granted:]:
            judge.raise_dot(stat, -1)
