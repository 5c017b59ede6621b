"""What a fighter can do out of turn. Each kind of question can also be answered with `decline`."""

from collections.abc import Iterable

from game.combat.actions.attacks import modifier_refusal, modifiers_for, nowhere_to_knock
from game.combat.actions.stances import CHARGE_STANCE, energy_attacks, firing
from game.combat.attack.clash import clash
from game.combat.attack.launch import cannot_pay, launch, out_of_reach, prepare
from game.combat.engine.action import Action
from game.combat.fighter.checks import roll
from game.combat.fighter.meters import lose_ki
from game.combat.model.attack import Attack, after_soak
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.move import STRIKE, Move
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState, Roll
from game.combat.model.steps import DemiseCheck
from game.combat.model.tallies import Tally
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Throw
from game.rules.parts import Part

_ENERVATION = 2


def incoming(bout: BoutState) -> Move:
    attack = bout.attacks[-1]
    return bout.fighters[attack.by].loadout.move(attack.choice)


def no_counter_left(me: Combatant) -> str | None:
    return None if me.counters_left else "no counter action left this round"


class Counter(Action):
    """A basic strike. The one earned by breaking a grab is free, with Power Shot and Deadly Blow (p.86)."""

    verb = "counter"
    kinds = (DecisionKind.COUNTER, DecisionKind.REVERSAL)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        target = bout.fighters[bout.question.other]
        if not target.standing:
            return f"{target.name} is already down"
        spent = no_counter_left(me) if bout.question.kind == DecisionKind.COUNTER else None
        return spent or out_of_reach(bout, me, target, STRIKE) or cannot_pay(me, STRIKE)

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return modifiers_for(bout, me, STRIKE)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        if not choice.extras:
            return None
        move, target = (
            me.loadout.move(Choice("strike", extras=choice.extras)),
            bout.fighters[bout.question.other],
        )
        return (
            modifier_refusal(bout, me, choice.extras)
            or nowhere_to_knock(move, target)
            or cannot_pay(me, move)
        )

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack:
        question = bout.question
        target = bout.fighters[question.other]
        attack = prepare(me, target, Choice("strike", "", target.name, choice.extras), "counter")
        if question.kind == DecisionKind.REVERSAL:
            attack.power_shot = attack.deadly_blow = 1
        else:
            slipped = [Part(source, -amount) for source, amount in target.profile.parts[Stat.COUNTER_GUARD]]
            attack.bonus = (*slipped, *([Part("Short Range", question.amount)] if question.amount else []))
        return attack

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.countered += bout.question.kind == DecisionKind.COUNTER
        launch(bout, self.attack(bout, me, choice))


class Deflect(Action):
    verb = "deflect"
    kinds = (DecisionKind.DEFEND,)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if not me.stats.deflection:
            return "needs the Full Defensive stance"
        return no_counter_left(me) if incoming(bout).family == "energy" else "only energy can be deflected"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.countered += 1
        bout.attacks[-1].deflecting = True


class Clash(Action):
    verb = "clash"
    kinds = (DecisionKind.DEFEND,)

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, name) for name in energy_attacks(me)]

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if not bout.attacks[-1].charges:
            return "only a charged attack can be met in a clash"
        if me.active.stance != CHARGE_STANCE:
            return "needs the Energy Charge stance"
        return "Defense is already committed" if bout.attacks[-1].guard else no_counter_left(me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        move = me.loadout.move(firing(choice.name))
        return out_of_reach(bout, me, bout.fighters[bout.question.other], move) or cannot_pay(me, move)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.countered += 1
        clash(bout, firing(choice.name, bout.fighters[bout.question.other].name))


def enervation(me: Combatant, attack: Attack) -> int:
    """Two points of each damage success, for as many successes as Survival and Ki allow (p.84)."""
    successes = min(me.stats.survival, after_soak(attack.damage_successes, attack.soaked))
    each = min(_ENERVATION, attack.aimed.value)
    return min(each * min(successes, me.ki // each), attack.damage)


class Enervate(Action):
    verb = "enervate"
    kinds = (DecisionKind.DAMAGE,)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        attack = bout.attacks[-1]
        return "needs Survival, and Ki to spare" if attack.enervated or not enervation(me, attack) else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        attack = bout.attacks[-1]
        attack.enervated = True
        attack.damage -= lose_ki(bout, me, enervation(me, attack), "Enervation")


class SoulPoint(Action):
    """Cancels an attack whose damage is known, or a failed Demise check (p.47)."""

    verb = "soul-point"
    kinds = (DecisionKind.DAMAGE, DecisionKind.DEMISE)
    always = True

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return None if me.soul_points else "no Soul Points"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.soul_points -= 1
        bout.events.append(Acted(me.name, self.verb, target=bout.fighters[bout.question.other].name))
        if bout.question.kind == DecisionKind.DEMISE:
            del me.tally[Tally.DOOMED]
        else:
            bout.attacks[-1].over = bout.attacks[-1].cancelled = True


class Lucky(Action):
    """Throws the worst failed die of the last roll again (p.44)."""

    verb = "lucky"
    kinds = (DecisionKind.LUCKY, DecisionKind.DEMISE)
    common = False
    always = True

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        if me.count(Tally.LUCKY):
            return "already used this bout"
        last = bout.last_roll
        flawless = (
            bout.question.kind == DecisionKind.LUCKY
            and last
            and min(last.throw.faces, default=0) >= last.pool.rate
        )
        return "no die failed" if flawless else None

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.add(Tally.LUCKY)
        bout.events.append(Acted(me.name, self.verb))
        if bout.question.kind == DecisionKind.DEMISE:
            del me.tally[Tally.DOOMED]
            bout.push(DemiseCheck(me.index, bout.question.other))
        elif last := bout.last_roll:
            bout.last_roll = last._replace(throw=_rethrow_worst(bout, me, last))


def _rethrow_worst(bout: BoutState, me: Combatant, last: Roll) -> Throw:
    """The new face takes the old one's place, so a critical that a 1 had cancelled earns its bonus die."""
    label, pool, throw = last
    waves = [list(wave) for wave in throw.waves]
    # An AI's rehearsal throws totals without faces.
    wave = min(waves, key=min, default=[pool.rate - 1])
    worst, thrown = min(wave), pool.bonus_dice(wave)
    again = roll(bout, me, label, pool._replace(dice=1, critical=NO_CRITICALS, reroll=0), (Part("Lucky", 1),))
    wave.remove(worst)
    wave += again.faces
    bonus = Throw(0)
    if (owed := pool.bonus_dice(wave) - thrown) > 0:
        bonus = roll(bout, me, label, pool.of(owed), (Part("bonus dice", owed),))
    net = throw.net + (pool.cancel and worst == 1) + again.net + bonus.net
    return Throw(net, (*map(tuple, waves), *bonus.waves))
