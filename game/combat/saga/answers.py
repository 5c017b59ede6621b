"""Giving up a turn's attacks to brace, or to get out of the way."""

from typing import ClassVar

from game.combat.engine.action import Action
from game.combat.engine.hooks import TARGETED
from game.combat.fighter.conditions import gain, set_timer
from game.combat.fighter.meters import recover
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.saga.turn import rest_of_turn, too_late
from game.combat.saga.wind_ups import is_wind_up, scale
from game.rules.decisions import Choice
from game.rules.ids import ConditionId


class Sidestep(Action):
    """Lasts until the fighter's next turn."""

    verb = "sidestep"
    common = False
    condition: ClassVar[ConditionId] = Condition.DODGING

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return rest_of_turn(me)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return too_late(me)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.events.append(Acted(me.name, self.verb))
        gain(bout, me, self.condition)
        set_timer(me, self.condition, "effect")


class Guard(Sidestep):
    """A brace, which also gathers Ki. The verb `brace` is a squad's."""

    verb = "guard"
    condition = Condition.BRACED

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        super().perform(bout, me, choice)
        recover(bout, me, "bracing", ki=ki_from_brace(bout, me))


def ki_from_brace(bout: BoutState, me: Combatant) -> int:
    return min(bout.rules.dials.brace_ki, me.max_ki - me.ki)


def past_brace(bout: BoutState, move: Move) -> int:
    """Percent."""
    return max(0, min(100, move.stats.past_brace)) if is_wind_up(move) else bout.rules.dials.braced_combo


@TARGETED.hook("braced")
def _absorb(bout: BoutState, me: Combatant, draft: Draft) -> None:
    scale(draft, past_brace(bout, draft.move))
