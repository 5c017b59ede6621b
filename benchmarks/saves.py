"""Times saving, finding a save, exporting a replay and a quick bracket: python benchmarks/saves.py [FOLDER]

Saves go to a temporary folder inside FOLDER, since the disk's sync is part of the cost.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from attrs import evolve

from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.combat.model.setup import Entrant, Setup, Stage
from game.fighters.roster import roster_sheet
from game.play.recording import rewatch
from game.play.session import Session
from game.rules.ruleset import load_ruleset
from game.storage.saves.game_list import list_saves, newest_first
from game.storage.saves.games import new_autosave, read_save, write_save
from game.storage.saves.replays import file_replay
from game.ui.app import App
from game.ui.screens.replay import ReplayScreen
from game.ui.stack import Stack

SEEDS = range(3)
KICLASH = [sys.executable, "-c", "from game.cli.main import main; main()"]
SAMPLE = Path(__file__).parents[1] / "saves" / "save-1-tournament-camp.json"


def timed(work, *arguments, **options):
    start = perf_counter()
    work(*arguments, **options)
    return (perf_counter() - start) * 1000


def command(*arguments):
    return timed(subprocess.run, [*KICLASH, *map(str, arguments)], input=b"", check=True, capture_output=True)


def autosave(session):
    session.saver.autosave(session.to_save(), session.applied)


def campaigns(kind):
    rules, saving, sizes, filing, replays = load_ruleset("arena"), [], [], [], []
    for seed in SEEDS:
        terms = Terms(kind=kind, difficulty="easy", seed=seed)
        session = Session.of_campaign(
            start_campaign(terms, roster_hero("aya", terms, rules), rules), "veteran", False
        )
        while not session.over:
            bout = session.bout
            session.apply(session.think())
            saving.append(timed(autosave, session))
            sizes.append(session.saver.path.stat().st_size)
            if bout and bout.outcome:
                start = perf_counter()
                replays.append(file_replay(session.replay()).stat().st_size)
                filing.append((perf_counter() - start) * 1000)
    print(f"{kind}: {len(saving)} autosaves of up to {max(sizes) // 1000} kB:", end=" ")
    print(f"median {median(saving):.1f} ms, p99 {quantiles(saving, n=100)[-1]:.1f}, worst {max(saving):.1f}")
    print(f"  {len(filing)} replays of up to {max(replays) // 1000} kB:", end=" ")
    print(f"median {median(filing):.0f} ms, worst {max(filing):.0f}")


def brackets():
    runs = [command("bracket", "--size", 16, "--seed", n) for n in range(5)]
    print(
        f"bracket of 16, start-up included: median {median(runs) / 1000:.2f} s, worst {max(runs) / 1000:.2f}"
    )


def finding(count):
    save = read_save(SAMPLE).save
    for _ in range(count):
        write_save(new_autosave(), save)
    latest = median(timed(lambda: next(newest_first())) for _ in range(9))
    print(f"of {count} saves, finding the latest: {latest:.0f} ms; listing all: {timed(list_saves):.0f} ms")
    for label, arguments in (("title", ()), ("resume", ("resume",)), ("resume FILE", ("resume", SAMPLE))):
        print(f"{label} among {count} saves: median {median(command(*arguments) for _ in range(5)):.0f} ms")


def exporting(path):
    """A full screen draws nothing during an action, but goes on drawing during work."""
    rules = load_ruleset("arena")
    sheets = [evolve(roster_sheet("aya", 50, rules), name=f"Aya {n}") for n in range(32)]
    setup = Setup(tuple(Entrant(sheet=sheet) for sheet in sheets), Stage(round_limit=12))
    replay = rewatch(setup, rules, 1, {sheet.name: "rookie" for sheet in sheets})
    stack = Stack(ReplayScreen(App(rules), replay))
    for typed in ("export", "a scenario"):
        stack.type(typed)
    held, aside = timed(stack.do, lambda: stack.top.entry().submit(str(path))), 0
    if work := stack.top.work():
        start, result = perf_counter(), work.run()
        aside = (perf_counter() - start) * 1000
        held += timed(stack.do, lambda: work.done(result))
    print(f"scenario of 32 fighters, {len(replay.steps)} steps, {path.stat().st_size // 1000} kB:", end=" ")
    print(f"keys held for {held:.0f} ms, {aside:.0f} ms in the background")


if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder:
        os.environ["KICLASH_HOME"] = folder
        campaigns("tournament")
        campaigns("royale")
        brackets()
        exporting(Path(folder, "crowd.toml"))
        for count in (1, 500):
            os.environ["KICLASH_HOME"] = str(Path(folder, str(count)))
            finding(count)
