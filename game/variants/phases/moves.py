"""Singles, combos, and blasts and power-ups in four sizes."""

from collections.abc import Iterable

from attrs import evolve, frozen

from game.combat.actions.attacks import AttackAction, targets
from game.combat.attack.aim import take_aim
from game.combat.attack.launch import prepare
from game.combat.engine.action import Action
from game.combat.engine.hooks import AIMING
from game.combat.fighter.checks import bounded
from game.combat.fighter.meters import recover
from game.combat.model.attack import Aim
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.events import Acted
from game.combat.model.move import BLAST, MOVES, STRIKE, Move
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.effects import Effect
from game.rules.library import Table
from game.rules.parts import Part
from game.rules.ruleset import Ruleset


@frozen(kw_only=True, eq=False)
class Size(Effect):
    """Its modifiers bear on a blast of this size."""

    actions: int
    gathers: int
    """Percent of maximum Ki that a power-up of this size restores."""


@frozen(kw_only=True, eq=False)
class Trade(Effect):
    """What a single gives up, and what it gains."""


@frozen(kw_only=True, eq=False)
class Combo(Effect):
    ki: int
    strikes: int
    """On top of one for each physical attack die."""
    rate: int
    value: int


SIZES = Table("phase-sizes", Size, of_a_variant=True)
SINGLES = Table("phase-singles", Trade, of_a_variant=True)
COMBOS = Table("phase-combos", Combo, of_a_variant=True)


_LARGER_TRADES = {
    f"{way}-{size}": Trade(
        name=f"Single {sign * size:+}", modifiers={Stat.ATTACK: -sign * size, Stat.DAMAGE_VALUE: sign * size}
    )
    for way, sign in (("heavy", 1), ("light", -1))
    for size in range(3, 31)
}
"""The text sets no limit, and the menu has room for only a few."""


def _single(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    trade = rules[SINGLES].get(name) or _LARGER_TRADES[name]
    return evolve(STRIKE, name=trade.name, effects=(trade,))


def _combo(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    combo = rules[COMBOS]["combo"]
    return Move(combo.name, "physical", combo.ki, (combo,))


def _sized_blast(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    """Only a basic blast's worth counts against Influx, or nobody could afford an ultimate."""
    size = rules[SIZES][name]
    ki = size.actions * max(BLAST.ki, 3 + sheet.dots(Stat.POWER) // 2)
    return evolve(BLAST, name=f"{size.name} Blast", effects=(size,), ki_drain=ki - BLAST.ki)


MOVES["single"] = _single
MOVES["combo"] = _combo
MOVES["fire"] = _sized_blast


class Single(AttackAction):
    verb = "single"
    common = False
    counts_as = "strike"

    def names(self, me: Combatant) -> Iterable[str]:
        return me.loadout.rules[SINGLES]

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, name, foe.name) for name in _LARGER_TRADES for foe in targets(bout, me)]

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return super().recognises(bout, me, choice) or choice._replace(extras=()) in self.variations(bout, me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return super().refusal(bout, me, choice) or self._overdrawn(bout, me, choice)

    def _overdrawn(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        """No pool falls below one die, so dice that are not there would buy damage for nothing."""
        if choice.name in bout.rules[SINGLES]:
            return None
        plain = take_aim(bout, prepare(me, bout[choice.target], choice._replace(verb="strike", name="")))
        trade = _LARGER_TRADES[choice.name].modifiers
        if -trade[Stat.ATTACK] > (spare := plain.attack.dice - plain.least_dice):
            return f"only {spare} of your attack dice can be traded"
        if -trade[Stat.DAMAGE_VALUE] >= plain.value:
            return f"only {plain.value - 1} of your Damage Value can be traded"
        return None


class ComboAction(AttackAction):
    verb = "combo"
    common = False

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return ()


@AIMING.hook("combo")
def _flurry(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """No attack roll: each strike is one easy die, and each success is a light blow."""
    combo = bout.rules[COMBOS]["combo"]
    parts = [Part(combo.name, combo.strikes), *draft.dice]
    strikes = Pool(bounded(parts), combo.rate, NO_CRITICALS, cancel=False)

    def flurry(aim: Aim) -> Aim:
        aim = aim._replace(certain=True, damage=strikes, damage_parts=tuple(parts), power_shots=0)
        return aim._replace(value=combo.value, value_parts=(Part(combo.name, combo.value),))

    draft.revisions += (flurry,)


class Fire(AttackAction):
    verb = "fire"
    kinds = (TURN,)
    common = False

    def names(self, me: Combatant) -> Iterable[str]:
        return me.loadout.rules[SIZES]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return bout.rules[SIZES][choice.name].actions


class Gather(Action):
    """The text's power-up, which gives energy back. The book's Power Up raises Influx instead."""

    verb = "gather"
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, key) for key in bout.rules[SIZES]]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return bout.rules[SIZES][choice.name].actions

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "Ki is already full" if me.ki == me.max_ki else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.events.append(Acted(me.name, self.verb, choice.name))
        recover(bout, me, "powering up", ki=gathered(bout, me, choice.name))


def gathered(bout: BoutState, me: Combatant, size: str) -> int:
    return min(me.max_ki - me.ki, max(1, me.max_ki * bout.rules[SIZES][size].gathers // 100))
