"""Stances, and charging an energy attack (p.87-88)."""

from collections.abc import Iterable

from game.combat.attack.launch import base_cost, is_used_up
from game.combat.battleground.positions import triggered_by
from game.combat.engine.action import FULL_TURN, Action, opens_turn
from game.combat.fighter.conditions import gain, lose_charges
from game.combat.fighter.meters import priced, spend, unaffordable
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Charged, StanceTaken
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.model.tables import STANCES
from game.combat.model.tallies import RoundMark
from game.rules.decisions import Choice

CHARGE_STANCE = "energy-charge"


def take_stance(bout: BoutState, me: Combatant, stance: str) -> None:
    lose_charges(bout, me, me.charges)
    me.set_active(stance=stance)
    me.this_round += (RoundMark.STANCE,)
    bout.events.append(StanceTaken(me.name, stance))


def energy_attacks(me: Combatant) -> list[str]:
    """The names that `charge` and `clash` take; the empty one is the basic blast."""
    return ["", *(name for name, family in me.loadout.families.items() if family == "energy")]


def firing(name: str, target: str = "") -> Choice:
    return Choice("use" if name else "blast", name, target)


class Stance(Action):
    verb = "stance"
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in bout.rules[STANCES] if key != me.active.stance]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return bout.rules.dials.stance_actions

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        # Otherwise everyone would attack first and then take guard.
        if not opens_turn(bout, me) or RoundMark.STANCE in me.this_round:
            return "a change of stance must open the turn"
        return None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        take_stance(bout, me, choice.name)


def charge_cost(bout: BoutState, me: Combatant, move: Move) -> int:
    return priced(me, -(-base_cost(me, move) * bout.rules.dials.charge_cost // 100))


def charge_gain(bout: BoutState, me: Combatant) -> int:
    return min(bout.rules.dials.charge_steps, me.stats.actions, me.stats.accumulation - me.charges)


def _only_took_stance(bout: BoutState, me: Combatant) -> bool:
    spent = me.stats.actions - me.actions_left
    return RoundMark.STANCE in me.this_round and spent == bout.rules.dials.stance_actions


class Charge(Action):
    """Entering the Energy Charge stance is part of it, whether or not that was chosen first (p.88)."""

    verb = "charge"
    actions = FULL_TURN

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, name) for name in energy_attacks(me)]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return (me.actions_left or FULL_TURN) if me.acted else FULL_TURN

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if not me.stats.accumulation:
            return "needs a dot of Accumulation"
        if me.acted and not _only_took_stance(bout, me):
            return "takes a whole turn"
        if RoundMark.STANCE in me.this_round and me.active.stance != CHARGE_STANCE:
            return "already changed stance this turn"
        return "fully charged" if me.charges >= me.stats.accumulation else None

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if me.charges and me.charging != choice.name:
            return "another attack is being charged"
        move = me.loadout.move(firing(choice.name))
        if is_used_up(me, move):
            return "no uses left"
        return unaffordable(me, charge_cost(bout, me, move))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        move = me.loadout.move(firing(choice.name))
        if me.active.stance != CHARGE_STANCE:
            take_stance(bout, me, CHARGE_STANCE)
        spend(bout, me, charge_cost(bout, me, move), "charging")
        me.charges += charge_gain(bout, me)
        me.charging = choice.name
        if choice.name:
            me.show(choice.name)
        gain(bout, me, Condition.CHARGING)
        bout.events.append(Charged(me.name, move.name, me.charges))
        bout.push(*triggered_by(bout, me, "charge"))
