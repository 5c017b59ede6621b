"""Every roster hero against each enemy: in ordinary play, and aiming at its weaknesses."""

import argparse
from functools import cache
from typing import NamedTuple

from balance_support import median, on_every_core, share

from game.combat.model.setup import duel
from game.combat.rounds.autoplay import consult, streams
from game.combat.rounds.start import start_bout
from game.fighters.roster import ROSTER, characters, roster_sheet
from game.rules.plugins import load_player
from game.rules.ruleset import load_ruleset

# A Standard tournament: the hero's XP, then the enemy's XP and Power Level, where they usually meet.
MEETINGS = {"villain": (200, 360, 5), "henchman": (60, 45, 0), "goons": (60, 60, 0)}


class Result(NamedTuple):
    hero: str
    won: bool
    rounds: int
    phase: int
    life_lost: float


@cache
def sheet_of(rules, key, xp, level=0):
    return roster_sheet(key, xp, rules, max_level=level)


def fight(rules, hero, enemy, player, seed):
    hero_xp, xp, level = MEETINGS[rules[ROSTER][enemy].role]
    dice, thinking = streams(seed)
    bout = start_bout(duel(sheet_of(rules, hero, hero_xp), sheet_of(rules, enemy, xp, level)), rules, dice)
    players = [load_player(player), load_player("veteran")]
    while bout.asking:
        choice, complaint = consult(players[bout.decider.index], bout, thinking)
        assert not complaint, complaint
        bout.apply(choice)
    me, boss = bout.fighters[:2]
    lost = 1 - max(0, me.life) / me.max_life
    return Result(hero, me.name in bout.outcome.winners, bout.outcome.rounds, boss.boss_phase, lost)


def row(rules, enemy, each, seed):
    heroes = [hero.id for hero in characters(rules, "hero")]
    plain, aimed = (
        on_every_core(
            fight,
            rules,
            [(hero, enemy.id, player, f"{seed}/{hero}/{n}") for hero in heroes for n in range(each)],
        )
        for player in ("veteran", "scholar")
    )
    count, wins = len(plain), [sum(bout.won for bout in bouts) for bouts in (plain, aimed)]
    phases = [f"{sum(bout.phase >= n for bout in plain) / count:.0%}" for n in (2, 3)]
    lost = [f"{sum(bout.life_lost for bout in bouts) / count:.0%}" for bouts in (plain, aimed)]
    winless = set(heroes) - {bout.hero for bout in plain + aimed if bout.won}
    return [
        enemy.name,
        " / ".join(each for each in phases if each != "0%") or "-",
        median([bout.rounds for bout in plain]),
        *(share(won, count) for won in wins),
        f"{100 * (wins[1] - wins[0]) / count:+.0f}",
        " / ".join(lost),
        ", ".join(sorted(winless)) or "none",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enemies", nargs="*", default=["villain"], help="ids or roles")
    parser.add_argument("--each", type=int, default=10, help="bouts for each hero and player")
    parser.add_argument("--seed", default="1")
    arguments, rules = parser.parse_args(), load_ruleset("saga")
    print("| Enemy | Phase 2 / 3 | Rounds | `veteran` wins | `scholar` wins | Gain | Life lost | Winless |")
    print("|---" * 8 + "|")
    for enemy in characters(rules):
        if enemy.id in arguments.enemies or enemy.role in arguments.enemies:
            print("|", " | ".join(row(rules, enemy, arguments.each, arguments.seed)), "|", flush=True)


if __name__ == "__main__":
    main()
