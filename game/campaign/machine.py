"""The state machine of every kind of campaign. Nothing else changes a campaign's state."""

from game.campaign import openings, progress
from game.campaign.run import Run
from game.campaign.states import State, Trigger
from game.rules.machine import StateMachine, Transition


def _road_is_clear(run: Run) -> bool:
    return not run.menace


def _squad_is_waiting(run: Run) -> bool:
    return bool(run.menace)


def _squad_has_waited_a_night(run: Run) -> bool:
    """Goons strike on the first night, which leaves days to recover in."""
    return _squad_is_waiting(run) and run.days < run.opposition.days


def _somebody_calls(run: Run) -> bool:
    return bool(run.callers)


def _hero_is_champion(run: Run) -> bool:
    return run.fixture is None and run.champion == run.hero.name


def _hero_is_out(run: Run) -> bool:
    return run.fixture is None and run.champion != run.hero.name


def _fusion_is_offered(run: Run) -> bool:
    return run.fixture is not None and bool(progress.suitor(run))


def _only_a_bout_awaits(run: Run) -> bool:
    return run.fixture is not None and not progress.suitor(run)


CAMPAIGN_MACHINE: StateMachine[Run] = StateMachine(
    "state",
    [
        Transition(Trigger.FIGHT, State.CAMP, State.BOUT, _road_is_clear),
        Transition(Trigger.FIGHT, State.CAMP, State.WAYLAID, _squad_is_waiting),
        Transition(Trigger.WAYLAY, State.CAMP, State.WAYLAID, _squad_has_waited_a_night),
        Transition(Trigger.TRAIN, State.CAMP, State.DRILL),
        Transition(Trigger.STOP, State.DRILL, State.CAMP),
        Transition(Trigger.VISIT, State.CAMP, State.OFFER),
        Transition(Trigger.CALL, State.CAMP, State.OFFER, _somebody_calls, openings.let_caller_in),
        Transition(Trigger.ANSWER, State.OFFER, State.CAMP, action=progress.end_visit),
        Transition(Trigger.SPAR, State.CAMP, State.SPARRING),
        Transition(Trigger.END_FIGHT, State.SPARRING, State.CAMP, action=progress.end_sparring),
        Transition(Trigger.EVADE, State.WAYLAID, State.CAMP, action=progress.shirk_ambush),
        Transition(Trigger.FIGHT, State.WAYLAID, State.AMBUSH),
        Transition(Trigger.END_FIGHT, State.AMBUSH, State.CAMP, action=progress.end_ambush),
        Transition(Trigger.END_FIGHT, State.BOUT, State.ELSEWHERE, action=progress.end_bout),
        Transition(
            Trigger.MOVE_ON, State.ELSEWHERE, State.CAMP, _only_a_bout_awaits, progress.return_to_camp
        ),
        Transition(
            Trigger.MOVE_ON, State.ELSEWHERE, State.FUSION, _fusion_is_offered, progress.return_to_camp
        ),
        Transition(Trigger.MOVE_ON, State.ELSEWHERE, State.WISH, _hero_is_champion, progress.break_camp),
        Transition(Trigger.MOVE_ON, State.ELSEWHERE, State.DEFEATED, _hero_is_out, progress.break_camp),
        Transition(Trigger.ANSWER, State.FUSION, State.CAMP, action=progress.dismiss_suitor),
        Transition(Trigger.WISH, State.WISH, State.CHAMPION),
    ],
    on_enter={
        State.DRILL: openings.begin_workout,
        State.SPARRING: openings.begin_sparring,
        State.WAYLAID: openings.waylay,
        State.AMBUSH: openings.spring_ambush,
        State.BOUT: openings.begin_bout,
        State.FUSION: progress.offer_fusion,
        State.WISH: progress.take_title,
        State.CHAMPION: progress.grant_wish,
        State.DEFEATED: progress.go_out,
    },
)


def fire(run: Run, trigger: Trigger) -> None:
    CAMPAIGN_MACHINE.fire(run, trigger)


def follow_up(run: Run) -> None:
    """After any choice, fire what nobody chooses."""
    if run.bout and run.bout.outcome:
        fire(run, Trigger.END_FIGHT)
    for trigger in (Trigger.CALL, Trigger.WAYLAY):
        if run.state is State.CAMP:
            CAMPAIGN_MACHINE.offer(run, trigger)
