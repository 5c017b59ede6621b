"""The master judges each choice by an evaluation that was fitted to thousands of its own duels."""

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.chances import chance_to_win
from ai.evaluation.main_choices import plays_saga
from ai.evaluation.network import Figures, evaluation, fitted_on
from ai.evaluation.position import facing, lone_rival, side_of
from ai.players.candidates import Candidate, candidates
from ai.players.finesse import with_finesse
from ai.players.lookahead import worths_of
from ai.players.luck import on_luck
from ai.players.scholar import on_a_weakness
from ai.players.shortlist import by_rehearsal
from ai.players.veteran import Veteran
from ai.saga.mains import leaves_actions
from ai.tactics.reactions import is_beneath_notice
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.questions import DecisionKind
from game.combat.model.tallies import INSIGHT
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.decisions import Advice, Choice

POSITIONS = 600
"""The budget for rehearsing one decision. Counting positions, not time, lets a seed reproduce a bout."""
_FITTED = (DecisionKind.TURN, DecisionKind.DEFEND, DecisionKind.COUNTER)


class Master(Veteran):
    def __init__(self, positions: int = POSITIONS) -> None:
        self.positions = positions

    def fight(self, view: Bout) -> Advice:
        if idea := on_luck(view):
            return Advice(*idea[1:])
        if not is_beneath_notice(view) and (foe := _fitted_rival(view)):
            return Advice(*self._by_evaluation(Assessment(view, foe, LEVEL_HEADED))[1:])
        if plays_saga(view, view.decider):
            return on_a_weakness(view) or Advice(*with_finesse(view)[1:])
        return Advice(*by_rehearsal(view, self.positions)[1:])

    def chance_to_win(self, bout: Bout, me: Combatant) -> float:
        return chance_to_win(bout, me)

    def _by_evaluation(self, look: Assessment) -> Idea:
        found = candidates(look)
        if len(found) < 2:
            return found[0].idea
        bout, me, foe = look.bout, look.me, look.foe
        position = facing(side_of(bout, me, foe, is_master=True), side_of(bout, foe, me))
        best = self.pick(look, position, found).idea
        return _sensing_first(look, best) or best

    def pick(self, look: Assessment, position: Figures, found: list[Candidate]) -> Candidate:
        worths = worths_of(evaluation(fitted_on(look.bout.rules)), look, position, found)
        return found[worths.index(max(worths))]


def _sensing_first(look: Assessment, main: Idea) -> Idea | None:
    me, foe, choice = look.me, look.foe, Choice("sense", "", look.foe.name)
    if leaves_actions(main.choice) and me.actions_left > 1 and not me.count(INSIGHT.of(foe.index)):
        reason = f"The action is spare: use it to read {foe.name}'s techniques."
        return None if look.bout.refusal(choice) else Idea(main.worth, choice, reason)
    return None


def _fitted_rival(view: Bout) -> Combatant | None:
    """The fit knows nothing of variants, goals, bosses' phases or a closing field."""
    me = view.decider
    if view.question.kind == DecisionKind.TURN and not me.actions_left:
        return None
    if view.rules.variants or view.stage.goal or view.margin or view.question.kind not in _FITTED:
        return None
    foe = lone_rival(view, me)
    return None if not foe or me.loadout.phases or foe.loadout.phases or len(view.standing()) > 2 else foe
