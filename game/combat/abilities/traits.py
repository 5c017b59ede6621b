"""The hooks of racial traits (p.25-31)."""

from typing import Annotated

from attrs import frozen

from game.combat.engine.action import Action
from game.combat.engine.hooks import (
    ACTING,
    AIMING,
    ENTERED,
    EVADED,
    FATIGUED,
    LANDED,
    MISSED,
    REACHED_THRESHOLD,
    ROUND_BEGAN,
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
from game.rules.effects import Part, total
from game.rules.ids import ConditionId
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


@LANDED.hook("brutal-assault")
def _begin_assault(bout: BoutState, me: Combatant, attack: Attack) -> None:
    if attack.how not in ("area", "reflected"):
        me.tally[Tally.ASSAULTING] = attack.at


@MISSED.hook("brutal-assault")
def _miss_ends_assault(bout: BoutState, me: Combatant, attack: Attack) -> None:
    me.tally.pop(Tally.ASSAULTING, None)


@ACTING.hook("brutal-assault")
def _pause_ends_assault(bout: BoutState, me: Combatant, action: Action, choice: Choice) -> None:
    if action.cost(bout, me, choice) and not (action.attacks and choice.target):
        me.tally.pop(Tally.ASSAULTING, None)


@LANDED.hook("cruel-intentions")
def _cow(bout: BoutState, me: Combatant, attack: Attack) -> None:
    target = bout.fighters[attack.at]
    if attack.damage and target is not me and target.standing and RoundMark.COWED not in target.this_round:
        target.this_round += (RoundMark.COWED,)
        if not target.stats.no_thresholds:
            gain(bout, target, Condition.COWED)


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
        earned = aim.earned_damage(0, False)
        pool = aim.damage._replace(dice=aim.damage.dice + total(earned))
        successes = roll(bout, attacker, "damage", pool, (*aim.damage_parts, *earned)).successes
        recover(bout, me, "Power Absorption", ki=successes * aim.value)
