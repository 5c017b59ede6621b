"""Plays random bouts, campaigns and brackets with reloads, and kills writes part way. Reports every fault.

python -m benchmarks.soak [--bouts N] [--campaigns N] [--brackets N] [--kills N] [--from N] [--only "bout 17"]

The kinds of case are mixed evenly, and totals are printed as it goes, so any part of a run counts.
"""

import _thread
import gc
import os
import sys
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from time import perf_counter, process_time
from typing import NamedTuple
from unittest.mock import patch

import click

from benchmarks.soak.coverage import Counts, covered, totals
from benchmarks.soak.games import bout_case, bracket_case, campaign_case
from benchmarks.soak.kills import kill_case
from benchmarks.soak.sitting import Reloads, Sitting
from game.combat.engine.bout import Bout
from game.combat.rounds.autoplay import Answer, consult
from game.rules.decisions import Player
from game.rules.dice import Dice
from tests.support.chaos import check_fighters

_HANG_SECONDS = 1800
_TOTALS_SECONDS = 60
_YOUNG_OBJECTS = 100_000
"""A reload makes thousands, and by default the collector's passes over them take a third of the run."""
_CASES = {"bout": bout_case, "campaign": campaign_case, "bracket": bracket_case, "kill": kill_case}


class Report(NamedTuple):
    counts: Counts
    seconds: float
    fault: str = ""


def _consult_strictly(player: Player, bout: Bout, thinking: Dice) -> Answer:
    """In a campaign's off-screen bouts, a player's exception would pass for a forfeit."""
    check_fighters(bout)
    answer = consult(player, bout, thinking)
    assert not answer.complaint, f"{answer.complaint}\n{answer.trace}"
    return answer


@contextmanager
def _watchdog() -> Iterator[None]:
    """A loop inside one decision is interrupted, so that its traceback shows where it is."""
    timer = Timer(_HANG_SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        yield
    except KeyboardInterrupt as error:
        if timer.is_alive() and not timer.finished.wait(1):
            raise
        raise TimeoutError(f"still running after {_HANG_SECONDS} s") from error
    finally:
        timer.cancel()
        timer.join()


def run_case(seed: int, reloads: Reloads, case: str) -> Report:
    kind, number = case.split()
    gc.set_threshold(_YOUNG_OBJECTS)
    started = process_time()
    try:
        with (
            TemporaryDirectory() as folder,
            _watchdog(),
            patch.dict(os.environ, KICLASH_HOME=str(Path(folder, "home"))),
            patch("game.combat.rounds.autoplay.consult", _consult_strictly),
            # It guards against a power cut, which nothing here makes, and is most of a save's wait.
            patch("os.fsync", lambda _: None),
        ):
            sitting = Sitting(f"{seed}/{kind}/{number}", Path(folder), reloads)
            _CASES[kind](sitting, int(number))
            return Report(sitting.counts, process_time() - started)
    except Exception:
        return Report(Counts(), process_time() - started, traceback.format_exc())


def _mixed(wanted: dict[str, int]) -> list[str]:
    places = [((n + 0.5) / count, f"{kind} {n}") for kind, count in wanted.items() for n in range(count)]
    return [case for _, case in sorted(places)]


@click.command(help=__doc__)
@click.option("--bouts", default=300, show_default=True)
@click.option("--campaigns", default=6, show_default=True)
@click.option("--brackets", default=15, show_default=True)
@click.option("--kills", default=4, show_default=True, help="Each kills one job at every step of its writes.")
@click.option(
    "--reload-one-in",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    help="One game in so many is reloaded after every decision.",
)
@click.option(
    "--file-every",
    type=click.IntRange(1),
    default=100,
    show_default=True,
    help="Any game goes through its save file after one decision in so many. Other reloads of a lone bout "
    "encode and decode only its state.",
)
@click.option("--from", "first", type=click.IntRange(0), default=0, help="Pass over so many cases.")
@click.option("--to", "last", type=click.IntRange(1), help="Stop after so many, counting those passed over.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--only", multiple=True, metavar="CASE", help="Run only this case, named as a fault names it.")
def main(
    reload_one_in: int,
    file_every: int,
    first: int,
    last: int | None,
    jobs: int,
    seed: int,
    only: tuple[str, ...],
    **wanted: int,
) -> None:
    cases = only or _mixed({kind: wanted[f"{kind}s"] for kind in _CASES})[first:last]
    run = partial(run_case, seed, Reloads(reload_one_in, file_every))
    counts, faults, seconds, told = Counts(), 0, 0.0, perf_counter()
    with ProcessPoolExecutor(jobs) as pool:
        reports = map(run, cases) if jobs == 1 else pool.map(run, cases, chunksize=8)
        for done, (case, report) in enumerate(zip(cases, reports, strict=True), 1):
            counts += report.counts
            seconds += report.seconds
            if report.fault:
                faults += 1
                click.echo(f"FAULT in {case} of seed {seed}\n{report.fault}")
            if done == len(cases) or perf_counter() - told > _TOTALS_SECONDS:
                told = perf_counter()
                span = f"--from {first} --to {first + done}"
                click.echo(f"{span}: {faults} faults, {seconds:.0f} s of CPU. Sound: {totals(counts)}")
                click.echo("".join(f"  {line}\n" for line in covered(counts, done == len(cases))), nl=False)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
