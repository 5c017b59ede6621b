"""What a campaign leaves behind: its result, its line in the hall of fame, and the hero's sheet."""

from typing import Any

from attrs import asdict, evolve

from game.campaign.records import Fight
from game.campaign.run import Run
from game.fighters.sheet import Sheet


def run_record(run: Run) -> dict[str, Any]:
    sheet, official = run.hero.sheet, run.official
    return {
        "name": sheet.name,
        "race": sheet.race,
        "kind": run.terms.kind,
        "difficulty": run.terms.difficulty,
        "rules": run.rules.name,
        "seed": run.terms.seed,
        "won": run.champion == sheet.name,
        "reached": run.fixture.title if run.fixture else official[-1].title,
        "wins": run.wins,
        "losses": len(official) - run.wins,
        "power_level": sheet.power_level,
        "wish": run.wish,
        "champion": run.champion,
        "rung": run.terms.rung,
    }


def result(run: Run) -> dict[str, Any]:
    """The record, with every fight of the hero's and every day of training."""
    return {
        **run_record(run),
        "villain": run.villain,
        "offers": list(run.dealt),
        "bouts": [_bout(fight, run.hero.name) for fight in run.history if fight.watched],
        "training": [
            {
                "before": workout.before,
                "fitness": workout.fitness,
                "drills": [{**asdict(drill), "passed": drill.passed} for drill in workout.drills],
            }
            for workout in run.workouts
        ],
    }


def _bout(fight: Fight, hero: str) -> dict[str, Any]:
    assert fight.outcome is not None
    rounds = fight.outcome.rounds
    met = [each.sheet for each in fight.setup.entrants[1:] if each.arrives <= max(1, rounds)]
    return {
        "kind": fight.kind,
        "title": fight.title,
        "won": hero in fight.winners,
        "how": fight.outcome.how,
        "rounds": rounds,
        "opponents": [{"name": sheet.name, "role": sheet.role} for sheet in met],
    }


def champion_sheet(run: Run) -> Sheet:
    """For a fighter file. Soul Points belong to a campaign, so they stay behind."""
    return evolve(run.hero.sheet, soul_points=None, withered=0)
