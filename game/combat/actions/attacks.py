"""Attacks made on a turn or out of it, and holding an action for a trigger."""

from collections.abc import Iterable
from typing import ClassVar

from game.combat.attack.aim import modifier_limit
from game.combat.attack.launch import cannot_pay, launch, out_of_reach, pay_for, prepare
from game.combat.engine.action import FULL_TURN, Action, naming, offered
from game.combat.fighter.auras import drop_aura, raise_aura
from game.combat.fighter.boost_and_drain import boost_room
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted, KiLost
from game.combat.model.modifier_sizes import modifier_for
from game.combat.model.move import BOOST, Move
from game.combat.model.questions import TURN, TURN_OR_HELD
from game.combat.model.state import BoutState
from game.combat.model.tables import ATTACK_MODIFIERS
from game.combat.model.tallies import Tally
from game.rules.decisions import Choice
from game.rules.ids import DecisionId

TRIGGERS = ("approach", "charge", "transform")


def targets(bout: BoutState, me: Combatant) -> list[Combatant]:
    """Enemies; or whoever set off a held attack; or also the ally that a rage has fixed on."""
    if bout.question.kind != TURN:
        return [bout.fighters[bout.question.other]]
    enemies = bout.enemies(me)
    if (
        me.forced_target >= 0
        and (forced := bout.fighters[me.forced_target]).standing
        and forced not in enemies
    ):
        enemies.append(forced)
    return enemies


def wrong_target(bout: BoutState, me: Combatant, target: Combatant) -> str | None:
    bound = me.holding if me.holding >= 0 else me.forced_target
    if bound >= 0 and bound != target.index and bout.fighters[bound].standing:
        return f"must go for {bout.fighters[bound].name}"
    return None


def modifiers_for(bout: BoutState, me: Combatant, move: Move) -> list[str]:
    fitting = [each for each in bout.rules[ATTACK_MODIFIERS].values() if each.family in ("", move.family)]
    return [each.id for each in fitting if not each.needs or me.profile.figures[each.needs]]


def nowhere_to_knock(move: Move, target: Combatant) -> str | None:
    return "only against a flier" if move.stats.knockdown and not target.airborne else None


def modifier_refusal(bout: BoutState, me: Combatant, extras: Iterable[str]) -> str | None:
    bought = [each for key in extras if (each := modifier_for(key, bout.rules))]
    groups = [each.group for each in bought if each.group] + [
        BOOST for key in extras if key.startswith(BOOST)
    ]
    if len(set(groups)) < len(groups):
        return "those modifiers do not go together"
    if any(each.ki for each in bought):
        if me.holding >= 0:
            return "an attack from a grapple is unmodified"
        if modifier_limit(me) == 2:
            return "too badly hurt to gain attack modifiers"
    return None


class AttackAction(Action):
    """Its verb has an entry in `MOVES`."""

    kinds: ClassVar[tuple[DecisionId, ...]] = TURN_OR_HELD
    attacks = True
    winds_up: ClassVar[bool] = False

    def names(self, me: Combatant) -> Iterable[str]:
        return ("",)

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        aimed_at = targets(bout, me)
        return [offered(self.verb, name, target.name) for name in self.names(me) for target in aimed_at]

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        move = me.loadout.move(Choice(choice.verb, choice.name))
        boosts = [f"{BOOST}{dots}" for dots in range(1, boost_room(me, move) + 1)]
        if move.family == "aura" or me.sheet.is_squad:
            return boosts
        return modifiers_for(bout, me, move) + boosts

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if choice.extras and (reason := modifier_refusal(bout, me, choice.extras)):
            return reason
        move = me.loadout.move(choice)
        if not target.standing:
            return f"{target.name} is already down"
        if move.technique and bout.rules.dials.wind_up_cost and not self.winds_up:
            return "a technique must be wound up"
        if move.area and me.has(Condition.FIXATED):
            return "too fixed on one enemy for an area attack"
        if choice.extras and (reason := nowhere_to_knock(move, target)):
            return reason
        return wrong_target(bout, me, target) or self.too_far(bout, me, target, move) or cannot_pay(me, move)

    def too_far(self, bout: BoutState, me: Combatant, target: Combatant, move: Move) -> str | None:
        return out_of_reach(bout, me, target, move)

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack | None:
        return prepare(me, bout[choice.target], choice, "action" if bout.question.kind == TURN else "held")

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if attack := self.attack(bout, me, choice):
            launch(bout, attack)


class Strike(AttackAction):
    verb = "strike"


class Blast(AttackAction):
    verb = "blast"


class Use(AttackAction):
    """A signature technique. An aura takes no target."""

    verb = "use"

    def names(self, me: Combatant) -> Iterable[str]:
        return [name for name, family in me.loadout.families.items() if family != "aura"]

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        if "aura" in me.loadout.families.values():
            auras = [name for name, family in me.loadout.families.items() if family == "aura"]
            return [*super().candidates(bout, me), *(Choice(self.verb, name) for name in auras)]
        return super().candidates(bout, me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if choice.target:
            return super().refusal(bout, me, choice)
        if me.active.aura == choice.name:
            return "already raised"
        return modifier_refusal(bout, me, choice.extras) or cannot_pay(me, me.loadout.move(choice))

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack | None:
        return super().attack(bout, me, choice) if choice.target else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        if choice.target:
            super().perform(bout, me, choice)
        else:
            move = me.loadout.move(choice)
            bout.events.append(KiLost(me.name, pay_for(me, move), move.name))
            raise_aura(bout, me, move)


class Blitz(AttackAction):
    verb = "blitz"

    def names(self, me: Combatant) -> Iterable[str]:
        return ["", *(name for name, family in me.loadout.families.items() if family == "physical")]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if me.stats.blitz else "needs the All-Out stance"


class DropAura(Action):
    verb = "drop-aura"
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return self._alone if me.active.aura else ()

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        drop_aura(bout, me)


class Hold(Action):
    """Spend an action now, to take it when an enemy comes adjacent, charges or transforms (p.78)."""

    verb = "hold"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return naming(self.verb, TRIGGERS)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "already holding an action" if me.trigger else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.trigger = choice.name
        me.forget(Tally.HELD_TURN)
        bout.events.append(Acted(me.name, self.verb, choice.name))


class HoldTurn(Hold):
    """The same for something that takes longer, such as transforming."""

    verb = "hold-turn"
    actions = FULL_TURN

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        super().perform(bout, me, choice)
        me.tally[Tally.HELD_TURN] = 1
