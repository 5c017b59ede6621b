"""Immobilization: catching a fighter, and the three ways out."""

from collections.abc import Iterable
from math import fsum

from game.combat.actions.attacks import wrong_target
from game.combat.engine.action import Action
from game.combat.engine.hooks import LANDED, STRUCK, TURN_BEGAN
from game.combat.fighter.conditions import gain, let_go, lose
from game.combat.fighter.meters import priced, spend, unaffordable
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.move import BLAST
from game.combat.model.state import BoutState
from game.rules.decisions import Choice
from game.rules.odds import at_least, distribution
from game.rules.percentages import percent
from game.variants.beam_battles.ids import BeamCondition, BeamStat, BeamTally, Bond
from game.variants.beam_battles.terms import BODY, terms_of
from game.variants.sized_blasts.blasts import move_of
from game.variants.sized_blasts.scale import POWER, scale_of, trial, trial_pool

_HITS_PER_STRENGTH = 10
_LISTED = (12, 24)


def cannot_be_caught(target: Combatant) -> str | None:
    if target.sheet.is_squad:
        return "a squad cannot be held"
    return f"{target.name} will not be caught twice" if target.count(BeamTally.CAUGHT) else None


def _snare(bout: BoutState, me: Combatant, target: Combatant, strength: int, activation: int = 0) -> None:
    """One Power test meets the difficulty, if it is still owed, and has to beat the target's Body."""
    mine = trial(bout, me, POWER, difficulty=activation)
    caught = mine >= scale_of(bout.rules).dc(activation) and mine > trial(bout, target, BODY)
    bout.events.append(Acted(me.name, "bind", str(strength), target.name, caught))
    if caught:
        life = strength * _HITS_PER_STRENGTH // terms_of(bout.rules).hits_per_life
        target.tally |= {Bond.LIFE: life, Bond.STRENGTH: strength, Bond.BINDER: me.index, BeamTally.CAUGHT: 1}
        let_go(bout, target)
        gain(bout, target, BeamCondition.IMMOBILIZED)


def _free(bout: BoutState, captive: Combatant) -> None:
    captive.forget(*Bond)
    lose(bout, captive, BeamCondition.IMMOBILIZED)


def _wear(bout: BoutState, captive: Combatant, damage: int) -> None:
    captive.add(Bond.LIFE, -damage)
    if captive.count(Bond.LIFE) <= 0:
        bout.events.append(Acted(captive.name, "bond-broke"))
        _free(bout, captive)


def chance_to_bind(me: Combatant, target: Combatant, strength: int) -> float:
    mine, dc = trial_pool(me, POWER)[0], scale_of(me.loadout.rules).dc(strength)
    body = distribution(trial_pool(target, BODY)[0])
    return fsum(chance * at_least(mine, max(dc, successes + 1)) for successes, chance in enumerate(body))


def chance_to_escape(me: Combatant, binder: Combatant, strength: int) -> float:
    body, dc = trial_pool(me, BODY)[0], scale_of(me.loadout.rules).dc(strength)
    hold = distribution(trial_pool(binder, POWER)[0])
    return fsum(chance * at_least(body, dc + successes + 1) for successes, chance in enumerate(hold))


class Bind(Action):
    """`bind STRENGTH TARGET`: no damage, and no Ki."""

    verb = "bind"
    common = False
    actions = 2

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(n), enemy.name) for n in _LISTED for enemy in bout.enemies(me)]

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        amounts = scale_of(bout.rules).amounts
        return [Choice(self.verb, str(n), enemy.name) for n in amounts for enemy in bout.enemies(me)]

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return choice._replace(extras=()) in self.variations(bout, me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return cannot_be_caught(bout[choice.target]) or wrong_target(bout, me, bout[choice.target])

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        return f"{percent(chance_to_bind(me, bout[choice.target], int(choice.name)))} to catch"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        _snare(bout, me, bout[choice.target], int(choice.name), int(choice.name))


@LANDED.hook("immobilize")
def _bind_on_a_hit(bout: BoutState, me: Combatant, attack: Attack) -> None:
    target = bout.fighters[attack.at]
    if target.standing and not cannot_be_caught(target):
        # After the blast's own damage, which would otherwise break the binding that it brings.
        target.tally[BeamTally.SNARED] = move_of(bout, attack).stats[BeamStat.BINDING]


@STRUCK.hook("beam-battles")
def _share_the_damage(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if strength := me.tally.pop(BeamTally.SNARED, 0):
        _snare(bout, bout.fighters[attack.by], me, strength)
    elif me.count(Bond.LIFE) and me.standing:
        _wear(bout, me, attack.damage)


@TURN_BEGAN.hook("binding")
def _outlive_the_binder(bout: BoutState, me: Combatant) -> None:
    if not bout.fighters[me.count(Bond.BINDER)].standing:
        _free(bout, me)


class BreakFree(Action):
    verb = "break-free"
    counts_as = "escape"
    common = False

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        binder = bout.fighters[me.count(Bond.BINDER)]
        return f"{percent(chance_to_escape(me, binder, me.count(Bond.STRENGTH)))} to succeed"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        binder = bout.fighters[me.count(Bond.BINDER)]
        hold = scale_of(bout.rules).dc(me.count(Bond.STRENGTH)) + trial(bout, binder, POWER)
        free = trial(bout, me, BODY) > hold
        bout.events.append(Acted(me.name, self.verb, target=binder.name, succeeded=free))
        if free:
            _free(bout, me)
        else:
            _wear(bout, me, terms_of(bout.rules).strain)


class Shatter(Action):
    """A basic blast at an ally's binding, which cannot miss."""

    verb = "shatter"
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, "", ally.name) for ally in bout.allies(me) if ally.count(Bond.LIFE)]

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return unaffordable(me, priced(me, BLAST.ki))

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        spend(bout, me, priced(me, BLAST.ki), self.verb)
        bout.events.append(Acted(me.name, self.verb, target=choice.target))
        _wear(bout, bout[choice.target], trial(bout, me, POWER) * scale_of(bout.rules).life_per_ki)


class Unbind(Action):
    verb = "unbind"
    common = False
    actions = 0

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        captives = (other for other in bout.standing() if other.tally.get(Bond.BINDER) == me.index)
        return [Choice(self.verb, "", captive.name) for captive in captives]

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        bout.events.append(Acted(me.name, "release", target=choice.target))
        _free(bout, bout[choice.target])
