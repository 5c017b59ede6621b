"""Writes a sample of each kind of file into saves/, under today's format numbers.

Samples of earlier formats are left alone: the tests open them for ever.
"""

import os
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from game.campaign.records import Terms
from game.campaign.results import champion_sheet, run_record
from game.campaign.start import roster_hero, start_campaign
from game.combat.model.setup import duel
from game.combat.rounds.autoplay import streams
from game.fighters.roster import roster_sheet
from game.play import bracket_entry
from game.play.bracket_bouts import advance
from game.play.bracket_files import BRACKET, write_bracket
from game.play.bracket_sessions import open_bout
from game.play.played import brought_up_to_date
from game.play.recording import Recorder, rewatch
from game.play.session import HUMAN, Session
from game.rules.dice import ScriptedDice
from game.rules.ruleset import load_ruleset
from game.storage.entrants import Signup
from game.storage.io.home import home
from game.storage.io.json_files import now
from game.storage.saves.game_list import SAVE
from game.storage.saves.games import write_save
from game.storage.saves.half_made import HALF_MADE, HalfMade, keep_half_made
from game.storage.saves.hall import HONOUR, Honour, add_honour
from game.storage.saves.history import HISTORY, write_played
from game.storage.saves.replays import REPLAY, write_replay
from game.storage.saves.settings import SETTINGS, Settings, save_settings

SAMPLES = Path(__file__).parents[1] / "saves"
ARENA = load_ruleset("arena")
SEED = 7
DUEL = duel(roster_sheet("aya", 50, ARENA), roster_sheet("old-moss", 50, ARENA))
VETERANS = {entrant.sheet.name: "veteran" for entrant in DUEL.entrants}


def campaigns(kind, rules=ARENA, **more):
    for seed in range(SEED, SEED + 100):
        terms = Terms(kind=kind, difficulty="easy", seed=seed, entrants=8, **more)
        campaign = start_campaign(terms, roster_hero("aya", terms, rules), rules)
        yield Session.of_campaign(campaign, "veteran", keep=False)


def first(sessions, wanted):
    """Lets the AI play each in turn, until one reaches the moment that is wanted."""
    for session in sessions:
        while not (wanted(session) or session.over):
            session.apply(session.think())
        if wanted(session):
            return session
    raise SystemExit("no seed reaches the moment that is wanted")


def keep(name, session):
    """Aya goes to whoever resumes."""
    save = evolve(session.to_save(), players=session.players | {"Aya": HUMAN})
    write_save(SAMPLES / f"save-{SAVE.number}-{name}.json", save, keep_previous=False)


def saves():
    lone = Session.of_bout(DUEL, ARENA, SEED, VETERANS, keep=False)
    keep("duel-mid-attack", first([lone], lambda s: s.bout.attacks))
    keep(
        "tournament-camp",
        first(campaigns("tournament"), lambda s: s.campaign.wins and s.campaign.state == "camp"),
    )
    keep(
        "tournament-elsewhere",
        first(campaigns("tournament"), lambda s: s.campaign.wins and s.awaits_other_bouts),
    )
    keep("royale-bout", first(campaigns("royale"), lambda s: s.bout and s.bout.round == 2))
    bracket = advance(
        bracket_entry.enter([Signup()] * 5, ARENA, SEED, 50, bracket_entry.Terms(losers=True), ["aya"]), ARENA
    )
    keep("bracket", open_bout(bracket, ARENA))


def brackets():
    terms = bracket_entry.Terms(format="swiss", rounds=2, best_of=3)
    field = [Signup(team=n // 2 + 1, player="rookie") for n in range(6)]
    fought = advance(bracket_entry.enter(field, ARENA, SEED, 50, terms), ARENA)
    write_bracket(SAMPLES / f"bracket-{BRACKET.number}-swiss-teams.json", fought, ARENA)


def replays():
    write_replay(SAMPLES / f"replay-{REPLAY.number}-duel.json", rewatch(DUEL, ARENA, SEED, VETERANS))
    dice = ScriptedDice(streams(SEED)[0], {"initiative": [10, 1], "attack": [9] * 50})
    recorder = Recorder.start(DUEL, load_ruleset("book"), dice)
    recorder.apply(recorder.bout.read("blast"))
    write_replay(SAMPLES / f"replay-{REPLAY.number}-scripted-unfinished.json", recorder.replay())


def stores():
    save_settings(Settings(four_zeroes=True, orders={"counter": "always"}))
    shutil.copy(home() / "settings.json", SAMPLES / f"settings-{SETTINGS.number}.json")
    won = first(campaigns("tournament"), lambda s: s.over and run_record(s.campaign)["won"]).campaign
    add_honour("sample", Honour(saved=now(), record=run_record(won), sheet=champion_sheet(won)))
    shutil.copy(home() / "hall" / "sample.json", SAMPLES / f"hall-of-fame-{HONOUR.number}.json")


def saga():
    runs = partial(campaigns, "tournament", load_ruleset("saga"), villain="mother-blight")
    keep("saga-offer", first(runs(), lambda s: s.campaign.state == "offer"))
    keep(
        "saga-boss",
        boss := first(
            runs(),
            lambda s: s.bout and any(f.is_follower for f in s.bout.standing()) and s.campaign.grants > 1,
        ),
    )
    write_played("sample", brought_up_to_date(None, boss))
    shutil.copy(home() / "history" / "sample.json", SAMPLES / f"history-{HISTORY.number}.json")
    keep_half_made(HalfMade(name="Aya", picks=("saiyan", "3", "tail")))
    shutil.copy(home() / "half-made.json", SAMPLES / f"half-made-hero-{HALF_MADE.number}.json")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["KICLASH_HOME"] = scratch
        saves()
        brackets()
        replays()
        stores()
        saga()
