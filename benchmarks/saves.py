"""Times the autosave, the filing of a replay and a quick bracket: python benchmarks/saves.py [FOLDER]

Saves go to a temporary folder inside FOLDER, since the disk's sync is part of the cost.
"""

import os
import subprocess
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.play.autosave import Autosaver
from game.play.session import Session
from game.rules.ruleset import load_ruleset
from game.storage.saves.replays import file_replay

SEEDS = range(3)
BRACKET = [sys.executable, "-c", "from game.cli.main import main; main()", "bracket", "--size", "16"]


def timed(work, *arguments, **options):
    start = perf_counter()
    work(*arguments, **options)
    return (perf_counter() - start) * 1000


def autosave(session, autosaver):
    autosaver.autosave(session.to_save())


def campaigns(kind):
    rules, saving, sizes, filing, replays = load_ruleset("arena"), [], [], [], []
    for seed in SEEDS:
        terms = Terms(kind=kind, difficulty="easy", seed=seed)
        session = Session.of_campaign(
            start_campaign(terms, roster_hero("aya", terms, rules), rules), "veteran", False
        )
        autosaver = Autosaver(session.warnings)
        while not session.over:
            bout = session.bout
            session.apply(session.think())
            saving.append(timed(autosave, session, autosaver))
            sizes.append(autosaver.path.stat().st_size)
            if bout and bout.outcome:
                start = perf_counter()
                replays.append(file_replay(session.replay()).stat().st_size)
                filing.append((perf_counter() - start) * 1000)
    print(f"{kind}: {len(saving)} autosaves of up to {max(sizes) // 1000} kB:", end=" ")
    print(f"median {median(saving):.1f} ms, p99 {quantiles(saving, n=100)[-1]:.1f}, worst {max(saving):.1f}")
    print(f"  {len(filing)} replays of up to {max(replays) // 1000} kB:", end=" ")
    print(f"median {median(filing):.0f} ms, worst {max(filing):.0f}")


def brackets():
    runs = [
        timed(subprocess.run, [*BRACKET, "--seed", str(n)], check=True, capture_output=True) for n in range(5)
    ]
    print(
        f"bracket of 16, start-up included: median {median(runs) / 1000:.2f} s, worst {max(runs) / 1000:.2f}"
    )


if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder:
        os.environ["KICLASH_HOME"] = folder
        campaigns("tournament")
        campaigns("royale")
        brackets()
