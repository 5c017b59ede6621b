"""Trips: the whole physical attack pool, against Reflex + Dexterity (p.89)."""

from collections.abc import Iterable

from game.combat.actions.contests import Contested
from game.combat.actions.grapples import out_of_melee
from game.combat.attack.aim import take_aim
from game.combat.attack.landing import distract
from game.combat.attack.launch import answer_threat, attack_cost, cannot_pay
from game.combat.engine.hooks import ATTACK_ENDED
from game.combat.fighter.auras import touch_aura
from game.combat.fighter.checks import DRAGON_RUSH, check, has_rush_waiting, helped_pool, roll
from game.combat.fighter.conditions import gain, lose_charges, until_next_turn_ends
from game.combat.fighter.meters import spend
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.questions import TURN_OR_HELD
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.odds import beats

_RUSH = "rush-attack"


def _sweep(me: Combatant, target: Combatant, choice: Choice) -> Attack:
    """A Dragon Rush that is waiting for a check goes on it. An ally's aid does not, since it is an attack."""
    rushed = choice._replace(extras=(_RUSH,)) if has_rush_waiting(me) else choice
    return Attack(me.index, target.index, rushed, guard_limit=0)


class Trip(Contested):
    verb = "trip"
    kinds = TURN_OR_HELD

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        """It deals no damage and provokes nobody, so no other modifier would do anything."""
        return (_RUSH,)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.has(Condition.PRONE):
            return "already prone"
        if choice.extras and has_rush_waiting(me):
            return "only one Dragon Rush at a time"
        return out_of_melee(bout, me, target) or cannot_pay(me, me.loadout.move(choice))

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        target = bout[choice.target]
        sweep = take_aim(bout, _sweep(me, target, choice)).attack
        return beats(sweep, helped_pool(bout, target, Stat.FOOTING)[0])

    def pay(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        move = me.loadout.move(choice)
        spend(bout, me, attack_cost(me, move), self.verb)
        me.rushes -= bool(move.rush)
        lose_charges(bout, me, me.charges)
        answer_threat(bout, me)

    def contend(self, bout: BoutState, me: Combatant, target: Combatant, choice: Choice) -> None:
        attack = _sweep(me, target, choice)
        aim = take_aim(bout, attack)
        me.helped = tuple(each for each in me.helped if each.source != DRAGON_RUSH)
        target.attackers += (me.index,)
        swept = roll(bout, me, "attack", aim.attack, aim.attack_parts).successes
        attack.landed = swept > check(bout, target, Stat.FOOTING).successes
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=attack.landed))
        distract(bout, target, aim.attack.dice, attack.landed)
        if attack.landed:
            gain(bout, target, Condition.PRONE)
            touch_aura(bout, me, target)
        else:
            gain(bout, target, Condition.UPPER_HAND)
            until_next_turn_ends(bout, target, Condition.UPPER_HAND)
        ATTACK_ENDED.fire(bout, me, attack)
