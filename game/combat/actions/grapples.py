"""Grapples, what can be done from inside one, and trips (p.31, 64, 86, 89)."""

from collections.abc import Iterable

from game.combat.actions.attacks import modifier_refusal, wrong_target
from game.combat.attack.aim import modifier_limit, take_aim
from game.combat.attack.landing import distract
from game.combat.battleground.positions import beside, place, reachable
from game.combat.engine.action import Action, Targeted
from game.combat.fighter.checks import Contest, check, helped_pool, passes, roll
from game.combat.fighter.conditions import gain, let_go, lose_charges, until_next_turn_ends
from game.combat.fighter.meters import hurt, lose_ki, priced, recover, spend, tire, unaffordable
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import ask
from game.combat.model.tables import ATTACK_MODIFIERS
from game.combat.model.tallies import RoundMark, Tally
from game.combat.rounds.turns import TAIL_DC
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.odds import beats

TRIP_KI = 2
_WRESTLING = Contest(Stat.GRAPPLE, Stat.GRAPPLE)
_RESIST_DC = 3
_KI_PER_EMPOWER = 3
_LIFE_PER_VITAE = 5


def _out_of_melee(bout: BoutState, me: Combatant, target: Combatant) -> str | None:
    return wrong_target(bout, me, target) if me.in_melee_with(target) else "must be in melee"


def has_opening(bout: BoutState, me: Combatant, target: Combatant) -> bool:
    """Whether any attack modifier is granted against the target without buying one."""
    held = me.stats.advantage or me.stats.power_shot or me.stats.deadly_blow or me.has(Condition.RAGING)
    return bool(held or target.stats.exposed or bout.flankers(me, target))


class Grapple(Targeted):
    """Needs an attack modifier: one that the situation grants, or the price of one after `with`."""

    verb = "grapple"

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        target = bout[choice.target]
        bought = [key for key, each in bout.rules[ATTACK_MODIFIERS].items() if each.ki and not each.needs]
        tender = target.stats.has_tail and target.sheet.tail and target.sheet.tail_training < TAIL_DC
        return [*bought, "tail"] if tender else bought

    def _price(self, me: Combatant, choice: Choice) -> int:
        bought = tuple(key for key in choice.extras if key != "tail")
        return priced(me, me.loadout.move(Choice("strike", extras=bought)).bought) if bought else 0

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if reason := _out_of_melee(bout, me, target):
            return reason
        if target.sheet.is_squad:
            return "a squad cannot be held"
        if target.held_by >= 0 or target.holding >= 0:
            return "already in a grapple"
        if modifier_limit(me) == 2 and not me.has(Condition.RAGING):
            return "too badly hurt to gain attack modifiers"
        if not (price := self._price(me, choice)) and not has_opening(bout, me, target):
            return "needs an opening, or a bought modifier such as haste"
        return modifier_refusal(bout, me, choice.extras) or unaffordable(me, price)

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _WRESTLING.chance(bout, me, bout[choice.target])

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        spend(bout, me, self._price(me, choice), "grapple")
        seized = _WRESTLING.roll(bout, me, target) > 0
        by_tail = "tail" in choice.extras
        bout.events.append(Acted(me.name, self.verb, "tail" if by_tail else "", target.name, seized))
        if not seized:
            bout.push(ask(target.index, DecisionKind.REVERSAL, me.index))
            return
        me.holding, target.held_by = target.index, me.index
        gain(bout, me, Condition.HOLDING)
        gain(bout, target, Condition.GRAPPLED)
        if by_tail:
            target.tally[Tally.TAIL_HELD] = 1
            gain(bout, target, Condition.HELPLESS)


class Escape(Action):
    verb = "escape"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.held_by >= 0 else ()

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _WRESTLING.chance(bout, me, bout.fighters[me.held_by])

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        holder = bout.fighters[me.held_by]
        free = _WRESTLING.roll(bout, me, holder) > 0
        bout.events.append(Acted(me.name, self.verb, target=holder.name, succeeded=free))
        if free:
            let_go(bout, me)


class WhileHolding(Action):
    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.holding >= 0 else ()


class Release(WhileHolding):
    verb = "release"
    actions = 0

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.events.append(Acted(me.name, self.verb, target=bout.fighters[me.holding].name))
        let_go(bout, me)


class Drag(WhileHolding):
    """At half speed toward the nearest edge, where the next knockback will hurt most."""

    verb = "drag"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        near = reachable(bout, bout.fighters[me.holding], me.squares_left // 2)
        return None if any(near) else "no movement left this turn"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        held, field = bout.fighters[me.holding], bout.field
        square, steps = min(
            reachable(bout, held, me.squares_left // 2),
            key=lambda each: field.depth[each[0]],
        )
        me.moved += 2 * steps
        place(bout, held, square, held.airborne, "dragged")
        place(bout, me, beside(bout, held, me) or me.square, me.airborne, self.verb)
        if not me.in_melee_with(held):
            let_go(bout, me)


def _feeds(bout: BoutState, me: Combatant, held: Combatant, verb: str) -> bool:
    """One Life, unless the victim's Defy shakes it off."""
    fed = not passes(bout, held, Stat.DRAIN_GUARD, _RESIST_DC, "save")
    bout.events.append(Acted(me.name, verb, target=held.name, succeeded=fed))
    if fed:
        hurt(bout, held, 1, verb, me)
    return fed


class Drain(WhileHolding):
    verb = "drain"
    common = False

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        held = bout.fighters[me.holding]
        if _feeds(bout, me, held, self.verb):
            stolen = lose_ki(bout, held, _KI_PER_EMPOWER * me.stats.empower, self.verb)
            recover(bout, me, "Power Absorption", life=1, ki=stolen)
            if RoundMark.SAPPED not in held.this_round:
                held.this_round += (RoundMark.SAPPED,)
                tire(bout, held, 1)


class Consume(WhileHolding):
    verb = "consume"
    common = False

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if _feeds(bout, me, bout.fighters[me.holding], self.verb):
            me.add(Tally.CONSUMED)
            if me.count(Tally.CONSUMED) % _LIFE_PER_VITAE == 0:
                me.tally[Tally.VITAE] = min(me.count(Tally.VITAE) + 1, me.sheet.power_level)


class Trip(Targeted):
    """The whole physical attack pool, against Reflex + Dexterity."""

    verb = "trip"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.has(Condition.PRONE):
            return "already prone"
        return _out_of_melee(bout, me, target) or unaffordable(me, priced(me, TRIP_KI))

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        target = bout[choice.target]
        return beats(_sweep(bout, me, target).attack, helped_pool(bout, target, Stat.FOOTING)[0])

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        spend(bout, me, priced(me, TRIP_KI), self.verb)
        lose_charges(bout, me, me.charges)
        aim = _sweep(bout, me, target)
        swept = roll(bout, me, "attack", aim.attack, aim.attack_parts).successes
        tripped = swept > check(bout, target, Stat.FOOTING).successes
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=tripped))
        distract(bout, target, aim.attack.dice, tripped)
        gain(bout, target, Condition.PRONE if tripped else Condition.UPPER_HAND)
        if not tripped:
            until_next_turn_ends(bout, target, Condition.UPPER_HAND)


def _sweep(bout: BoutState, me: Combatant, target: Combatant) -> Aim:
    return take_aim(bout, Attack(me.index, target.index, Choice("strike"), guard_limit=0))
