"""The powers that take an action: Kaioken, Regeneration, sheaths, teleports, telekinesis, Time Freeze."""

from collections.abc import Iterable

from game.combat.battleground.positions import beside, knock_back, place
from game.combat.engine.action import Action, Targeted
from game.combat.engine.agenda import Step, fighter_step
from game.combat.engine.bout import Bout
from game.combat.engine.hooks import ACTING, STRUCK, TURN_ENDED
from game.combat.fighter.checks import check
from game.combat.fighter.conditions import gain, injuries, lose, set_timer, until_next_turn_ends
from game.combat.fighter.meters import hurt, priced, recover, spend, tire, unaffordable
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.rules.decisions import Choice
from game.variants.power_levels.terms import Degree, graded, terms

KAIOKEN = "power-levels:kaioken"
_FROZEN = "power-levels:frozen"
_SURPRISE_STEPS = 2
_FROZEN_ACTIONS = 2


class Power(Action):
    """Costs the standard price, and is announced by its verb."""

    common = False

    def price(self, bout: Bout, me: Combatant, choice: Choice) -> int:
        return terms(bout).power_ki

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        return unaffordable(me, priced(me, self.price(bout, me, choice)))

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        spend(bout, me, priced(me, self.price(bout, me, choice)), self.verb)
        self.use(bout, me, choice)

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        raise NotImplementedError


class Kaioken(Power):
    """Each turn that it is extended raises the multiple, and the bill that comes when it ends."""

    verb = "kaioken"

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return "only once a turn" if self.verb in me.this_round else None

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.this_round += (self.verb,)
        multiple = me.tally[KAIOKEN] = max(1, me.count(KAIOKEN)) + 1
        me.shift(KAIOKEN, "Kaioken", attack=multiple - 1, damage_pool=multiple - 1, speed=multiple - 1)
        until_next_turn_ends(bout, me, KAIOKEN)
        bout.events.append(Acted(me.name, self.verb, str(multiple)))


@TURN_ENDED.hook("kaioken")
def _pay_for_kaioken(bout: Bout, me: Combatant) -> None:
    if me.count(KAIOKEN) and not any(timer.id == KAIOKEN for timer in me.timers):
        times = me.tally.pop(KAIOKEN) - 1
        degree = graded(bout, me, "enduring")
        bout.events.append(Acted(me.name, "kaioken-ends", succeeded=degree >= Degree.GOOD))
        tire(bout, me, times * (degree == Degree.MARGINAL))
        toll = {Degree.BOTCH: terms(bout).mortal, Degree.ORDINARY: terms(bout).stun}.get(degree, 0)
        hurt(bout, me, times * toll, "Kaioken")


class Regrow(Power):
    """1, 2 or 3 Ki heal two, three or four wounds; at 3, every injury too. One try a bout."""

    verb = "regrow"

    def candidates(self, bout: Bout, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, grade) for grade in "123"]

    def price(self, bout: Bout, me: Combatant, choice: Choice) -> int:
        return int(choice.name)

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return "already tried this bout" if me.count("power-levels:regrown") else None

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.add("power-levels:regrown")
        healed = graded(bout, me, "enduring") >= Degree.ORDINARY
        bout.events.append(Acted(me.name, self.verb, choice.name, succeeded=healed))
        if healed:
            recover(bout, me, "Regeneration", life=(int(choice.name) + 1) * terms(bout).wound)
            for injury in injuries(bout, me) if choice.name == "3" else ():
                lose(bout, me, injury)


class Sheath(Power):
    """Raises the condition with the same id as its verb."""

    verb = "energy-sheath"

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return "already raised" if me.has(self.verb) else None

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        gain(bout, me, self.verb)
        set_timer(me, self.verb, "effect", terms(bout).power_turns)


class Field(Sheath):
    verb = "energy-field"


@STRUCK.hook("energy-sheath")
def _scorch(bout: Bout, me: Combatant, attack: Attack) -> None:
    attacker = bout.fighters[attack.by]
    if attacker.loadout.move(attack.choice).family == "physical" and attacker.in_melee_with(me):
        hurt(bout, attacker, terms(bout).stun, "the energy sheath", me)


class Teleport(Power, Targeted):
    """Appear beside an enemy, provoking nobody. If they do not notice, the turn's attacks have the edge."""

    verb = "teleport"

    def refusal(self, bout: Bout, me: Combatant, choice: Choice) -> str | None:
        target = bout[choice.target]
        if target.airborne and not me.stats["flight"]:
            return "the target is in the air"
        return super().refusal(bout, me, choice) if beside(bout, target, me) else "no room beside the target"

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        place(bout, me, beside(bout, target, me) or me.square, target.airborne, self.verb)
        if graded(bout, target, "notice", _SURPRISE_STEPS) < Degree.ORDINARY:
            gain(bout, me, "unseen")
            set_timer(me, "unseen", "end")


class Hurl(Power, Targeted):
    """Telekinesis: a square for each success more than the target's footing."""

    verb = "hurl"

    def use(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        target = bout[choice.target]
        squares = check(bout, me, "lifting").successes - check(bout, target, "footing").successes
        bout.events.append(Acted(me.name, self.verb, target=target.name, succeeded=squares > 0))
        if squares > 0:
            knock_back(bout, target, me, squares)


class FreezeTime(Action):
    """Actions that nobody can react to, for as long as the breath holds. None may be an attack."""

    verb = "freeze-time"
    common = False

    def barred(self, bout: Bout, me: Combatant) -> str | None:
        return "already used this bout" if me.count("power-levels:froze") else None

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        me.add("power-levels:froze")
        held = me.tally[_FROZEN] = _FROZEN_ACTIONS + max(0, graded(bout, me, "enduring"))
        me.actions_left += held
        me.tally["power-levels:thaws-at"] = me.actions_left - held
        me.moved = 0
        gain(bout, me, "outside-time")
        for other in bout.enemies(me):
            other.trigger = ""
            other.shift(_FROZEN, "frozen time", counters=-other.stats["counters"])


class Breathe(Action):
    verb = "breathe"
    common = False
    actions = 0

    def perform(self, bout: Bout, me: Combatant, choice: Choice) -> None:
        _thaw(bout, me)


@ACTING.hook("outside-time")
def _hold_breath(bout: Bout, me: Combatant, action: Action, choice: Choice) -> None:
    bout.push(_out_of_breath(me.index))


@fighter_step("power-levels-breath")
def _out_of_breath(bout: Bout, me: Combatant, todo: Step) -> None:
    if me.has("outside-time"):
        me.tally[_FROZEN] = me.actions_left - me.count("power-levels:thaws-at")
        if me.count(_FROZEN) <= 0:
            _thaw(bout, me)


def _thaw(bout: Bout, me: Combatant) -> None:
    me.actions_left = min(me.actions_left, me.tally.pop("power-levels:thaws-at"))
    del me.tally[_FROZEN]
    lose(bout, me, "outside-time")
    for other in bout.fighters:
        lose(bout, other, _FROZEN)
