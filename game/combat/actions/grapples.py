"""Grapples, and what can be done from inside one (p.31, 64, 86)."""

from collections.abc import Iterable

from game.combat.actions.attacks import modifier_refusal, wrong_target
from game.combat.actions.contests import Contested
from game.combat.attack.aim import has_opening, modifier_limit, rages_past_wounds
from game.combat.battleground.positions import (
    beside,
    can_set_off,
    is_free,
    left_behind,
    place,
    reachable,
    travel,
)
from game.combat.engine.action import Action
from game.combat.engine.agenda import fighter_step
from game.combat.fighter.auras import touch_aura
from game.combat.fighter.checks import Contest, helped_pool, passes
from game.combat.fighter.conditions import gain, let_go
from game.combat.fighter.meters import hurt, lose_ki, priced, recover, spend, tire, unaffordable
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted
from game.combat.model.questions import TURN_OR_HELD, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import FinishDrag, ask
from game.combat.model.tables import ATTACK_MODIFIERS
from game.combat.model.tallies import RoundMark, Tally
from game.combat.rounds.turns import TAIL_DC
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.odds import at_least

_WRESTLING = Contest(Stat.GRAPPLE, Stat.GRAPPLE)
_RESIST_DC = 3
_KI_PER_EMPOWER = 3
_LIFE_PER_VITAE = 5


def out_of_melee(bout: BoutState, me: Combatant, target: Combatant) -> str | None:
    return wrong_target(bout, me, target) if me.in_melee_with(target) else "must be in melee"


class Grapple(Contested):
    """Needs an attack modifier: one that the situation grants, or the price of one after `with`."""

    verb = "grapple"
    kinds = TURN_OR_HELD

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
        if reason := out_of_melee(bout, me, target):
            return reason
        if target.sheet.is_squad:
            return "a squad cannot be held"
        if target.held_by >= 0 or target.holding >= 0:
            return "already in a grapple"
        if modifier_limit(me) == 2 and not rages_past_wounds(me):
            return "too badly hurt to gain attack modifiers"
        if not (price := self._price(me, choice)) and not has_opening(bout, me, target):
            return "needs an opening, or a bought modifier such as haste"
        return modifier_refusal(bout, me, choice.extras) or unaffordable(me, price)

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _WRESTLING.chance(bout, me, bout[choice.target])

    def pay(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        spend(bout, me, self._price(me, choice), "grapple")

    def contend(self, bout: BoutState, me: Combatant, target: Combatant, choice: Choice) -> None:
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
        touch_aura(bout, me, target)


class Escape(Contested):
    verb = "escape"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.held_by >= 0 else ()

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return _WRESTLING.chance(bout, me, bout.fighters[me.held_by])

    def rival(self, bout: BoutState, me: Combatant, choice: Choice) -> Combatant:
        return bout.fighters[me.held_by]

    def contend(self, bout: BoutState, me: Combatant, holder: Combatant, choice: Choice) -> None:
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
        return None if near else "no movement left this turn"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        held, field = bout.fighters[me.holding], bout.field
        near = reachable(bout, held, me.squares_left // 2)
        square = min(near, key=field.depth.__getitem__)
        me.moved += 2 * near[square]
        counters = left_behind(bout, me, square, me.airborne)
        bout.push(
            *(each for each in counters if each.question.who != held.index), FinishDrag(me.index, square)
        )


@fighter_step(FinishDrag)
def _drag(bout: BoutState, me: Combatant, step: FinishDrag) -> None:
    """Unless a counter has broken the hold, or put someone in the way."""
    if me.holding >= 0 and can_set_off(me, False) and is_free(bout, step.square, me):
        held = bout.fighters[me.holding]
        place(bout, held, step.square, held.airborne, "dragged")
        travel(bout, me, beside(bout, held, me) or me.square, me.airborne, Drag.verb)
        if not me.in_melee_with(held):
            let_go(bout, me)


class Feeding(Contested):
    """One Life, unless the victim's Defy shakes it off."""

    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.holding >= 0 else ()

    def rival(self, bout: BoutState, me: Combatant, choice: Choice) -> Combatant:
        return bout.fighters[me.holding]

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float:
        return 1 - at_least(helped_pool(bout, self.rival(bout, me, choice), Stat.DRAIN_GUARD)[0], _RESIST_DC)

    def contend(self, bout: BoutState, me: Combatant, held: Combatant, choice: Choice) -> None:
        fed = not passes(bout, held, Stat.DRAIN_GUARD, _RESIST_DC, "save")
        bout.events.append(Acted(me.name, self.verb, target=held.name, succeeded=fed))
        if fed:
            hurt(bout, held, 1, self.verb, me)
            self.feed(bout, me, held)

    def feed(self, bout: BoutState, me: Combatant, held: Combatant) -> None:
        raise NotImplementedError


class Drain(Feeding):
    verb = "drain"

    def feed(self, bout: BoutState, me: Combatant, held: Combatant) -> None:
        stolen = lose_ki(bout, held, _KI_PER_EMPOWER * me.stats.empower, self.verb)
        recover(bout, me, "Power Absorption", life=1, ki=stolen)
        if RoundMark.SAPPED not in held.this_round:
            held.this_round += (RoundMark.SAPPED,)
            tire(bout, held, 1)


class Consume(Feeding):
    verb = "consume"

    def feed(self, bout: BoutState, me: Combatant, held: Combatant) -> None:
        me.add(Tally.CONSUMED)
        if me.count(Tally.CONSUMED) % _LIFE_PER_VITAE == 0:
            me.tally[Tally.VITAE] = min(me.count(Tally.VITAE) + 1, me.sheet.power_level)
