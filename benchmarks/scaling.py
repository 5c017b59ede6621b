"""How `kiclash sim` scales with jobs and with runs. Needs two idle cores, and a Unix to read memory.

python benchmarks/scaling.py [--runs N] [--player veteran]
"""

import json
import os
import subprocess
import sys

import click


def sim(runs: int, jobs: int, player: str) -> tuple[dict, float, float]:
    """The result, its seconds, and the largest process's peak memory in MB."""
    arguments = f"sim aya torrin --seed 1 --json --runs {runs} --jobs {jobs} --ai {player}".split()
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return result, result.pop("seconds"), peak / 2 ** (20 if sys.platform == "darwin" else 10)


@click.command(help=__doc__)
@click.option("--runs", default=100, show_default=True, help="The short run; the others are ten times it.")
@click.option("--player", default="veteran", show_default=True)
def main(runs: int, player: str) -> None:
    _, short, little = sim(runs, 1, player)
    alone, long, much = sim(10 * runs, 1, player)
    shared, split, each = sim(10 * runs, 2, player)
    click.echo(f"{runs:,} runs: {short:.2f} s, {little:.0f} MB")
    click.echo(f"{10 * runs:,} runs: {long:.2f} s ({long / short:.1f} times as long), {much:.0f} MB")
    same = "the same results" if alone == shared else "DIFFERENT RESULTS"
    click.echo(f"With two jobs: {split:.2f} s ({long / split:.2f} times as fast), {each:.0f} MB, {same}")


if __name__ == "__main__":
    main()
