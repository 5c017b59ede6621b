"""The hooks of racial traits (p.25-31)."""

from typing import Annotated

from attrs import frozen

from game.combat.attack.aim import rages_past_wounds
from game.combat.engine.action import Action
from game.combat.engine.hooks import (
    ACTING,
    ACTING_HELD,
    AIMING,
    ATTACK_ENDED,
    ENTERED,
    EVADED,
    FATIGUED,
    REACHED_THRESHOLD,
    ROUND_BEGAN,
    TURN_BEGAN,
    WOUNDING,
)
from game.combat.engine.parameters import Parameters
from game.combat.fighter.checks import roll
from game.combat.fighter.conditions import gain, lose, until_next_turn_ends
from game.combat.fighter.meters import recover
from game.combat.fighter.thresholds import gain_rush
from game.combat.model.attack import Attack, modifier_bonus
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.state import BoutState
from game.combat.model.tallies import RoundMark, Tally
from game.rules.decisions import Choice
from game.rules.ids import ConditionId
from game.rules.parts import Part
from game.rules.schema import Count, IdIn, Positive


@frozen
class SecondWind:
    fatigue: Positive = 8


SECOND_WIND = Parameters("warrior-of-worlds", SecondWind)


@ENTERED.hook("warrior-of-worlds")
@FATIGUED.hook("warrior-of-worlds")
def _second_wind(bout: BoutState, me: Combatant) -> None:
    if me.fatigue < SECOND_WIND.of(me.profile).fatigue:
        lose(bout, me, Condition.SECOND_WIND)
        return
    gain(bout, me, Condition.SECOND_WIND)
    if not me.count(Tally.SECOND_WIND):
        me.add(Tally.SECOND_WIND)
        gain_rush(bout, me)


@frozen
class Rage:
    threshold: Annotated[str, IdIn("conditions")] = Condition.WOUNDED


RAGE = Parameters("raging-hero", Rage)


@REACHED_THRESHOLD.hook("raging-hero")
def _rage(bout: BoutState, me: Combatant, threshold: ConditionId) -> None:
    if threshold == RAGE.of(me.profile).threshold and not me.count(Tally.RAGED):
        me.add(Tally.RAGED)
        gain(bout, me, Condition.RAGING)
        until_next_turn_ends(bout, me, Condition.RAGING)


@AIMING.hook("raging")
def _raging(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """Being Wounded forbids attack modifiers, but not these two."""
    if draft.attack.plain or not rages_past_wounds(me):
        return
    if draft.limit:
        draft.damage.append(Part("Raging Hero", modifier_bonus(1, 0)))
        draft.value.append(Part("Raging Hero", modifier_bonus(1, 0)))
    else:
        draft.power_shot += 1
        draft.deadly_blow += 1


@frozen
class Assault:
    bonus: Positive = 1


ASSAULT = Parameters("brutal-assault", Assault)


@AIMING.hook("brutal-assault")
def _press_on(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if me.tally_is(Tally.ASSAULTING, draft.target.index):
        for parts in (draft.dice, draft.damage, draft.value):
            parts.append(Part("Brutal Assault", ASSAULT.of(me.profile).bonus))


@ATTACK_ENDED.hook("brutal-assault")
def _keep_up_the_assault(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """The run is one of actions, so a counter neither starts it, moves it nor ends it."""
    if attack.how == "counter":
        return
    if attack.landed:
        me.tally[Tally.ASSAULTING] = attack.at
    else:
        me.forget(Tally.ASSAULTING)


@ACTING.hook("brutal-assault")
@ACTING_HELD.hook("brutal-assault")
def _pause_ends_assault(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    may_strike = (action.attacks and choice.target) or choice.verb in ("trip", "hold")
    if action.cost(bout, me, choice) and not may_strike:
        me.forget(Tally.ASSAULTING)


@TURN_BEGAN.hook("brutal-assault")
def _waiting_in_vain_ends_assault(bout: BoutState, me: Combatant) -> None:
    if me.trigger:
        me.forget(Tally.ASSAULTING)


@WOUNDING.hook("cruel-intentions")
def _cow(bout: BoutState, me: Combatant, victim: Combatant) -> None:
    if RoundMark.COWED not in victim.this_round:
        victim.this_round += (RoundMark.COWED,)
        if not victim.stats.no_thresholds:
            gain(bout, victim, Condition.COWED)
            until_next_turn_ends(bout, victim, Condition.COWED)


@AIMING.hook("concealed-ki")
def _unsensed(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if draft.target.stats.surprised:
        draft.with_advantage.append(Part("Concealed Ki", 1))


@frozen
class Recharge:
    ki_per_empower: Count = 2


RECHARGE = Parameters("unlimited-energy", Recharge)


@ROUND_BEGAN.hook("unlimited-energy")
def _recharge(bout: BoutState, me: Combatant) -> None:
    recover(bout, me, "Unlimited Energy", ki=RECHARGE.of(me.profile).ki_per_empower * me.stats.empower)


@EVADED.hook("power-absorption")
def _absorb(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """The damage is rolled with no carryover or soak, and becomes Ki."""
    attacker, aim = bout.fighters[attack.by], attack.aimed
    if attacker.loadout.move(attack.choice).family == "energy" and not attack.deflecting:
        attack.damage_successes = roll(bout, attacker, "damage", *aim.damage_roll(0)).successes
        recover(bout, me, "Power Absorption", ki=attack.damage_successes * aim.value)
