"""Today's speed against an earlier commit's, under `arena`. They take turns, so that they share any noise.

python benchmarks/side_by_side.py [COMMIT] [--duels N] [--random-duels N] [--compiled FOLDER]
"""

import gc
import os
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import click
from earlier import RELEASE_1, ROOT, unpack

HEROES = (
    "aya tamsin old-moss unit-nine rime dorga torrin brother-pell ines juno sleet floe massif"
    " cantor limpet tally sample-forty nana-okoro"
)
SLICES = 10


def work() -> None:
    """Fights what each line asks for, through nothing but the API that every release has."""
    from game.api import choose_ruleset, duel, find_fighter, load_player, play_out
    from game.cli.main import COLLECT_AFTER

    gc.set_threshold(COLLECT_AFTER)  # As the command does.
    rules = choose_ruleset("arena")
    sheets = [find_fighter(key, 50, rules) for key in HEROES.split()]
    for line in sys.stdin:
        player, pair, first, last = line.split()
        setup = duel(*sheets[2 * int(pair) : 2 * int(pair) + 2])
        players, answers = {entrant.sheet.name: load_player(player) for entrant in setup.entrants}, []
        started = process_time()
        for seed in range(int(first), int(last)):
            play_out(setup, rules, seed, players, answers.append)
        took = process_time() - started
        assert not any(answer.complaint for answer in answers), "a player forfeited"
        print(took, len(answers), flush=True)


def worker(source: Path) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, "-c", "import side_by_side; side_by_side.work()"],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parent.absolute())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        bufsize=1,
    )


def race(workers: dict[str, subprocess.Popen], player: str, duels: int) -> None:
    """The first is the one to beat."""
    seconds, decisions, pairs = Counter(), Counter(), len(HEROES.split()) // 2
    for pair in range(pairs):
        for part in range(SLICES):
            for side, each in workers.items():
                print(player, pair, duels * part // SLICES, duels * (part + 1) // SLICES, file=each.stdin)
                took, made = each.stdout.readline().split()
                seconds[side] += float(took)
                decisions[side] += int(made)
    for what, counts in (("duels", dict.fromkeys(workers, pairs * duels)), ("decisions", decisions)):
        rates = [counts[side] / seconds[side] for side in workers]
        said = [
            f"{side} {rate:,.1f} ({rate / rates[0]:.2f})" for side, rate in zip(workers, rates, strict=True)
        ]
        click.echo(f"{player}, {what} a second: {', '.join(said)}")


@click.command(help=__doc__)
@click.argument("commit", default=RELEASE_1)
@click.option("--duels", default=100, show_default=True, help="Between veterans, for each of nine pairs.")
@click.option("--random-duels", default=200, show_default=True)
@click.option("--compiled", type=click.Path(exists=True), help="From `python -m scripts.compiling`.")
def main(commit: str, duels: int, random_duels: int, compiled: str | None) -> None:
    with TemporaryDirectory() as folder, ExitStack() as running:
        unpack(commit, Path(folder))
        sources = {commit: folder, "plain": ROOT, "compiled": compiled}
        workers = {side: running.enter_context(worker(Path(at))) for side, at in sources.items() if at}
        for player, count in (("random", random_duels), ("veteran", duels)):
            if count:
                race(workers, player, count)


if __name__ == "__main__":
    main()
