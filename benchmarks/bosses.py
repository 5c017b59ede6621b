"""Every roster hero against each enemy: in ordinary play, and aiming at its weaknesses."""

import argparse
from typing import NamedTuple

from attrs import evolve
from balance_support import median, on_every_core, share

from game.campaign.organiser import Organiser
from game.campaign.records import Terms
from game.campaign.rivals import squad_of
from game.campaign.start import roster_hero, start_campaign
from game.combat.model.setup import RING, Entrant, Setup
from game.combat.rounds.autoplay import play_out
from game.fighters.roster import characters, roster_sheet
from game.play.running import RunningGame
from game.play.seats import player_called
from game.rules.ruleset import load_ruleset

_MORE_TRIES = 50
"""For a hero that has won none of its bouts."""


class Result(NamedTuple):
    hero: str
    won: bool
    rounds: int
    phase: int
    life_lost: float


def opened(rules, hero, **terms):
    return start_campaign(Terms(**terms), roster_hero(hero, Terms(**terms), rules), rules)


def finalist(rules, hero):
    """As it enters the second and the last bout of the first Standard tournament in which it gets so far."""
    for seed in range(1000):
        campaign = opened(rules, hero, seed=seed)
        game = RunningGame(campaign, seed, {campaign.hero.name: "veteran"})
        while campaign.wins == len(campaign.official):
            game.apply(game.think())
            if campaign.bout and campaign.fight.kind == "bout" and campaign.grants == campaign.most_grants:
                return campaign.official[1].setup.entrants[0], campaign.fight.setup.entrants[0]
    raise SystemExit(f"{hero} never reaches a final")


def as_met(rules, enemy):
    """A villain in that final, a henchman in that second bout, and a squad in the first ambush."""
    campaign = opened(rules, "aya", villain=enemy.serves or enemy.id * (enemy.role == "villain"))
    if enemy.is_squad:
        usual = squad_of(campaign, campaign.opposition.menace[0])
        return evolve(roster_sheet(enemy.id, 0, rules), menace=usual.menace, squad_life=usual.squad_life)
    for _ in range(campaign.most_grants if enemy.role == "villain" else 1):
        Organiser(campaign).grow(enemy.name)
    return campaign.rivals[enemy.name].sheet


def fight(rules, hero, enemy, player, seed):
    players = {hero.sheet.name: player_called(player), enemy.name: player_called("veteran")}
    bout = play_out(Setup((hero, Entrant(sheet=enemy)), RING), rules, seed, players)
    me, boss = bout.fighters[:2]
    won, phase = me.name in bout.outcome.winners, boss.boss_phase
    return Result(me.name, won, bout.outcome.rounds, phase, 1 - me.life / me.max_life)


def row(rules, enemy, heroes, each, seed):
    sheet, heroes = as_met(rules, enemy), [pair[enemy.role == "villain"] for pair in heroes]
    plain, aimed = (
        on_every_core(
            fight, rules, [(hero, sheet, player, f"{seed}/{n}") for n, hero in enumerate(heroes * each)]
        )
        for player in ("veteran", "scholar")
    )
    total, wins = len(plain), [sum(bout.won for bout in bouts) for bouts in (plain, aimed)]
    phases = [f"{sum(bout.phase >= n for bout in plain) / total:.0%}" for n in (2, 3)]
    lost = [f"{sum(bout.life_lost for bout in bouts) / total:.0%}" for bouts in (plain, aimed)]
    winless = {bout.hero for bout in plain} - {bout.hero for bout in plain + aimed if bout.won}
    for hero in [each for each in heroes if each.sheet.name in winless]:
        if any(fight(rules, hero, sheet, "scholar", f"{seed}/again/{n}").won for n in range(_MORE_TRIES)):
            winless.remove(hero.sheet.name)
    return [
        enemy.name,
        " / ".join(each for each in phases if each != "0%") or "-",
        median([bout.rounds for bout in plain]),
        *(share(won, total) for won in wins),
        f"{100 * (wins[1] - wins[0]) / total:+.0f}",
        " / ".join(lost),
        ", ".join(sorted(winless)) or "none",
    ]


def finalists(rules):
    return on_every_core(finalist, rules, [(hero.id,) for hero in characters(rules, "hero")])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enemies", nargs="*", default=["villain"], help="ids or roles")
    parser.add_argument("--each", type=int, default=10, help="bouts for each hero and player")
    parser.add_argument("--seed", default="1")
    given, rules = parser.parse_args(), load_ruleset("saga")
    heroes = finalists(rules)
    print("| Enemy | Phase 2 / 3 | Rounds | `veteran` wins | `scholar` wins | Gain | Life lost | Winless |")
    print("|---" * 8 + "|")
    for enemy in characters(rules):
        if enemy.id in given.enemies or enemy.role in given.enemies:
            print("|", " | ".join(row(rules, enemy, heroes, given.each, given.seed)), "|", flush=True)


if __name__ == "__main__":
    main()
