"""How often each player beats the one below it, and the master each one-plan player, in mirror bouts.

python benchmarks/players.py [--bouts N] [--jobs N] [WINNER:LOSER ...]

The player `frozen` is the veteran of the commit given by --frozen.
"""

import gc
import sys
from functools import cache, partial
from importlib import import_module
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import click
from earlier import freeze_players
from one_plan import ONE_PLAN

from game.cli.main import COLLECT_AFTER
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import play_out
from game.fighters.roster import characters, roster_sheet
from game.rules.intervals import wilson
from game.rules.plugins import load_player
from game.rules.ruleset import load_ruleset

BEFORE_TUNING = "09def70"
"""The last commit whose veteran had not been tuned for speed."""
TARGETS = {"rookie:random": 80, "veteran:rookie": 65, "master:veteran": 62, "master:frozen": 62}
TARGETS |= {f"master:{plan}": 60 for plan in ONE_PLAN}
SAGA_TARGETS = {"master:veteran": 68, "master:frozen": 68}


@cache
def mirrors(rules: str):
    """Each hero against itself, at +50 and +200 XP."""
    ruleset = load_ruleset(rules)
    sheets = [roster_sheet(each.id, xp, ruleset) for each in characters(ruleset, "hero") for xp in (50, 200)]
    return [duel(sheet, sheet) for sheet in sheets]


def player_for(key: str):
    if key == "frozen":
        return import_module("frozen_ai.players.veteran").Veteran()
    return ONE_PLAN[key]() if key in ONE_PLAN else load_player(key)


def fight_pair(match: str, rules: str, seed: int, number: int) -> tuple[int, float]:
    """Two bouts on one seed, with the corners swapped. Returns the first player's wins, and the CPU time."""
    first, second = (player_for(key) for key in match.split(":"))
    # A stride spreads a short run over the whole roster.
    setup = mirrors(rules)[number * 7 % len(mirrors(rules))]
    names = [entrant.sheet.name for entrant in setup.entrants]
    wins, started = 0, process_time()
    for mine, theirs in (names, names[::-1]):
        bout = play_out(setup, load_ruleset(rules), f"{seed}/{number}", {mine: first, theirs: second})
        assert bout.outcome.how != "surrender", f"a player forfeited in pair {number} of {match}"
        wins += mine in bout.outcome.winners
    return wins, process_time() - started


def _set_up(folder: str) -> None:
    gc.set_threshold(COLLECT_AFTER)
    sys.path.append(folder)


@click.command(help=__doc__)
@click.argument("matches", nargs=-1)
@click.option("--bouts", type=click.IntRange(2), default=72, show_default=True, help="For each match.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option("--rules", default="arena", show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--frozen", default=BEFORE_TUNING, show_default=True, metavar="COMMIT")
def main(matches: tuple[str, ...], bouts: int, jobs: int, rules: str, seed: int, frozen: str) -> None:
    pairs = bouts // 2
    with TemporaryDirectory() as folder, Pool(jobs, _set_up, [folder]) as pool:
        if any("frozen" in match for match in matches or TARGETS):
            freeze_players(frozen, Path(folder))
        for match in matches or TARGETS:
            wins, seconds = map(
                sum, zip(*pool.map(partial(fight_pair, match, rules, seed), range(pairs)), strict=True)
            )
            low, high = wilson(wins, 2 * pairs)
            aim = (TARGETS | SAGA_TARGETS if rules == "saga" else TARGETS).get(match)
            target = f"  target {aim}%" if aim else ""
            share = f"{wins / pairs / 2:6.1%} ({low:.0%} to {high:.0%})"
            cost = f"{seconds / pairs * 500:.0f} ms a bout"
            click.echo(f"{match:<26} {share} of {2 * pairs}, {cost}{target}")


if __name__ == "__main__":
    main()
