"""Hunts for a legal fighter, or a one-track habit, that beats the field's best builds too often.

python benchmarks/broken_builds.py [--seed S] [--scale X] [--xp N]... [--only OBSESSION] [--without RULE]

Each candidate pours its bonus XP into one obsession, and leaves the change to the builder. The weaker are
dropped in two cuts, and the last three are measured on fresh seeds.
"""

import argparse
from contextlib import suppress
from itertools import cycle, islice

from attrs import evolve
from balance import best_builds, both_ways, field_duels
from balance_support import duels, share
from one_plan import ONE_PLAN

from game.fighters.advancement import buy
from game.fighters.builder import Recipe, load_builder
from game.fighters.legality import problems
from game.fighters.sheet import Technique, path_for
from game.fighters.tables import RACES
from game.fighters.workshop import technique_id
from game.rules.dice import SeededDice
from game.rules.errors import UserError
from game.rules.ruleset import load_ruleset


def design(kind, advantages, disadvantages=None, **more):
    technique = Technique(
        name="Obsession", kind=kind, advantages=advantages, disadvantages=disadvantages or {}, **more
    )
    return technique_id(technique)


# A style to start from, what to buy over and over, and changes that cost no XP.
OBSESSIONS = {
    "reflex": ("brawler", ["reflex"], {}),
    "small and quick": ("skirmisher", ["reflex", "dexterity"], {}),
    "soak": ("tank", ["resilience", "barrier", "endurance"], {"gear": ("a-type-defense-armor",)}),
    "life": ("tank", ["vitality", "stamina", "endurance"], {}),
    "actions": ("brawler", ["perception", "power-level"], {}),
    "accuracy": ("sniper", ["accuracy", "precision", "manipulation"], {}),
    "bleeding": ("brawler", [design("physical", {"bleeding": 3}, save_dc=4)], {}),
    "stacked disadvantages": (
        "sniper",
        [
            design("sphere", {"damaging": 5}, {"short-range": 1, "limited-shot": 1, "vitality-drain": 2}),
            "power-level",
        ],
        {},
    ),
    "damaging": (
        "brawler",
        [design("physical", {"damaging": 3}, {"limited-shot": 1}), "power-level", "strength"],
        {},
    ),
    "thorns": ("tank", [design("aura", {"damaging": 3, "bleeding": 1}, save_dc=4)], {}),
    "two weapons": (
        "duelist",
        ["ambidextrous", "two-weapon-fighting", "finesse", "dexterity"],
        {"gear": ("artisan-weapon", "artisan-weapon")},
    ),
    "charging": ("charger", ["accumulation", "manipulation", "power"], {}),
    "lasting forms": ("brawler", ["hidden-power", "unlocked-potential", "super-namekian", "power-level"], {}),
    "entered forms": ("brawler", ["super-saiyan", "super-saiyan-2", "great-namekian", "willpower"], {}),
    "soul points": ("brawler", [], {"soul_points": 2}),
}
_MOST_PURCHASES = 60


def obsessed(rules, name, race, xp, seed):
    style, wants, changes = OBSESSIONS[name]
    dice, builder = SeededDice(f"{seed}/{name}/{race}"), load_builder()
    sheet, left, _ = builder.build(Recipe(name=f"{race}, {name}", race=race, style=style), 0, rules, dice)
    sheet, left = evolve(sheet, path=path_for(xp), **changes), left + xp
    for purchase in islice(cycle(wants), _MOST_PURCHASES):
        with suppress(UserError):
            sheet, left = buy(purchase, sheet, rules, left, creating=True)
    for purchase in builder.spend(evolve(sheet, soul_points=None), left, rules, dice):
        sheet, left = buy(purchase, sheet, rules, left)
    return sheet


def trial(rules, candidates, champions, pairs_each, seed):
    """Each candidate with its results against the champions, best first."""
    rivals = list(islice(cycle(champions), pairs_each))
    pairs = [(sheet, rival) for sheet in candidates for rival in rivals for _ in range(2)]
    results = iter(duels(rules, pairs, seed))
    records = [(sheet, list(islice(results, 2 * pairs_each))) for sheet in candidates]
    return sorted(records, key=lambda record: -sum(bout.lead for bout in record[1]))


def hunt(rules, xp, seed, size, obsessions):
    champions = list(dict.fromkeys(best_builds(rules, *field_duels(rules, xp, seed, size), seed).values()))
    races = cycle(rules[RACES])
    candidates = [obsessed(rules, name, next(races), xp, seed) for name in obsessions for _ in range(3)]
    candidates = [sheet for sheet in candidates if not problems(sheet, rules)]
    for keep, pairs_each in ((8, 4), (3, 14)):
        records = trial(rules, candidates, champions, size(pairs_each), f"{seed}/cut-{keep}")
        candidates = [sheet for sheet, _ in records[:keep]]
    for sheet, results in trial(rules, candidates, champions, size(42), f"{seed}/fresh"):
        print(f"+{xp} {sheet.name:<40}{share(sum(r.first_won for r in results), len(results))}", flush=True)
    mirrors = both_ways([(sheet, sheet) for sheet in islice(cycle(champions), size(14))])
    for habit, player in ONE_PLAN.items():
        results = duels(rules, mirrors, seed, (player(), "veteran"))
        print(f"+{xp} habit: {habit:<33}{share(sum(r.first_won for r in results), len(results))}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample")
    parser.add_argument("--xp", type=int, action="append")
    parser.add_argument("--only", action="append", choices=OBSESSIONS)
    parser.add_argument("--without", action="append", default=[], help="a house rule to switch off")
    given = parser.parse_args()
    rules = load_ruleset("arena").without(*given.without)
    for xp in given.xp or (50, 200):
        hunt(rules, xp, given.seed, lambda n: max(1, round(n * given.scale)), given.only or OBSESSIONS)


if __name__ == "__main__":
    main()
