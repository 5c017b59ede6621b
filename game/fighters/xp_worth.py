"""The XP that a sheet stands for."""

from collections.abc import Callable, Mapping, Sequence
from itertools import permutations, product

from game.fighters import advancement
from game.fighters.advancement import discounted
from game.fighters.allowances import (
    FREE_ATTRIBUTE_DOTS,
    FREE_DOT_CAP,
    FREE_SKILL_DOTS,
    innate_bonus,
    starting_level,
)
from game.fighters.sheet import ATTRIBUTE_TREES, ATTRIBUTES, SKILL_TREES, SKILLS, Sheet
from game.fighters.stat_names import Stat
from game.fighters.tables import FORMS, IMPROVEMENTS, MERITS, POWERS, RACES
from game.fighters.techniques import BASE_XP, price_of
from game.rules.library import Library

_Costs = dict[tuple[int, int], int]
"""The least XP for a tree, by the free dots and the chosen racial dots placed in it."""


def bonus_xp_of(sheet: Sheet, library: Library) -> int:
    """The XP beyond the race's own that buys this sheet."""
    return max(0, spent_on(sheet, library) - library[RACES][sheet.race].xp)


def spent_on(sheet: Sheet, library: Library) -> int:
    """All the XP that buys this sheet, with everything free placed where it saves most."""
    if sheet.is_squad:
        return 0
    race = library[RACES][sheet.race]
    discount = innate_bonus(Stat.XP_DISCOUNT, sheet, library)

    def dots_xp(stat: str, free: int, racial: int) -> int | None:
        is_skill = stat in SKILLS
        placed = free + (not is_skill)
        if placed > FREE_DOT_CAP or (racial and not is_skill and stat not in (race.attribute or ATTRIBUTES)):
            return None
        base = advancement.SKILL_XP if is_skill else advancement.ATTRIBUTE_XP
        bought = range(placed + racial + race.skills.get(stat, 0), sheet.dots(stat))
        return sum(discounted(base + dots, discount) for dots in bought)

    xp = _cheapest(ATTRIBUTE_TREES, FREE_ATTRIBUTE_DOTS, 1, dots_xp)
    xp += _cheapest(SKILL_TREES, FREE_SKILL_DOTS, race.free_skills, dots_xp)
    levels = max(0, sheet.power_level - starting_level(sheet, library))
    xp += levels * discounted(advancement.POWER_LEVEL_XP, discount)
    merits = sorted(library[MERITS][key.partition(":")[0]].xp for key in sheet.merits)
    xp += sum(discounted(price, discount) for price in merits[:-1])
    if techniques := sorted(price_of(technique, library).xp for technique in sheet.techniques):
        xp += max(0, techniques.pop() - advancement.FREE_TECHNIQUE_XP)
        xp += sum(price - BASE_XP + discounted(BASE_XP, discount) for price in techniques)
    xp += sum(library[FORMS][key].xp for key in dict.fromkeys(sheet.forms))
    improvements = (pair for ranks in sheet.improvements.values() for pair in ranks.items())
    xp += sum(library[IMPROVEMENTS][key].xp * rank for key, rank in improvements)
    powers = (library[POWERS].get(key.partition(":")[0]) for key in sheet.powers)
    xp += sum(power.xp for power in powers if power) + sheet.tail_training * advancement.TAIL_TRAINING_XP
    return xp


def _cheapest(
    trees: Mapping[str, Sequence[str]],
    free_dots: Sequence[int],
    racial_dots: int,
    dots_xp: Callable[[str, int, int], int | None],
) -> int:
    """Tries every order of the trees, and every way of sharing the racial dots between them."""
    costs = [_tree_costs(stats, max(free_dots), dots_xp) for stats in trees.values()]
    shares = [
        share for share in product(range(racial_dots + 1), repeat=len(trees)) if sum(share) <= racial_dots
    ]
    plans = (
        list(zip(costs, zip(order, share, strict=True), strict=True))
        for order in permutations(free_dots)
        for share in shares
    )
    return min(
        sum(tree[dots] for tree, dots in plan) for plan in plans if all(dots in tree for tree, dots in plan)
    )


def _tree_costs(
    stats: Sequence[str], most_free: int, dots_xp: Callable[[str, int, int], int | None]
) -> _Costs:
    costs: _Costs = {(0, 0): 0}
    for stat in stats:
        grown: _Costs = {}
        for free, racial in product(range(FREE_DOT_CAP + 1), (0, 1)):
            if (xp := dots_xp(stat, free, racial)) is not None:
                for (free_used, racial_used), spent in costs.items():
                    if free_used + free <= most_free:
                        used = (free_used + free, racial_used + racial)
                        grown[used] = min(spent + xp, grown.get(used, spent + xp))
        costs = grown
    return costs
