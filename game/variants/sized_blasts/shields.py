"""A standing shield: raised on a turn or in the face of an attack, it ties up its Ki in Influx."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from game.combat.actions.reactions import incoming, no_counter_left
from game.combat.attack.aim import Draft
from game.combat.engine.action import TURN, Action
from game.combat.engine.bout import Bout
from game.combat.fighter.meters import lose_ki, priced
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.move import BLAST
from game.rules.decisions import Choice
from game.variants.sized_blasts.blasts import activates, difficulty_of, move_of
from game.variants.sized_blasts.events import ShieldDropped, ShieldRaised, ShieldTested
from game.variants.sized_blasts.scale import chance_to_meet, percent, scale_of, spendable


class Shield(NamedTuple):
    id: str
    name: str
    family: str
    """What it stops."""
    stat: str
    """The test that raises it."""

    @property
    def key(self) -> str:
        """Its size in the tally, if it faces one enemy."""
        return f"shield:{self.id}"

    def size(self, me: Combatant) -> int:
        return me.count(self.key) or me.count(f"{self.key}-full")

    def faces(self, me: Combatant, enemy: int) -> bool:
        return self.is_full(me) or me.tally.get(f"{self.key}-facing") == enemy

    def is_full(self, me: Combatant) -> bool:
        return f"{self.key}-full" in me.tally

    def raise_up(self, bout: Bout, me: Combatant, amount: int, facing: Combatant | None) -> None:
        self._clear(me)
        if facing:
            me.tally |= {self.key: amount, f"{self.key}-facing": facing.index}
        else:
            me.tally[f"{self.key}-full"] = amount
        me.shift(self.key, self.name, influx=-scale_of(bout.rules).ki(amount))
        bout.events.append(ShieldRaised(me.name, self.name, amount, facing.name if facing else "everyone"))

    def drop(self, bout: Bout, me: Combatant, why: str) -> None:
        self._clear(me)
        me.shift(self.key, "")
        bout.events.append(ShieldDropped(me.name, self.name, why))

    def _clear(self, me: Combatant) -> None:
        for suffix in ("", "-facing", "-full"):
            me.tally.pop(self.key + suffix, None)

    def meet(self, bout: Bout, me: Combatant, size: int, against: int) -> None:
        """An attack that is wholly stopped never lands, so it brings no bleeding and wears no Defense."""
        left = max(0, against - size)
        bout.attacks[-1].over = not left
        bout.events.append(
            ShieldTested(me.name, self.name, size, against, left, "pierced" if left else "held")
        )


def take_off(bout: Bout, draft: Draft, amount: int) -> None:
    """Weaken an attack by this amount before it lands."""
    scale = scale_of(bout.rules)

    def revise(aim: Aim) -> Aim:
        if aim.fixed_successes is None:
            return aim._replace(screen=aim.screen + amount * scale.life_per_ki // scale.per_ki)
        return aim._replace(fixed_successes=max(0, draft.move.stats["amount"] - amount) // scale.per_ki)

    if amount:
        draft.revisions += (revise,)


def force_of(bout: Bout, attack: Attack) -> int:
    """An attack as an amount, once it has hit. One of the book's is measured by its damage before soak."""
    scale = scale_of(bout.rules)
    damage = attack.damage_successes * max(1, attack.aimed.value - attack.value_cut)
    return move_of(bout, attack).stats["amount"] or -(-damage * scale.per_ki // scale.life_per_ki)


def worth_answering(bout: Bout) -> bool:
    """Basic attacks come too fast to answer with an amount, which also keeps the questions rare."""
    move = incoming(bout)
    ki = max(move.ki + move.ki_drain, scale_of(bout.rules).ki(move.stats["amount"]))
    return ki > BLAST.ki or bout.attacks[-1].charges > 0


class RaiseShield(Action):
    """`VERB AMOUNT ENEMY` faces one enemy; `VERB AMOUNT` faces everyone."""

    kinds = (TURN, "defend")
    common = False
    shield: ClassVar[Shield]

    def facings(self, bout: Bout, me: Combatant) -> list[str]:
        return [""]

    def surcharge(self, choice: Choice) -> int:
        """Difficulty on top of the amount's own."""
        return 0

    def _budget(self, bout: Bout, me: Combatant) -> int:
        return spendable(me, reacting=bout.question.text != TURN)

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        reacting = bout.question.text != TURN
        if reacting and not (incoming(bout).family == self.shield.family and worth_answering(bout)):
            return ()
        amounts = scale_of(bout.rules).listed(self._budget(bout, me))
        return [Choice(self.verb, str(n), facing) for n in amounts for facing in self.facings(bout, me)]

    def variations(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        facings = dict.fromkeys(["", *self.facings(bout, me)] if self.candidates(bout, me) else ())
        return [Choice(self.verb, str(n), facing) for n in scale_of(bout.rules).amounts for facing in facings]

    def recognises(self, bout: Bout, me: Combatant, choice: Choice) -> bool:
        return choice._replace(extras=()) in self.variations(bout, me)

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return None if bout.question.text == TURN else no_counter_left(me)

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        ki, shield = scale_of(bout.rules).ki(int(choice.name)), self.shield
        covered = shield.faces(me, bout.names[choice.target]) if choice.target else shield.is_full(me)
        if covered and int(choice.name) <= shield.size(me):
            return f"a {shield.name} of {shield.size(me)} is already up"
        budget = self._budget(bout, me)
        return f"needs {ki} Ki and Influx, and {budget} can be spent" if ki > budget else None

    def chance(self, me: Combatant, choice: Choice) -> float:
        difficulty = difficulty_of(me, int(choice.name), self.surcharge(choice))
        return chance_to_meet(me, self.shield.stat, difficulty)

    def preview(self, bout: Bout, me: Combatant, choice: Choice) -> str:
        ki = priced(me, scale_of(bout.rules).ki(int(choice.name)))
        return f"{ki} Ki, {percent(self.chance(me, choice))} to raise"

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        amount, shield = int(choice.name), self.shield
        me.countered += bout.question.text != TURN
        lose_ki(bout, me, priced(me, scale_of(bout.rules).ki(amount)), shield.name)
        if activates(bout, me, amount, self.surcharge(choice), shield.stat):
            shield.raise_up(bout, me, amount, bout[choice.target] if choice.target else None)
        else:
            bout.events.append(Acted(me.name, "shield", shield.name, succeeded=False))


SHIELDS: dict[str, Shield] = {}


def shield(key: str, name: str, family: str, stat: str) -> Shield:
    return SHIELDS.setdefault(key, Shield(key, name, family, stat))


class Lower(Action):
    verb = "lower"
    common = False
    actions = 0

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key, each in SHIELDS.items() if each.size(me)]

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        SHIELDS[choice.name].drop(bout, me, "choice")
