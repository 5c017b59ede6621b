"""Plays many campaigns and random bouts, and reports every exception, hang and illegal state.

python -m benchmarks.soak [--campaigns N] [--bouts N] [--jobs N] [--seed N] [--only "bout 17"]
"""

import _thread
import json
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

import click

from game.campaign.campaign import Campaign
from game.campaign.records import Terms
from game.campaign.results import result
from game.campaign.start import roster_hero, start_campaign
from game.combat.engine.bout import Bout
from game.combat.rounds.autoplay import Answer, consult
from game.fighters.creation import DIFFICULTY_XP
from game.fighters.legality import problems
from game.fighters.roster import characters
from game.play.playback import recompute
from game.play.resume import resume
from game.play.scenario_export import scenario_text
from game.play.scenarios import check
from game.play.session import Session
from game.rules.decisions import Event, Player
from game.rules.dice import Dice, SeededDice
from game.rules.errors import UserError
from game.rules.ruleset import VARIANTS, Ruleset, load_ruleset
from game.storage.saves.games import write_save
from game.storage.saves.replays import read_replay, write_replay
from game.ui.campaign_text import chronicle, epilogue
from game.ui.transcript import transcript
from tests.support.chaos import (
    MOST_DECISIONS,
    built_sheet,
    check_fighters,
    one_of,
    random_play,
    wild_setup,
    wild_sheet,
)

_HANG_SECONDS = 900
_RESUME_EVERY = 40
_REPLAY_ONE_IN = 8
_SEATED_ONE_IN = 40
_BOUT_PLAYERS = ("random", "random", "random", "rookie", "veteran")
_HERO_PLAYERS = ("veteran", "veteran", "veteran", "rookie", "random")


class Report(NamedTuple):
    case: str
    counts: Counter[str]
    fault: str = ""


@cache
def rulesets() -> list[Ruleset]:
    """`arena` and `book`, with every set of variants that can be played together."""
    names, found = list(load_ruleset()[VARIANTS]), []
    for chosen in (each for size in range(len(names) + 1) for each in combinations(names, size)):
        with suppress(UserError):
            found += [load_ruleset(base, chosen) for base in ("arena", "book")]
    return found


def campaign_case(seed: str, number: int, folder: Path) -> Counter[str]:
    """Any 16 in a row cover each kind at each difficulty under each ruleset."""
    dice = SeededDice(seed)
    kind, other_form = ("tournament", "royale")[number % 2], not dice.pick(3)
    rules = one_of(dice, rulesets()[number // 8 % 2 :: 2])
    terms = Terms(
        kind=kind,
        difficulty=list(DIFFICULTY_XP)[number // 2 % 4],
        seed=dice.pick(10**6),
        entrants=one_of(dice, (0, 8)),
        losers=other_form and kind == "tournament",
        free_for_all=other_form and kind == "royale",
    )
    hero = roster_hero(one_of(dice, characters(rules, "hero")).id, terms, rules)
    session = Session.of_campaign(start_campaign(terms, hero, rules), one_of(dice, _HERO_PLAYERS), keep=False)
    counts = Counter({"campaigns": 1})
    for session, events in _played(session, folder, counts):  # noqa: B020
        assert session.campaign
        _check_campaign(session.campaign, events)
        if session.recorder and session.recorder.bout.outcome and counts["decisions"] % _REPLAY_ONE_IN == 0:
            _check_replay(session, folder, counts)
    json.dumps(result(session.campaign))
    assert epilogue(session.campaign)
    return counts


def bout_case(seed: str, number: int, folder: Path) -> Counter[str]:
    """Half have fighters that break the creation rules, as a file may.

    Most are random play on the bare engine. The rest seat other players, and go through saves and replays.
    """
    dice, rules = SeededDice(seed), rulesets()[number % len(rulesets())]
    setup = wild_setup(seed, rules, built_sheet if dice.pick(2) else wild_sheet)
    if dice.pick(_SEATED_ONE_IN):
        return Counter(bouts=1, decisions=sum(1 for _ in random_play(setup, rules, seed)))
    players = {entrant.sheet.name: one_of(dice, _BOUT_PLAYERS) for entrant in setup.entrants}
    counts = Counter({"bouts": 1})
    *_, (session, _) = _played(Session.of_bout(setup, rules, seed, players, keep=False), folder, counts)
    bout = session.bout
    assert bout and bout.outcome and (bout.outcome.winners or not bout.standing())
    assert bout.round <= bout.round_limit
    if not dice.pick(_REPLAY_ONE_IN):
        _check_replay(session, folder, counts)
    return counts


def _played(session: Session, folder: Path, counts: Counter[str]) -> Iterator[tuple[Session, list[Event]]]:
    """Yields at the start and after each decision. Now and then it goes on from a save file."""
    yield session, list(session.events)
    while not session.over:
        counts["decisions"] += 1
        assert counts["decisions"] <= MOST_DECISIONS, "it does not end"
        events = list(session.apply(session.think()))
        assert not session.warnings, session.warnings
        if session.recorder:
            check_fighters(session.recorder.bout)
        yield session, events
        if counts["decisions"] % _RESUME_EVERY == 0 and not session.over:
            write_save(folder / "save.json", session.to_save())
            session = resume(folder / "save.json", keep=False)
            counts["resumes"] += 1


def _check_campaign(campaign: Campaign, events: list[Event]) -> None:
    for event in events:
        chronicle(event, campaign.rules)
    if not campaign.bout:
        hero = campaign.hero
        assert min(hero.xp, hero.zeni, hero.fitness, hero.wounds, campaign.days) >= 0
        assert not (broken := problems(hero.sheet, campaign.rules)), broken
        assert bool(campaign.options()) == bool(campaign.decision)


def _check_replay(session: Session, folder: Path, counts: Counter[str]) -> None:
    """From its file, it must verify, be told, and pass as a scenario."""
    recorded = session.replay()
    assert recorded, "playing the choices again ends elsewhere"
    write_replay(folder / "replay.json", recorded)
    replay = read_replay(folder / "replay.json")
    assert not (difference := recompute(replay)[1]), difference
    transcript(replay, detail=True)
    check(scenario_text(replay))
    counts["replays"] += 1


def _consult_strictly(player: Player, bout: Bout, thinking: Dice) -> Answer:
    """In a campaign's off-screen bouts, a player's exception would pass for a forfeit."""
    check_fighters(bout)
    answer = consult(player, bout, thinking)
    assert not answer.complaint, answer.complaint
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


def run_case(seed: int, case: str) -> Report:
    kind, number = case.split()
    play = {"campaign": campaign_case, "bout": bout_case}[kind]
    try:
        with (
            TemporaryDirectory() as folder,
            _watchdog(),
            patch("game.combat.rounds.autoplay.consult", _consult_strictly),
        ):
            return Report(case, play(f"{seed}/{kind}/{number}", int(number), Path(folder)))
    except Exception:
        return Report(case, Counter(), traceback.format_exc())


@click.command(help=__doc__)
@click.option("--campaigns", default=16, show_default=True)
@click.option("--bouts", default=2000, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--only", multiple=True, metavar="CASE", help="Run only this case, named as a fault names it.")
def main(campaigns: int, bouts: int, jobs: int, seed: int, only: tuple[str, ...]) -> None:
    cases = only or [*(f"campaign {n}" for n in range(campaigns)), *(f"bout {n}" for n in range(bouts))]
    counts, faults, started = Counter[str](), 0, perf_counter()
    with Pool(jobs) as pool:
        for report in pool.imap_unordered(partial(run_case, seed), cases):
            counts += report.counts
            if report.fault:
                faults += 1
                click.echo(f"FAULT in {report.case} of seed {seed}\n{report.fault}")
    done = ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items()))
    click.echo(f"{faults} faults in {len(cases):,} cases, {perf_counter() - started:.0f} s. Sound: {done}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
