"""A standing shield: raised on a turn or in the face of an attack, it ties up its Ki in Influx."""

from collections.abc import Iterable
from typing import ClassVar

from game.combat.actions.reactions import incoming, no_counter_left
from game.combat.engine.action import Action
from game.combat.fighter.meters import lose_ki, priced
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.move import BLAST
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import ShiftId, StatId, TallyId
from game.rules.percentages import percent
from game.rules.registry import Registry
from game.variants.sized_blasts.blasts import activates, difficulty_of, move_of
from game.variants.sized_blasts.events import ShieldDropped, ShieldRaised, ShieldTested
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import chance_to_meet, scale_of, spendable


class Shield:
    def __init__(self, key: str, name: str, family: str, stat: StatId) -> None:
        """It stops attacks of that `family`, and is raised by a test of `stat`."""
        self.name, self.family, self.stat = name, family, stat
        self._shift = ShiftId(f"shield:{key}")
        self._one_side, self._facing, self._full = (
            TallyId(f"shield:{key}{part}") for part in ("", "-facing", "-full")
        )
        SHIELDS[key] = self

    def size(self, me: Combatant) -> int:
        return me.count(self._one_side) or me.count(self._full)

    def faces(self, me: Combatant, enemy: int) -> bool:
        return self.is_full(me) or me.tally_is(self._facing, enemy)

    def is_full(self, me: Combatant) -> bool:
        return me.count(self._full) > 0

    def raise_up(self, bout: BoutState, me: Combatant, amount: int, facing: Combatant | None) -> None:
        me.forget(self._one_side, self._facing, self._full)
        if facing:
            me.tally |= {self._one_side: amount, self._facing: facing.index}
        else:
            me.tally[self._full] = amount
        me.shift(self._shift, self.name, {Stat.INFLUX: -scale_of(bout.rules).ki(amount)})
        bout.events.append(ShieldRaised(me.name, self.name, amount, facing.name if facing else "everyone"))

    def drop(self, bout: BoutState, me: Combatant, why: str) -> None:
        me.forget(self._one_side, self._facing, self._full)
        me.end_shift(self._shift)
        bout.events.append(ShieldDropped(me.name, self.name, why))

    def meet(self, bout: BoutState, me: Combatant, size: int, against: int) -> None:
        """An attack that is wholly stopped never lands, so it brings no bleeding and wears no Defense."""
        left = max(0, against - size)
        bout.attacks[-1].over = not left
        bout.events.append(
            ShieldTested(me.name, self.name, size, against, left, "pierced" if left else "held")
        )


SHIELDS: Registry[str, Shield] = Registry("shield")


def take_off(bout: BoutState, draft: Draft, amount: int) -> None:
    """Weaken an attack by this amount before it lands."""
    scale = scale_of(bout.rules)

    def revise(aim: Aim) -> Aim:
        if aim.fixed_successes is None:
            return aim._replace(screen=aim.screen + amount * scale.life_per_ki // scale.per_ki)
        return aim._replace(
            fixed_successes=max(0, draft.move.stats[BlastStat.AMOUNT] - amount) // scale.per_ki
        )

    if amount:
        draft.revisions += (revise,)


def force_of(bout: BoutState, attack: Attack) -> int:
    """An attack as an amount, once it has hit. One of the book's is measured by its damage before soak."""
    scale = scale_of(bout.rules)
    damage = attack.damage_successes * max(1, attack.aimed.value - attack.value_cut)
    return move_of(bout, attack).stats[BlastStat.AMOUNT] or -(-damage * scale.per_ki // scale.life_per_ki)


def worth_answering(bout: BoutState) -> bool:
    """Basic attacks come too fast to answer with an amount, which also keeps the questions rare."""
    move = incoming(bout)
    ki = max(move.ki + move.ki_drain, scale_of(bout.rules).ki(move.stats[BlastStat.AMOUNT]))
    return ki > BLAST.ki or bout.attacks[-1].charges > 0


class RaiseShield(Action):
    """`VERB AMOUNT ENEMY` faces one enemy; `VERB AMOUNT` faces everyone."""

    kinds = (TURN, DecisionKind.DEFEND)
    common = False
    shield: ClassVar[Shield]

    def facings(self, bout: BoutState, me: Combatant) -> list[str]:
        return [""]

    def surcharge(self, choice: Choice) -> int:
        """Difficulty on top of the amount's own."""
        return 0

    def _budget(self, bout: BoutState, me: Combatant) -> int:
        return spendable(me, reacting=bout.question.kind != TURN)

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        reacting = bout.question.kind != TURN
        if reacting and not (incoming(bout).family == self.shield.family and worth_answering(bout)):
            return ()
        amounts = scale_of(bout.rules).listed(self._budget(bout, me))
        return [Choice(self.verb, str(n), facing) for n in amounts for facing in self.facings(bout, me)]

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        facings = dict.fromkeys(["", *self.facings(bout, me)] if self.candidates(bout, me) else ())
        return [Choice(self.verb, str(n), facing) for n in scale_of(bout.rules).amounts for facing in facings]

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return choice._replace(extras=()) in self.variations(bout, me)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if bout.question.kind == TURN else no_counter_left(me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        ki, shield = scale_of(bout.rules).ki(int(choice.name)), self.shield
        covered = shield.faces(me, bout.names[choice.target]) if choice.target else shield.is_full(me)
        if covered and int(choice.name) <= shield.size(me):
            return f"a {shield.name} of {shield.size(me)} is already up"
        budget = self._budget(bout, me)
        return f"needs {ki} Ki and Influx, and {budget} can be spent" if ki > budget else None

    def chance(self, me: Combatant, choice: Choice) -> float:
        difficulty = difficulty_of(me, int(choice.name), self.surcharge(choice))
        return chance_to_meet(me, self.shield.stat, difficulty)

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        ki = priced(me, scale_of(bout.rules).ki(int(choice.name)))
        return f"{ki} Ki, {percent(self.chance(me, choice))} to raise"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        amount, shield = int(choice.name), self.shield
        me.countered += bout.question.kind != TURN
        lose_ki(bout, me, priced(me, scale_of(bout.rules).ki(amount)), shield.name)
        if activates(bout, me, amount, self.surcharge(choice), shield.stat):
            shield.raise_up(bout, me, amount, bout[choice.target] if choice.target else None)
        else:
            bout.events.append(Acted(me.name, "shield", shield.name, succeeded=False))


class Lower(Action):
    verb = "lower"
    common = False
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key, each in SHIELDS.items() if each.size(me)]

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        SHIELDS[choice.name].drop(bout, me, "choice")
