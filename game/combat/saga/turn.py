"""A turn has one main choice, which takes whatever is left of it."""

from game.combat.battleground.positions import can_set_off
from game.combat.engine.action import Action
from game.combat.engine.hooks import ACTING
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.model.tallies import RoundMark
from game.rules.decisions import Choice


def rest_of_turn(me: Combatant) -> int:
    return max(1, me.actions_left)


def too_late(me: Combatant) -> str | None:
    return "you have already attacked this turn" if RoundMark.COMMITTED in me.this_round else None


@ACTING.hook("one-main-choice")
def _commit(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    if (action.attacks and choice.target) or choice.verb in ("trip", "grapple"):
        me.this_round += (RoundMark.COMMITTED,)


def needs_dash(me: Combatant, target: Combatant, move: Move) -> bool:
    """A combo or a wind-up of blows crosses any distance, and leaps at a flier."""
    return move.family == "physical" and distance(me.square, target.square) > me.stats.reach


def cannot_close(me: Combatant, target: Combatant, move: Move) -> str | None:
    return "cannot run" if needs_dash(me, target, move) and not can_set_off(me, False) else None
