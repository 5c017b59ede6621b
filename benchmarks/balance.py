"""Every balance figure, with its 95% interval, for `arena` and `book` side by side.

python benchmarks/balance.py [--seed S] [--scale X] [--rules NAME]... [--only PART]... [--without HOUSE_RULE]
"""

import argparse
from collections import Counter, defaultdict
from itertools import combinations
from statistics import fmean

from attrs import evolve
from balance_support import all_builds, duels, fight_all, median, on_every_core, pairings, share

from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.start import roster_hero, start_campaign
from game.combat.battleground.generation import roll_stage
from game.combat.engine.action import ACTIONS
from game.combat.model.setup import Entrant, Setup
from game.combat.model.tables import STANCES
from game.fighters.builder import STYLES
from game.fighters.roster import starters
from game.fighters.tables import FORMS, RACES
from game.fighters.techniques import KINDS
from game.play.session import Session
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset

TIERS = (50, 200)
DIFFICULTIES = ("easy", "moderate", "standard", "hard")


def both_ways(pairs):
    return [pair for first, second in pairs for pair in ((first, second), (second, first))]


def field_duels(rules, xp, seed, size):
    pairs = both_ways(pairings(all_builds(rules, xp, seed), size(216), seed))
    return pairs, duels(rules, pairs, seed)


def pace(results, label):
    n = len(results)
    yield f"Rounds in a duel, {label}", median([r.rounds for r in results])
    yield f"Round-1 knockouts, {label}", share(sum(r.rounds == 1 and r.how == "knockout" for r in results), n)
    yield f"Decisions, {label}", share(sum(r.how == "decision" for r in results), n)


def ranked_by_group(rules, pairs, results):
    """By mean lead in Life, which is steadier than wins. A mixed build is one in the all-round style."""
    leads = defaultdict(list)
    for (first, second), bout in zip(pairs, results, strict=True):
        leads[first].append(bout.lead)
        leads[second].append(-bout.lead)
    groups = {group: [] for group in (*rules[RACES], "physical", "energy", "mixed")}
    for sheet in sorted(leads, key=lambda sheet: -fmean(leads[sheet])):
        groups[sheet.race].append(sheet)
        groups["mixed" if sheet.style == "mixed" else rules[STYLES][sheet.style].focus].append(sheet)
    return groups


def best_builds(rules, pairs, results, seed):
    """The top three of each race and each way of fighting meet again, and the best of each goes through."""
    groups = ranked_by_group(rules, pairs, results).values()
    shortlist = list(dict.fromkeys(sheet for group in groups for sheet in group[:3]))
    playoffs = pairings(shortlist, len(pairs), f"{seed}/playoffs")
    ranked = ranked_by_group(rules, playoffs, duels(rules, playoffs, f"{seed}/playoffs"))
    return {group: sheets[0] for group, sheets in ranked.items()}


def measure_duels(rules, seed, size):
    for xp in TIERS:
        pairs, results = field_duels(rules, xp, seed, size)
        yield from pace(results, f"+{xp}")
        best = best_builds(rules, pairs, results, seed)
        finals = both_ways([*combinations(dict.fromkeys(best.values()), 2)] * size(8))
        wins, bouts = Counter(), Counter(sheet for pair in finals for sheet in pair)
        for pair, bout in zip(finals, duels(rules, finals, f"{seed}/finals"), strict=True):
            wins[pair[not bout.first_won]] += 1
        for group, sheet in best.items():
            yield f"Best {group} build, +{xp}", f"{share(wins[sheet], bouts[sheet])} {sheet.name}"


def measure_pace(rules, seed, size):
    """The first part of `duels` alone, with the spread between races and styles: for trying a house rule."""
    pairs, results = field_duels(rules, TIERS[0], seed, size)
    yield from pace(results, "+50")
    for trait in ("race", "style"):
        won = defaultdict(list)
        for (first, second), bout in zip(pairs, results, strict=True):
            won[getattr(first, trait)].append(bout.first_won)
            won[getattr(second, trait)].append(not bout.first_won)
        rates = sorted((fmean(each), name) for name, each in won.items())
        yield (
            f"Worst and best {trait}",
            " to ".join(f"{rate:.0%} {name}" for rate, name in (rates[0], rates[-1])),
        )
    chosen = sum((bout.chosen for bout in results), Counter())
    for verb in ("stance", "charge", "transform", "refresh"):
        yield f"Uses of {verb} in a duel", f"{chosen[verb] / len(results):.1f}"


def measure_mirrors(rules, seed, size):
    for xp in TIERS:
        results = duels(rules, [(s, s) for s in all_builds(rules, xp, seed) for _ in range(size(6))], seed)
        yield f"First mover in mirrors, +{xp}", share(sum(r.mover_won for r in results), len(results))


def royales(rules, xp, seed, count, fighters):
    builds = [sheet for pair in pairings(all_builds(rules, xp, seed), 27, seed) for sheet in pair]
    return [
        Setup(
            tuple(Entrant(sheet=builds[(n * fighters + k) % len(builds)]) for k in range(fighters)),
            roll_stage(SeededDice(f"{seed}/{n}"), rules, 16, 10),
        )
        for n in range(count)
    ]


def measure_royales(rules, seed, size):
    results = fight_all(rules, royales(rules, TIERS[1], seed, size(24), 8), seed)
    yield (
        "Eight-way royales that end by knockout",
        share(sum(r.how == "knockout" for r in results), len(results)),
    )
    yield "Rounds in an eight-way royale", median([r.rounds for r in results])


def measure_choices(rules, seed, size):
    """`master` in the ring, and in two-a-side fights on rolled ground, where the other actions belong."""
    chosen = Counter()
    for xp in TIERS:
        pairs = pairings(all_builds(rules, xp, seed), size(27), seed)
        teams = [
            evolve(
                setup, entrants=tuple(evolve(e, team=f"team {n % 2}") for n, e in enumerate(setup.entrants))
            )
            for setup in royales(rules, xp, seed, size(5), 4)
        ]
        for bout in duels(rules, pairs, seed, ("master",)) + fight_all(rules, teams, seed, ("master",)):
            chosen += bout.chosen
    wanted = [
        verb for kind in ACTIONS.values() for verb, action in kind.items() if action.listed and action.common
    ]
    wanted += [f"stance {key}" for key in rules[STANCES]] + [f"use {key}" for key in rules[KINDS]]
    wanted += [f"transform {key}" for key, form in rules[FORMS].items() if form.kind != "lasting"]
    yield (
        "Never chosen by master",
        ", ".join(each for each in dict.fromkeys(wanted) if not chosen[each]) or "none",
    )


def campaign_won(rules, kind, difficulty, seed, player):
    terms = Terms(kind=kind, difficulty=difficulty, seed=seed)
    heroes = starters(rules)
    campaign = start_campaign(terms, roster_hero(heroes[seed % len(heroes)].id, terms, rules), rules)
    Session.of_campaign(campaign, hero=player, keep=False).run()
    return result(campaign)["won"]


def titles(kind):
    def measure(rules, seed, size):
        for difficulty, player in (*((each, "veteran") for each in DIFFICULTIES), ("standard", "random")):
            seeds = range(seed * 1000, seed * 1000 + size(40))
            won = on_every_core(campaign_won, rules, [(kind, difficulty, each, player) for each in seeds])
            yield f"{kind.title()} titles, {difficulty}, {player}", share(sum(won), len(won))

    return measure


PARTS = {
    "duels": measure_duels,
    "mirrors": measure_mirrors,
    "royales": measure_royales,
    "choices": measure_choices,
    "tournament-titles": titles("tournament"),
    "royale-titles": titles("royale"),
    "pace": measure_pace,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample")
    parser.add_argument("--rules", action="append", help="by default arena, then book")
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--without", action="append", default=[], help="a house rule to switch off")
    given = parser.parse_args()
    rulesets = [load_ruleset(name).without(*given.without) for name in given.rules or ("arena", "book")]
    print(f"{'':<44}" + "".join(f"{rules.name:<40}" for rules in rulesets))
    for part in given.only or [part for part in PARTS if part != "pace"]:
        columns = [
            PARTS[part](rules, given.seed, lambda n: max(1, round(n * given.scale))) for rules in rulesets
        ]
        for row in zip(*columns, strict=False):
            print(f"{row[0][0]:<44}" + "".join(f"{figure:<40}" for _, figure in row), flush=True)


if __name__ == "__main__":
    main()
