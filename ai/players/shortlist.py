"""Where nothing is fitted: rehearse the veteran's best ways to open a turn, and keep what turns out best."""

from itertools import islice
from statistics import fmean, variance

from ai.evaluation.assessment import Assessment, Idea
from ai.players.rehearsal import Rehearsal, SteadyDice
from ai.players.veteran import ideas
from game.combat.engine.bout import Bout
from game.combat.model.questions import TURN
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.portable import raised

_IDEAS_HEARD = 6
_MOST_CANDIDATES = 3
_LEAST_REHEARSALS = 2
_DOUBT = 0.12
"""How far a forecast's worth may be out, as a share of the damage that a round usually sees."""


def by_rehearsal(view: Bout, positions: int) -> Idea:
    weighed = ideas(view, LEVEL_HEADED)
    best = next(weighed)
    # Once a turn is under way, its exact plan is better than any that a sample of dice could find.
    opens_turn = view.question.kind == TURN and not view.decider.acted
    if opens_turn and (rivals := list(islice(weighed, _IDEAS_HEARD))):
        look = Assessment(view, temperament=LEVEL_HEADED)
        if len(candidates := _shortlist(look, best, rivals)) > 1:
            return _search(look, candidates, positions)
    return best


def _search(look: Assessment, candidates: list[Idea], positions: int) -> Idea:
    """Every candidate meets the same dice. The noisier its results, the more its forecast counts."""
    rehearsal, first = Rehearsal(look), candidates[0]
    budget = positions if look.duelling else positions // 2
    trials: list[list[float]] = []
    while rehearsal.positions < budget or len(trials) < _LEAST_REHEARSALS:
        seed = look.bout.dice.chance()
        trials.append([rehearsal.worth_of(idea.choice, SteadyDice(seed)) for idea in candidates])
    doubt = raised(_DOUBT * (look.output + look.peril), 2)

    def lead(place: int) -> float:
        gaps = [trial[place] - trial[0] for trial in trials]
        noise = (variance(gaps) + doubt) / (len(gaps) - 1)
        forecast = candidates[place].worth - first.worth
        return forecast + (fmean(gaps) - forecast) * doubt / (doubt + noise)

    return candidates[max(range(len(candidates)), key=lead)]


def _shortlist(look: Assessment, best: Idea, rivals: list[Idea]) -> list[Idea]:
    """Different plans that are close in worth. What the fighter's temperament favours is heard first."""
    view, favourite = look.bout, next(ideas(look.bout)).choice
    plans: dict[tuple[str, str], Idea] = {}
    for idea in [best, *sorted(rivals, key=lambda idea: idea.choice != favourite)]:
        choice, action = idea.choice, view.action_for(idea.choice)
        attacks = action and action.attacks and choice.target
        if idea.worth >= best.worth - 0.4 * (look.output + look.peril) and (
            idea is best or choice.verb != "end"
        ):
            plans.setdefault(("attack", "") if attacks else (choice.verb, choice.name), idea)
    return list(plans.values())[:_MOST_CANDIDATES]
