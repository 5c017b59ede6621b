"""How each thing that takes the hero out of camp begins."""

from attrs import evolve

from game.campaign.events import StoryTold
from game.campaign.fights import begin_fight, entrants_of, facing_the_hero
from game.campaign.healing import DAY, heal_naturally
from game.campaign.matchup import growth
from game.campaign.meetings import has_score_to_settle, last_meeting
from game.campaign.records import FightKind, Workout
from game.campaign.rivals import squad_of
from game.campaign.run import Run
from game.campaign.story import tell
from game.combat.battleground.generation import roll_stage
from game.combat.model.setup import RING, Entrant
from game.fighters.stat_names import Stat

SPARRING_ROUNDS = 3
AMBUSH_ROUNDS = 8


def begin_workout(run: Run) -> None:
    run.workouts += (Workout(before=run.upcoming.title),)


def sparring_partner(run: Run) -> str:
    """The latest to go out is still about, with time to spare. Empty if there is nobody."""
    fought = (name for fight in reversed(run.history) if fight.kind is FightKind.BOUT for name in fight.names)
    for name in fought:
        free = name not in (run.hero.sheet.fused_with, *run.upcoming.foes) and name in run.rivals
        if free and run.rivals[name].sheet.role == "hero" and run.is_out(name):
            return name
    return ""


def begin_sparring(run: Run) -> None:
    partner, run.sparred = sparring_partner(run), True
    tell(run, "sparring", partner=partner)
    stage = evolve(RING, round_limit=SPARRING_ROUNDS)
    begin_fight(run, FightKind.SPARRING, "Sparring", entrants_of(run, [partner]), stage)


def let_caller_in(run: Run) -> None:
    run.visiting, run.callers = run.callers[0], run.callers[1:]


def waylay(run: Run) -> None:
    tell(run, "waylaid", squad=squad_of(run, run.menace).name)


def spring_ambush(run: Run) -> None:
    """Whoever has listened about town cannot be surprised."""
    squad = squad_of(run, run.menace)
    warned = any(Stat.LISTEN in run.scouted.get(name, ()) for name in run.upcoming.foes)
    stage = roll_stage(run.stream(f"ambush/{run.wins}"), run.rules)
    stage = evolve(stage, ambush="" if warned else squad.name, round_limit=AMBUSH_ROUNDS)
    run.menace = 0
    begin_fight(run, FightKind.AMBUSH, "Ambush", [Entrant(sheet=squad)], stage)


def begin_bout(run: Run) -> None:
    fixture = run.upcoming
    foes = [*facing_the_hero(run, fixture.foes), *filter(None, [fixture.intruder])]
    heal_naturally(run, run.days * DAY)
    run.days = 0
    if grown := growth(run):
        run.events.append(StoryTold("growth", grown))
    if known := [name for name in fixture.foes if last_meeting(run, name)]:
        tell(run, "revenge" if has_score_to_settle(run, known[0]) else "rematch", rival=known[0])
    begin_fight(run, FightKind.BOUT, fixture.title, foes, fixture.stage)
