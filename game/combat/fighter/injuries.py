"""Devastating blows, crippling strikes, the Demise check and bleeding (p.54, 84-85)."""

from game.combat.engine.agenda import fighter_step
from game.combat.fighter.checks import die, own_die
from game.combat.fighter.conditions import gain, until_next_turn_ends
from game.combat.fighter.meters import hurt, lose_life
from game.combat.model.combatant import Bleed, Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Devastated
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import DemiseCheck, Doom, ask
from game.combat.model.tables import CONDITIONS
from game.combat.model.tallies import Tally
from game.fighters.stat_names import Stat
from game.rules.ids import ConditionId

BLEEDING_TURNS = 5
_CRIPPLES_ON = (1, 10)
_CRIPPLING = (
    (Condition.BROKEN_ARM,) * 3
    + (Condition.SHATTERED_LEGS,) * 4
    + (Condition.INTERNAL_TRAUMA,) * 2
    + (Condition.HEAD_CRACK,)
)


def _roll_injury(bout: BoutState, attacker: Combatant) -> ConditionId | None:
    face = die(bout, attacker, "devastating")
    if face in _CRIPPLES_ON:
        return _CRIPPLING[die(bout, attacker, "crippling") - 1]
    if face in (2, 9):
        return Condition.TORSO_WOUND if die(bout, attacker, "devastating") <= 8 else Condition.HEAD_WOUND
    if face in (5, 6):
        return None
    return Condition.LEG_WOUND if die(bout, attacker, "devastating") <= 6 else Condition.ARM_WOUND


def chance_of_demise(bout: BoutState, victim: Combatant) -> float:
    """That a devastating blow is the end: 1 or 10, then an injury with a Demise check, which is failed."""
    if not victim.can_fall:
        return 0.0
    chance = 0.0
    for injury in dict.fromkeys(_CRIPPLING):
        if bout.rules[CONDITIONS][injury].demise:
            conditions = tuple(sorted({*victim.active.conditions, injury}))
            stats = victim.loadout.profile(victim.active._replace(conditions=conditions)).stats
            low = min(10, stats.demise_rate - 1) / 10
            chance += _CRIPPLING.count(injury) * (low - 0.1 + 0.1 * low if stats.reroll_ones else low)
    return chance * len(_CRIPPLES_ON) / 100


def devastate(bout: BoutState, victim: Combatant, attacker: Combatant) -> None:
    injury = _roll_injury(bout, attacker)
    bout.events.append(Devastated(victim.name, str(injury or "")))
    if not injury:
        return
    if injury == Condition.LEG_WOUND and not victim.has(injury):
        slowed = -die(bout, attacker, "devastating")
        victim.shift(injury, "Leg wound", {Stat.SPEED: slowed, Stat.INITIATIVE: slowed})
    gain(bout, victim, injury)
    if injury == Condition.HEAD_CRACK:
        gain(bout, victim, Condition.PRONE)
        until_next_turn_ends(bout, victim, Condition.PRONE)
    if bout.rules[CONDITIONS][injury].demise and victim.can_fall:
        bout.push(DemiseCheck(victim.index, attacker.index))


@fighter_step(DemiseCheck)
def _demise_check(bout: BoutState, me: Combatant, step: DemiseCheck) -> None:
    if own_die(bout, me, "demise") < me.stats.demise_rate:
        me.tally[Tally.DOOMED] = 1
        bout.push(ask(me.index, DecisionKind.DEMISE, step.attacker), Doom(me.index, step.attacker))


@fighter_step(Doom)
def _doom(bout: BoutState, me: Combatant, step: Doom) -> None:
    if me.tally.pop(Tally.DOOMED, 0):
        lose_life(bout, me, me.life, "Demise", bout.fighters[step.attacker], how="demise")


def is_bleeding_from(victim: Combatant, source: str, by: Combatant) -> bool:
    return any(bleed.source == source and bleed.by == by.index for bleed in victim.bleeds)


def start_bleeding(victim: Combatant, source: str, damage: int, dc: int, by: Combatant) -> None:
    """A second hit from the same source neither adds to the first nor prolongs it."""
    if not is_bleeding_from(victim, source, by):
        victim.bleeds += (Bleed(source, damage, dc, BLEEDING_TURNS, by.index),)


def bleed(bout: BoutState, me: Combatant) -> None:
    bleeds = me.bleeds
    me.bleeds = tuple(each._replace(ticks=max(-1, each.ticks - 1)) for each in bleeds if each.ticks != 1)
    for each in bleeds:
        hurt(bout, me, each.damage, each.source, bout.fighters[each.by] if each.by >= 0 else None)
