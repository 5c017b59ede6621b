"""The powers that take an action: Kaioken, Regeneration, sheaths, teleports, telekinesis, Time Freeze."""

from collections.abc import Iterable
from typing import ClassVar

from game.combat.battleground.positions import beside, knock_back, place
from game.combat.engine.action import Action, Targeted
from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import ACTING, FELL, STRUCK, TURN_ENDED
from game.combat.fighter.checks import check
from game.combat.fighter.conditions import gain, injuries, lose, set_timer, until_next_turn_ends
from game.combat.fighter.meters import hurt, priced, recover, spend, tire, unaffordable
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.ids import ConditionId
from game.variants.power_levels.ids import PowerCondition, PowerMark, PowerShift, PowerStat, PowerTally
from game.variants.power_levels.terms import Degree, graded, terms

_SURPRISE_STEPS = 2
_FROZEN_ACTIONS = 2


class Power(Action):
    """Costs the standard price, and is announced by its verb."""

    common = False

    def price(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return terms(bout).power_ki

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return unaffordable(me, priced(me, self.price(bout, me, choice)))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        spend(bout, me, priced(me, self.price(bout, me, choice)), self.verb)
        self.use(bout, me, choice)

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        raise NotImplementedError


class Kaioken(Power):
    """Each turn that it is extended raises the multiple, and the bill that comes when it ends."""

    verb = "kaioken"

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "only once a turn" if PowerMark.KAIOKEN in me.this_round else None

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.this_round += (PowerMark.KAIOKEN,)
        multiple = me.tally[PowerTally.KAIOKEN] = max(1, me.count(PowerTally.KAIOKEN)) + 1
        me.shift(
            PowerShift.KAIOKEN,
            "Kaioken",
            dict.fromkeys((Stat.ATTACK, Stat.DAMAGE_POOL, Stat.SPEED), multiple - 1),
        )
        until_next_turn_ends(bout, me, PowerShift.KAIOKEN)
        bout.events.append(Acted(me.name, self.verb, str(multiple)))


@TURN_ENDED.hook("kaioken")
def _pay_for_kaioken(bout: BoutState, me: Combatant) -> None:
    if me.count(PowerTally.KAIOKEN) and not any(timer.id == PowerShift.KAIOKEN for timer in me.timers):
        times = me.tally.pop(PowerTally.KAIOKEN) - 1
        degree = graded(bout, me, PowerStat.ENDURING)
        bout.events.append(Acted(me.name, "kaioken-ends", succeeded=degree >= Degree.GOOD))
        tire(bout, me, times * (degree == Degree.MARGINAL))
        toll = {Degree.BOTCH: terms(bout).mortal, Degree.ORDINARY: terms(bout).stun}.get(degree, 0)
        hurt(bout, me, times * toll, "Kaioken")


class Regrow(Power):
    """1, 2 or 3 Ki heal two, three or four wounds; at 3, every injury too. One try a bout."""

    verb = "regrow"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, grade) for grade in "123"]

    def price(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return int(choice.name)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "already tried this bout" if me.count(PowerTally.REGROWN) else None

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(PowerTally.REGROWN)
        healed = graded(bout, me, PowerStat.ENDURING) >= Degree.ORDINARY
        bout.events.append(Acted(me.name, self.verb, choice.name, succeeded=healed))
        if healed:
            recover(bout, me, "Regeneration", life=(int(choice.name) + 1) * terms(bout).wound)
            for injury in injuries(bout, me) if choice.name == "3" else ():
                lose(bout, me, injury)


class Sheath(Power):
    verb = "energy-sheath"
    condition: ClassVar[ConditionId] = PowerCondition.ENERGY_SHEATH

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "already raised" if me.has(self.condition) else None

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        gain(bout, me, self.condition)
        set_timer(me, self.condition, "effect", terms(bout).power_turns)


class Field(Sheath):
    verb = "energy-field"
    condition = PowerCondition.ENERGY_FIELD


@STRUCK.hook("energy-sheath")
def _scorch(bout: BoutState, me: Combatant, attack: Attack) -> None:
    attacker = bout.fighters[attack.by]
    if attacker.loadout.move(attack.choice).family == "physical" and attacker.in_melee_with(me):
        hurt(bout, attacker, terms(bout).stun, "the energy sheath", me)


class Teleport(Power, Targeted):
    """Appear beside an enemy, provoking nobody. If they do not notice, the turn's attacks have the edge."""

    verb = "teleport"

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.airborne and not me.stats.flight:
            return "the target is in the air"
        return super().refusal(bout, me, choice) if beside(bout, target, me) else "no room beside the target"

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        place(bout, me, beside(bout, target, me) or me.square, target.airborne, self.verb)
        if graded(bout, target, Stat.NOTICE, _SURPRISE_STEPS) < Degree.ORDINARY:
            gain(bout, me, PowerCondition.UNSEEN)
            set_timer(me, PowerCondition.UNSEEN, "end")


class Hurl(Power, Targeted):
    """Telekinesis: a square for each success more than the target's footing."""

    verb = "hurl"

    def use(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        squares = check(bout, me, PowerStat.LIFTING).successes - check(bout, target, Stat.FOOTING).successes
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=squares > 0))
        if squares > 0:
            knock_back(bout, target, me, squares)


class FreezeTime(Action):
    """Actions that nobody can react to, for as long as the breath holds. None may be an attack."""

    verb = "freeze-time"
    common = False

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return "already used this bout" if me.count(PowerTally.FROZE) else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(PowerTally.FROZE)
        held = me.tally[PowerTally.FROZEN] = _FROZEN_ACTIONS + max(0, graded(bout, me, PowerStat.ENDURING))
        me.actions_left += held
        me.tally[PowerTally.THAWS_AT] = me.actions_left - held
        me.moved = 0
        gain(bout, me, PowerCondition.OUTSIDE_TIME)
        for other in bout.enemies(me):
            other.trigger = ""
            other.shift(PowerShift.FROZEN, "frozen time", {Stat.COUNTERS: -other.stats.counters})


class Breathe(Action):
    verb = "breathe"
    common = False
    actions = 0

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        _thaw(bout, me)


@ACTING.hook("outside-time")
def _hold_breath(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    bout.push(CheckBreath(me.index))


class CheckBreath(FighterStep):
    name = "power-levels-breath"


@fighter_step(CheckBreath)
def _out_of_breath(bout: BoutState, me: Combatant, step: CheckBreath) -> None:
    if me.has(PowerCondition.OUTSIDE_TIME):
        me.tally[PowerTally.FROZEN] = me.actions_left - me.count(PowerTally.THAWS_AT)
        if me.count(PowerTally.FROZEN) <= 0:
            _thaw(bout, me)


@FELL.hook("outside-time")
def _thaw(bout: BoutState, me: Combatant) -> None:
    me.actions_left = min(me.actions_left, me.tally.pop(PowerTally.THAWS_AT, me.actions_left))
    me.forget(PowerTally.FROZEN)
    lose(bout, me, PowerCondition.OUTSIDE_TIME)
    for other in bout.fighters:
        lose(bout, other, PowerShift.FROZEN)
