"""Devastating blows, crippling strikes, the Demise check and bleeding (p.54, 84-85)."""

from game.combat.engine.agenda import Step, fighter_step
from game.combat.engine.bout import Bout, ask
from game.combat.fighter.checks import die, own_die
from game.combat.fighter.conditions import gain, until_next_turn_ends
from game.combat.fighter.meters import hurt, lose_life
from game.combat.model.combatant import Bleed, Combatant
from game.combat.model.events import Devastated
from game.combat.model.tables import CONDITIONS

BLEEDING_TURNS = 5
_CRIPPLING = ("broken-arm",) * 3 + ("shattered-legs",) * 4 + ("internal-trauma",) * 2 + ("head-crack",)


def _roll_injury(bout: Bout, attacker: Combatant) -> str:
    face = die(bout, attacker, "devastating")
    if face in (1, 10):
        return _CRIPPLING[die(bout, attacker, "crippling") - 1]
    if face in (2, 9):
        return "torso-wound" if die(bout, attacker, "devastating") <= 8 else "head-wound"
    if face in (5, 6):
        return ""
    return "leg-wound" if die(bout, attacker, "devastating") <= 6 else "arm-wound"


def devastate(bout: Bout, victim: Combatant, attacker: Combatant) -> None:
    injury = _roll_injury(bout, attacker)
    bout.events.append(Devastated(victim.name, injury))
    if not injury:
        return
    if injury == "leg-wound" and not victim.has(injury):
        slowed = -die(bout, attacker, "devastating")
        victim.shift(injury, "Leg wound", speed=slowed, initiative=slowed)
    gain(bout, victim, injury)
    if injury == "head-crack":
        gain(bout, victim, "prone")
        until_next_turn_ends(bout, victim, "prone")
    if bout.rules[CONDITIONS][injury].demise:
        bout.push(demise_check(victim.index, attacker.index))


@fighter_step("demise")
def demise_check(bout: Bout, me: Combatant, todo: Step) -> None:
    if own_die(bout, me, "demise") < me.stats["demise_rate"]:
        me.tally["doomed"] = 1
        bout.push(ask(me.index, todo.other, text="demise"), _doom(me.index, todo.other))


@fighter_step("doom")
def _doom(bout: Bout, me: Combatant, todo: Step) -> None:
    if me.tally.pop("doomed", 0):
        lose_life(bout, me, me.life, "Demise", bout.fighters[todo.other], how="demise")


def start_bleeding(victim: Combatant, source: str, damage: int, dc: int, by: Combatant) -> None:
    """A second hit from the same source neither adds to the first nor prolongs it."""
    if not any(bleed.source == source and bleed.by == by.index for bleed in victim.bleeds):
        victim.bleeds += (Bleed(source, damage, dc, BLEEDING_TURNS, by.index),)


def bleed(bout: Bout, me: Combatant) -> None:
    bleeds = me.bleeds
    me.bleeds = tuple(each._replace(ticks=max(-1, each.ticks - 1)) for each in bleeds if each.ticks != 1)
    for each in bleeds:
        hurt(bout, me, each.damage, each.source, bout.fighters[each.by] if each.by >= 0 else None)
