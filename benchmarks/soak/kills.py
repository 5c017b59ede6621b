"""Kills a job that writes files, once at each step of its writing, and checks that nothing is lost."""

import builtins
import io
import multiprocessing
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from attrs import evolve

from benchmarks.soak.coverage import DONE, bases
from benchmarks.soak.sitting import Sitting
from game.campaign.records import Terms
from game.campaign.start import roster_hero, start_campaign
from game.campaign.states import State
from game.cli import bracket, replay
from game.combat.model.setup import Entrant, Setup
from game.fighters.roster import roster_sheet
from game.play.bracket_files import read_bracket
from game.play.resume import AlreadyOver, resume
from game.play.seats import HUMAN, player_called
from game.play.session import Session
from game.rules.dice import SeededDice
from game.rules.ruleset import load_ruleset
from game.storage.fighters import write_fighter
from game.storage.io.home import home
from game.storage.saves.game_list import list_saves
from game.storage.saves.games import Save
from game.storage.saves.hall import read_hall
from game.storage.saves.history import Played, read_history
from game.storage.saves.replays import filed_replays, read_replay, write_replay
from game.ui.brackets.exports import EXPORTS
from tests.support.campaigns import fight

_FILE_CALLS = (builtins.open, os.replace, os.rename, os.unlink)


class Job:
    """Made in an empty home, which it fills. Each run of `work` then starts from a copy of that."""

    def __init__(self, rules: str, seed: int) -> None:
        self.rules, self.seed = load_ruleset(rules), seed

    def work(self) -> Iterator[None]:
        """Yields each time that the player would take something to be written."""
        raise NotImplementedError

    def check(self, written: int) -> None:
        """After a kill that came when `work` had yielded so often."""
        raise NotImplementedError


def _step(session: Session) -> None:
    """The same choice whenever it is asked at the same place."""
    view = (session.bout or session.game).view(SeededDice(0))
    session.apply(player_called("veteran").choose(view) if session.human_to_move else session.think())


def _place(session: Session) -> Save:
    return evolve(session.to_save(), rules=None)


class Saving(Job):
    """Resumes a campaign and plays on, with a named save between two autosaves."""

    def __init__(self, rules: str, seed: int) -> None:
        super().__init__(rules, seed)
        terms = Terms(seed=seed, entrants=8)
        hero = roster_hero("aya", terms, self.rules)
        session = Session.of_campaign(start_campaign(terms, hero, self.rules))
        for _ in range(seed % 20):
            _step(session)
        session.save_as("mine")
        session.save()
        ahead = resume(keep=False)
        self.places = [_place(ahead)]
        for _ in range(2):
            _step(ahead)
            self.places.append(_place(ahead))

    def work(self) -> Iterator[None]:
        session = resume()
        _step(session)
        yield
        session.save_as("mine", replace=True)
        yield
        _step(session)
        yield

    def check(self, written: int) -> None:
        assert not [each.problem for each in list_saves() if each.problem]
        assert _place(resume(keep=False)) in self.places[(written + 1) // 2 :]
        assert _place(resume("mine", keep=False)) in self.places[written // 2 : 2]


class _Ending(Job):
    """Makes a game's last decision, which writes the history and then deletes the save."""

    def work(self) -> Iterator[None]:
        _step(resume())
        yield

    def finished(self) -> list[Played]:
        """Once the player has come back to any save that is left."""
        unreadable: dict[Path, str] = {}
        read_history(unreadable)
        assert not unreadable, unreadable
        if list_saves():
            with suppress(AlreadyOver):
                session = resume()
                while not session.over:
                    _step(session)
        assert not list_saves()
        return [each for each in read_history() if each.finished]


class EndingADuel(_Ending):
    def __init__(self, rules: str, seed: int) -> None:
        super().__init__(rules, seed)
        setup = Setup(tuple(Entrant(sheet=roster_sheet(key, 50, self.rules)) for key in ("aya", "torrin")))
        seats = {setup.entrants[0].sheet.name: HUMAN}
        earlier, session = (Session.of_bout(setup, self.rules, seed, seats) for _ in range(2))
        while not earlier.over:
            _step(earlier)
        (self.earlier,) = (each for each in read_history() if each.finished)
        while session.applied < earlier.applied - 1:
            _step(session)

    def check(self, written: int) -> None:
        finished = self.finished()
        assert self.earlier in finished
        assert len(finished) == 2
        assert all(len(each.replay_files()) == 1 for each in finished)
        assert all(read_replay(path).outcome for path in filed_replays())


class WinningATitle(_Ending):
    def __init__(self, rules: str, seed: int) -> None:
        super().__init__(rules, seed)
        terms = Terms(seed=seed, entrants=8)
        campaign = start_campaign(terms, roster_hero("aya", terms, self.rules), self.rules)
        while campaign.state is not State.WISH:
            fight(campaign)
        Session.of_campaign(campaign)

    def check(self, written: int) -> None:
        assert [each.won for each in self.finished()] == [True]
        assert len(read_hall()) == 1


class Exporting(Job):
    """Writes every kind of export over an earlier one."""

    def __init__(self, rules: str, seed: int) -> None:
        super().__init__(rules, seed)
        self.versions: list[dict[str, bytes]] = []
        for version in (1, 0):
            self._prepare(version)
            self._export(version)
            self.versions.append({path.name: path.read_bytes() for path in home().glob("out.*")})

    def _prepare(self, version: int) -> None:
        sheets = (roster_sheet(key, 50, self.rules) for key in ("aya", "torrin"))
        setup = Setup(tuple(Entrant(sheet=sheet) for sheet in sheets))
        session = Session.of_bout(setup, self.rules, self.seed + version, {}, keep=False)
        for _ in range(5):
            _step(session)
        recorded = session.replay()
        assert recorded
        write_replay(home() / f"{version}.json", recorded)

    def _export(self, version: int) -> None:
        out = home() / "out"
        cup = ["Ann", "Bo", "--rules", self.rules.name, "--seed", str(self.seed + version), "--jobs", "1"]
        cup += ["--save", str(home() / "cup.json"), *(f"--export={out}{suffix}" for suffix in EXPORTS)]
        told = [str(home() / f"{version}.json"), f"--transcript={out}.txt", f"--scenario={out}.toml"]
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            bracket.command.main([*cup, "--json"], standalone_mode=False)
            replay.command.main(told, standalone_mode=False)
        write_fighter(roster_sheet("aya", 50 * version, self.rules), out.with_suffix(".fighter.toml"))

    def work(self) -> Iterator[None]:
        self._export(1)
        yield

    def check(self, written: int) -> None:
        read_bracket(home() / "cup.json")
        for name in self.versions[0]:
            whole = [each[name] for each in self.versions[: 2 - written]]
            assert (home() / name).read_bytes() in whole, f"{name} is neither the old nor the new"


JOBS = {"saves": Saving, "history": EndingADuel, "the hall": WinningATitle, "exports": Exporting}


def _stopping_at(step: int, stop: Callable[[], None]) -> Callable[..., None]:
    """A profiler that stops after the call that is that step: a file opened, written, renamed or deleted."""
    steps = count()

    def watch(frame: Any, event: str, called: Any) -> None:
        if event == "c_return":
            is_writing = isinstance(getattr(called, "__self__", None), io.BufferedWriter)
            if (is_writing or called in _FILE_CALLS) and next(steps) == step:
                stop()

    return watch


def _work_until(job: Job, step: int, folder: Path, parent: Connection) -> None:
    # A fork server, Linux's default from Python 3.14, keeps the environment that it was started with.
    os.environ["KICLASH_HOME"] = str(folder)
    written = 0

    def wait_to_be_killed(is_done: bool = False) -> None:
        sys.setprofile(None)
        parent.send((written, is_done))
        parent.poll(60)
        os._exit(1)

    sys.setprofile(_stopping_at(step, wait_to_be_killed))
    for _ in job.work():
        written += 1
    wait_to_be_killed(is_done=True)


def kill_at_every_step(job: Job, spare: Path) -> int:
    """Returns the number of kills. `spare` is a name for a copy of the home."""
    shutil.copytree(home(), spare, symlinks=True)
    for step in count():
        shutil.rmtree(home())
        shutil.copytree(spare, home(), symlinks=True)
        ours, theirs = multiprocessing.Pipe()
        child = multiprocessing.Process(target=_work_until, args=(job, step, home(), theirs))
        child.start()
        theirs.close()
        try:
            written, is_done = ours.recv()
        finally:
            child.kill()
            child.join()
        try:
            job.check(written)
        except Exception as error:
            error.add_note(f"after a kill at step {step}")
            raise
        if is_done:
            break
    return step


def kill_case(sitting: Sitting, number: int) -> None:
    what = list(JOBS)[number % len(JOBS)]
    job = JOBS[what](bases()[number % len(bases())], sitting.dice.pick(10**6))
    sitting.counts[DONE, f"kills in {what}"] += kill_at_every_step(job, sitting.folder / "spare")
