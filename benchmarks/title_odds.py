"""Title odds for 16 entrants: python benchmarks/title_odds.py time | coverage

`time` fights real bouts in one process, and then has 1.0 do the same, which takes half an hour.
`coverage` fights none: it tries the estimate on made-up fields, whose true odds can be worked out.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from earlier import RELEASE_1, ROOT, unpack

sys.path.insert(0, str(ROOT))

from tests.support.made_up_fields import MadeUpField

RUNS = 1_068
"""The fewest that promise 3 points."""


def timed(source):
    arguments = f"bracket --size 16 --seed 1 --jobs 1 --runs {RUNS} --json".split()
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = [sys.executable, "-c", "from game.cli.main import main; main()", *arguments]
    found = json.loads(subprocess.run(command, cwd=source, capture_output=True, check=True).stdout)
    return found, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def time():
    found, seconds = timed(ROOT)
    widest = max(high - low for low, high in found["intervals"].values()) / 2
    print(f"{found['fought']:,} bouts in {seconds:.0f} s of CPU, where whole runs take {15 * RUNS:,}")
    print(
        f"The favourite has {max(found['odds'].values()):.1%}; the widest interval is {widest:.1%} each way"
    )
    with TemporaryDirectory() as folder:
        unpack(RELEASE_1, Path(folder))
        _, before = timed(folder)
    print(f"1.0 took {before:.0f} s: {before / seconds:.1f} times as long")


def coverage(fields=40, runs=200):
    held, bouts = [], []
    for seed in range(fields):
        field = MadeUpField(16, seed)
        odds, true = field.estimated(runs), field.true_odds()
        held += [low <= true[name] <= high for name, (low, high) in odds.intervals.items()]
        bouts.append(odds.bouts)
    print(f"{mean(held):.1%} of {len(held)} intervals held the true odds")
    print(f"{mean(bouts):.0f} bouts a field, where whole runs take {15 * runs:,}")


if __name__ == "__main__":
    {"time": time, "coverage": coverage}[sys.argv[1]]()
