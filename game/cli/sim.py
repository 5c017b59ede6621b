"""`kiclash sim`"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from time import perf_counter

import click

from game.cli.options import (
    json_option,
    plain_option,
    player_id,
    print_json,
    ruleset_options,
    seed_option,
    settle_seed,
    xp_option,
)
from game.combat.model.setup import named_apart
from game.play.seats import STAND_IN
from game.play.sim import Matchup, Totals, simulate
from game.rules import tracebacks
from game.rules.errors import UserError
from game.rules.intervals import wilson
from game.rules.limits import RUNS
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.fighters import find_fighter
from game.ui.text import cells

_MOST_JOBS = 60
_RUNS_WORTH_A_JOB = 50
_BAR = 40
_PERCENTILES = {"p5": 5, "median": 50, "p95": 95}


@click.command()
@click.argument("first", metavar="FIGHTER")
@click.argument("second", metavar="FIGHTER")
@click.option("--runs", type=click.IntRange(1, RUNS), default=200, show_default=True, help="How many bouts.")
@click.option(
    "--ai",
    "players",
    multiple=True,
    type=player_id,
    metavar="PLAYER",
    help="random, rookie, veteran (default), master, a bot or its .py file. Once for both, or once each.",
)
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), help="Processes to use.  [default: one a core]")
@xp_option
@seed_option
@ruleset_options
@plain_option
@json_option
def command(
    first: str,
    second: str,
    runs: int,
    players: tuple[str, ...],
    jobs: int | None,
    xp: int,
    seed: Seed | None,
    rules: Ruleset,
    plain: bool,
    as_json: bool,
) -> None:
    """Fight many duels between two roster ids or fighter files, and report the odds."""
    if len(players) > 2:
        raise UserError("give --ai once for both fighters, or once for each")
    keys = players or (STAND_IN,)
    one, other = named_apart(find_fighter(each, xp, rules) for each in (first, second))
    matchup = Matchup((one, other), (keys[0], keys[-1]), rules, settle_seed(seed))
    jobs = jobs or max(1, min(os.cpu_count() or 1, _MOST_JOBS, runs // _RUNS_WORTH_A_JOB))

    tally, started = Totals(), perf_counter()
    hidden = plain or not sys.stderr.isatty()
    with (
        closing(simulate(matchup, runs, jobs)) as batches,
        click.progressbar(length=runs, label="Fighting", file=sys.stderr, hidden=hidden) as progress,
    ):
        for batch in batches:
            tally.add(batch)
            progress.update(batch.runs)
    seconds = perf_counter() - started

    if tally.first_forfeit:
        number, complaint, trace = tally.first_forfeit
        tracebacks.note(trace)
        click.echo(
            f"Forfeits: {tally.endings['forfeit']}. The first, in bout {number}: {complaint}", err=True
        )
    if as_json:
        print_json(_record(matchup, tally, seconds))
    else:
        click.echo("\n".join(_report(matchup, tally, seconds, plain)))


def _record(matchup: Matchup, tally: Totals, seconds: float) -> dict[str, object]:
    wins = [tally.wins[sheet.name] for sheet in matchup.fighters]
    return {
        "fighters": [sheet.name for sheet in matchup.fighters],
        "players": matchup.players,
        "seed": matchup.seed,
        "runs": tally.runs,
        "wins": wins,
        "intervals": [wilson(won, tally.runs) for won in wins],
        "rounds": {name: tally.rounds_at(percent) for name, percent in _PERCENTILES.items()},
        "histogram": dict(sorted(tally.rounds.items())),
        "endings": {"knockout": 0, "decision": 0, **dict(sorted(tally.endings.items()))},
        "feel": tally.feel.figures(),
        "decisions": tally.decisions,
        "seconds": round(seconds, 6),
    }


def _report(matchup: Matchup, tally: Totals, seconds: float, plain: bool) -> Iterator[str]:
    runs = tally.runs
    yield f"{runs:,} {'bout' if runs == 1 else 'bouts'} under {matchup.rules.name} rules, seed {matchup.seed}"
    yield ""
    labels = [f"{sheet.name} ({key})" for sheet, key in zip(matchup.fighters, matchup.players, strict=True)]
    for label, sheet in zip(labels, matchup.fighters, strict=True):
        won = tally.wins[sheet.name]
        low, high = wilson(won, runs)
        name = label + " " * (max(map(cells, labels)) - cells(label))
        count = f"{won:,}".rjust(len(f"{runs:,}"))
        yield f"{name}  {count} won  {won / runs:6.1%}  (95% interval {low:.1%} to {high:.1%})"
    yield ""
    short, median, long = map(tally.rounds_at, _PERCENTILES.values())
    yield f"Rounds: median {median}; nine bouts in ten took {short} to {long}"
    tallest = max(tally.rounds.values())
    for length in range(min(tally.rounds), max(tally.rounds) + 1):
        bar = ("#" if plain else "█") * round(_BAR * tally.rounds[length] / tallest)
        yield f"{length:>4} {tally.rounds[length] / runs:6.1%} {bar}".rstrip()
    yield ""
    endings = sorted(tally.endings.items(), key=lambda each: (-each[1], each[0]))
    yield "Endings: " + ", ".join(f"{how} {count / runs:.1%}" for how, count in endings)
    yield f"{tally.decisions:,} decisions in {seconds:.1f} s"
