"""The named hooks of traits, merits and technique types: each the part of a rule that a number cannot say."""

from game.combat.attack.aim import MOST_FLANKERS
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
    TARGETED,
)
from game.combat.fighter.checks import roll
from game.combat.fighter.conditions import gain, lose, until_next_turn_ends
from game.combat.fighter.meters import recover
from game.combat.fighter.thresholds import gain_rush
from game.combat.model.attack import Attack, limited, modifier_bonus
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.draft import Draft
from game.combat.model.state import BoutState
from game.combat.model.tallies import RoundMark, Tally
from game.rules.decisions import Choice
from game.rules.effects import Part, total

_SECOND_WIND_FATIGUE = 8


@ENTERED.hook("warrior-of-worlds")
@FATIGUED.hook("warrior-of-worlds")
def _second_wind(bout: BoutState, me: Combatant) -> None:
    if me.fatigue < _SECOND_WIND_FATIGUE:
        lose(bout, me, Condition.SECOND_WIND)
        return
    gain(bout, me, Condition.SECOND_WIND)
    if not me.count(Tally.SECOND_WIND):
        me.add(Tally.SECOND_WIND)
        gain_rush(bout, me)


@REACHED_THRESHOLD.hook("raging-hero")
def _rage(bout: BoutState, me: Combatant, threshold: str) -> None:
    if threshold == Condition.WOUNDED and not me.count(Tally.RAGED):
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


@AIMING.hook("brutal-assault")
def _press_on(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if me.tally.get(Tally.ASSAULTING) == draft.target.index:
        for parts in (draft.dice, draft.damage, draft.value):
            parts.append(Part("Brutal Assault", 1))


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


@ROUND_BEGAN.hook("unlimited-energy")
def _recharge(bout: BoutState, me: Combatant) -> None:
    recover(bout, me, "Unlimited Energy", ki=2 * me.stats.empower)


@EVADED.hook("power-absorption")
def _absorb(bout: BoutState, me: Combatant, attack: Attack) -> None:
    """The damage is rolled with no carryover or soak, and becomes Ki."""
    attacker, aim = bout.fighters[attack.by], attack.aimed
    if attacker.loadout.move(attack.choice).family == "energy" and not attack.deflecting:
        earned = aim.earned_damage(0, False)
        pool = aim.damage._replace(dice=aim.damage.dice + total(earned))
        successes = roll(bout, attacker, "damage", pool, (*aim.damage_parts, *earned)).successes
        recover(bout, me, "Power Absorption", ki=successes * aim.value)


@AIMING.hook("advantage-fighter")
def _press_advantage(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.with_advantage.append(Part("Advantage Fighter", 1))
    draft.damage_with_advantage += (Part("Advantage Fighter", 1),)


@TARGETED.hook("cometary-collision")
def _ride_the_blitz(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if draft.attack.choice.verb == "blitz":
        draft.deadly_blow -= 1


@TARGETED.hook("danger-sense")
def _sense_danger(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if me.stats.surprised:
        draft.with_advantage.append(Part("Danger Sense", -1))


@AIMING.hook("flexible-flanker")
def _gang_up(bout: BoutState, me: Combatant, draft: Draft) -> None:
    allies = sum(ally.index in draft.target.attackers for ally in bout.allies(me))
    if allies:
        draft.dice.append(Part("Flexible Flanker", min(MOST_FLANKERS, allies)))


@AIMING.hook("rapid-blitz")
def _rapid_blitz(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if draft.attack.choice.verb == "blitz" and draft.limit < 2:
        draft.damage.append(Part("Rapid Blitz", limited(2, draft.limit)))
        if draft.deadly_blow:
            draft.value.append(Part("Rapid Blitz", limited(1, draft.limit)))


@AIMING.hook("tactician")
def _exploit(bout: BoutState, me: Combatant, draft: Draft) -> None:
    if not draft.defense:
        draft.power_shot += 1
        draft.deadly_blow += 1
        draft.struggle_relief = 1


@AIMING.hook("sphere")
def _sphere(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.power_shot += draft.has_advantage


@AIMING.hook("cone")
def _cone(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.advantage += draft.power_shot > 0


@AIMING.hook("death-attack")
def _death_attack(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """The three tiers exclude each other (p.99)."""
    mine, theirs = me.sheet.power_level, draft.target.sheet.power_level
    draft.lethal = mine > 2 * theirs
    draft.devastates = not draft.lethal and mine >= theirs + 3
    draft.penetration += not (draft.lethal or draft.devastates)
