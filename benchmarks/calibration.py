"""Whether the coach's chances come true: python -m benchmarks.calibration [--bouts N] [KIND ...]

Each turn of each bout is one forecast, for or against the first fighter, whichever is the likelier.
"""

from collections import defaultdict
from math import fsum, sqrt
from statistics import fmean, stdev

import click

from game.combat.model.setup import Entrant, Setup
from game.fighters.roster import characters, roster_sheet
from game.play.coach.luck import TRIALS, luck_by_step
from game.play.coach.record import Record
from game.play.recording import rewatch
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset

_KINDS = {
    "saga": ("saga", ("hero", "hero")),
    "arena": ("arena", ("hero", "hero")),
    "book": ("book", ("hero", "hero")),
    "boss": ("saga", ("hero", "villain")),
    "crowd": ("saga", ("hero",) * 4),
}
_Z = 1.96


def recorded(kind: str, seed: str, player: str) -> Record:
    name, roles = _KINDS[kind]
    rules, dice = load_ruleset(name), SeededDice(f"{seed}/field")
    xp, keys = (50, 100, 200)[dice.pick(3)], []
    for role in roles:
        left = [each.id for each in characters(rules, role) if each.id not in keys]
        keys.append(left[dice.pick(len(left))])
    setup = Setup(tuple(Entrant(sheet=roster_sheet(key, xp, rules)) for key in keys))
    return Record(rewatch(setup, rules, seed, {each.sheet.name: player for each in setup.entrants}))


def forecasts(record: Record) -> list[tuple[float, bool]]:
    *turns, end = record.turns()
    won = end.chance == 1
    return [(each.chance, won) if each.chance >= 0.5 else (1 - each.chance, not won) for each in turns]


def print_table(bouts: list[list[tuple[float, bool]]]) -> None:
    bands = defaultdict(lambda: defaultdict(list))
    for number, bout in enumerate(bouts):
        for chance, came_true in bout:
            bands[min(9, int(10 * chance))][number].append((chance, came_true))
    every, gaps = [each for bout in bouts for each in bout], []
    print("| Band | Turns | Predicted | Observed |\n|---|---|---|---|")
    for band, by_bout in sorted(bands.items()):
        chances, results = zip(*(each for bout in by_bout.values() for each in bout), strict=True)
        observed, count = fmean(results), len(results)
        # The turns of one bout share its result, so the interval counts bouts.
        spread = fsum(fsum(won - observed for _, won in bout) ** 2 for bout in by_bout.values())
        cells = f"{count:,} | {fmean(chances):.0%} | {observed:.0%} ± {_Z * sqrt(spread) / count:.0%}"
        print(f"| {band}0-{band + 1}0% | {cells} |")
        gaps.append(abs(observed - fmean(chances)) * count)
    brier = fmean((chance - won) ** 2 for chance, won in every)
    print(f"Mean gap {100 * fsum(gaps) / len(every):.1f} points. Brier score {brier:.3f}; a coin's is 0.250.")


def print_luck(records: list[Record]) -> None:
    """It should average nothing, and change little with five times the trials."""
    rough, fine = (
        [100 * fsum(luck_by_step(each, n).values()) for each in records] for n in (TRIALS, 5 * TRIALS)
    )
    error = sqrt(fmean((one - other) ** 2 for one, other in zip(rough, fine, strict=True)))
    mean = f"{fmean(rough):+.0f} ± {_Z * stdev(rough) / sqrt(len(rough)):.0f}"
    print(
        f"Luck in {len(records)} bouts averages {mean} points, and its trials leave it {error:.1f} out (RMS)."
    )


@click.command(help=__doc__)
@click.argument("kinds", nargs=-1, type=click.Choice(list(_KINDS)))
@click.option("--bouts", type=click.IntRange(1), default=1000, show_default=True)
@click.option("--luck", type=click.IntRange(2), help="Check the luck of so many of them too.")
@click.option("--player", default="veteran", show_default=True, help="Who plays every fighter.")
@click.option("--seed", default=1, show_default=True)
def main(kinds: tuple[str, ...], bouts: int, luck: int | None, player: str, seed: int) -> None:
    for kind in kinds or _KINDS:
        print(f"\n{kind}: {bouts:,} bouts of {player}")
        seeds = [f"calibration/{seed}/{kind}/{n}" for n in range(bouts)]
        print_table([forecasts(recorded(kind, each, player)) for each in seeds])
        if luck:
            print_luck([recorded(kind, each, player) for each in seeds[:luck]])


if __name__ == "__main__":
    main()
