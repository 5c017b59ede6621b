"""Actions that force a check on a rival, who may first spend a Dragon Rush on it (p.86)."""

from game.combat.engine.action import ACTIONS, Targeted
from game.combat.engine.agenda import fighter_step
from game.combat.model.combatant import Combatant
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import Contend, ask
from game.rules.decisions import Choice


class Contested(Targeted):
    def rival(self, bout: BoutState, me: Combatant, choice: Choice) -> Combatant:
        return bout[choice.target]

    def pay(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        """Whatever it costs besides the action."""

    def contend(self, bout: BoutState, me: Combatant, rival: Combatant, choice: Choice) -> None:
        raise NotImplementedError

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        self.pay(bout, me, choice)
        rival = self.rival(bout, me, choice).index
        bout.push(ask(rival, DecisionKind.RESIST, me.index), Contend(me.index, rival, choice))


def contested(step: Contend) -> Contested:
    action = ACTIONS[TURN][step.choice.verb]
    assert isinstance(action, Contested)
    return action


def chance_to_resist(bout: BoutState) -> float:
    """While a RESIST question is open: that the rival withstands the action, with the dice it now has."""
    step = bout.agenda[-1]
    assert isinstance(step, Contend)
    return 1 - (contested(step).success_chance(bout, bout.fighters[step.who], step.choice) or 0.0)


@fighter_step(Contend)
def _contend(bout: BoutState, me: Combatant, step: Contend) -> None:
    if (rival := bout.fighters[step.rival]).standing:
        contested(step).contend(bout, me, rival, step.choice)
