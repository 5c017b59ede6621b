"""How `saga` feels, against its targets: duels between roster heroes.

python benchmarks/saga.py [PART...] [--xp 50 200] [--bouts N] [--rules saga]
"""

import argparse
from collections import Counter
from functools import cache

from attrs import evolve
from balance_support import on_every_core, pairings, share
from one_plan import SAGA_PLANS

from game.combat.model.setup import duel, named_apart
from game.combat.rounds.autoplay import answers_in, streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import ROSTER
from game.fighters.temperaments import TEMPERAMENTS
from game.play.feel import Feel, follow
from game.play.seats import player_called
from game.rules.ruleset import load_ruleset
from game.storage.fighters import find_fighter


@cache
def _hero(rules, key, xp):
    return find_fighter(key, xp, rules)


def _fight(rules, keys, xp, players, seed, swapped, temperament=""):
    """Whether the first fighter won, and how the duel felt."""
    sheets = list(named_apart(_hero(rules, key, xp) for key in keys))
    sheets = [evolve(sheet, temperament=temperament) if temperament else sheet for sheet in sheets]
    seated = {
        sheet.name: SAGA_PLANS[key]() if key in SAGA_PLANS else player_called(key)
        for sheet, key in zip(sheets, players, strict=True)
    }
    dice, thinking = streams(seed)
    bout, feel = start_bout(duel(*sheets[:: -1 if swapped else 1]), rules, dice), Feel()
    for answer in follow(bout, answers_in(bout, seated, thinking), feel):
        assert not answer.complaint, answer.complaint
    return sheets[0].name in bout.outcome.winners, feel


def _heroes(rules):
    return [key for key, row in rules[ROSTER].items() if row.role == "hero"]


def _fight_all(rules, pairs, xp, players, seed, temperament=""):
    jobs = [(pair, xp, players, f"{seed}/{n}", n % 2, temperament) for n, pair in enumerate(pairs)]
    return on_every_core(_fight, rules, jobs)


def _mirrors(rules, xp, bouts, seed, player, rival):
    """Each hero in turn against itself, twice running so that the corners swap."""
    heroes = _heroes(rules)
    pairs = [(heroes[n // 2 % len(heroes)],) * 2 for n in range(bouts)]
    wins = sum(won for won, _ in _fight_all(rules, pairs, xp, (player, rival), seed))
    print(f"  {player} beats {rival}: {share(wins, bouts)}", flush=True)


def feel(rules, xp, bouts, seed):
    pairs, total, won, fought = pairings(_heroes(rules), bouts, seed), Feel(), Counter(), Counter()
    for pair, (first_won, felt) in zip(
        pairs, _fight_all(rules, pairs, xp, ("veteran",) * 2, seed), strict=True
    ):
        total.add(felt)
        won[pair[not first_won]] += 1
        fought.update(pair)
    for name, figure in total.figures().items():
        print(f"  {name}: {figure}")
    for key in sorted(fought, key=lambda key: won[key] / fought[key]):
        print(f"  {key}: {share(won[key], fought[key])}")


def seeing(rules, xp, bouts, seed):
    _mirrors(rules, xp, bouts, seed, "veteran", "blind")


def plans(rules, xp, bouts, seed):
    for plan in SAGA_PLANS:
        _mirrors(rules, xp, bouts, seed, plan, "veteran")


def tiers(rules, xp, bouts, seed):
    for player, rival in (("rookie", "random"), ("veteran", "rookie"), ("master", "veteran")):
        _mirrors(rules, xp, bouts, seed, player, rival)


def temperaments(rules, xp, bouts, seed):
    """The same heroes, with each temperament in turn on both sides."""
    pairs = pairings(_heroes(rules), bouts, seed)
    for key in rules[TEMPERAMENTS]:
        total = Feel()
        for _, felt in _fight_all(rules, pairs, xp, ("veteran",) * 2, seed, key):
            total.add(felt)
        print(f"  {key}: {total.figures()['answers']}", flush=True)


PARTS = {part.__name__: part for part in (feel, seeing, plans, tiers, temperaments)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument("--xp", nargs="+", type=int, default=[50, 200])
    parser.add_argument("--bouts", type=int, default=720)
    parser.add_argument("--rules", default="saga")
    parser.add_argument("--seed", default="1")
    asked = parser.parse_args()
    for xp in asked.xp:
        for part in asked.parts or PARTS:
            print(f"{part}, +{xp} XP, {asked.bouts} bouts", flush=True)
            PARTS[part](load_ruleset(asked.rules), xp, asked.bouts, asked.seed)
