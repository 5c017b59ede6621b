"""Deflection and Iron Skin: what they stop, what they send back, and what brings them down."""

from typing import ClassVar

from attrs import frozen

from game.combat.engine.agenda import fighter_step
from game.combat.engine.hooks import SOAKING, STRUCK, TARGETED
from game.combat.fighter.meters import hurt
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.move import Move
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.combat.model.steps import FighterStep
from game.rules.decisions import Choice
from game.rules.parts import Part
from game.variants.beam_battles.events import Rebounded
from game.variants.beam_battles.ids import BeamMark, BeamStat
from game.variants.beam_battles.terms import BODY
from game.variants.sized_blasts.blasts import move_of
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import POWER, scale_of
from game.variants.sized_blasts.shields import RaiseShield, Shield, force_of, take_off

DEFLECTION = Shield("deflection", "Deflection", "energy", POWER)
IRON_SKIN = Shield("iron-skin", "Iron Skin", "physical", BODY)
_AGAINST = {each.family: each for each in (DEFLECTION, IRON_SKIN)}
_KI_PER_DEADLY = 2


class Deflection(RaiseShield):
    verb = "deflection"
    shield = DEFLECTION
    per_ki: ClassVar[int] = 1
    """The difficulty of one side. A full shield is twice as hard."""

    def facings(self, bout: BoutState, me: Combatant) -> list[str]:
        if bout.question.kind != TURN:
            return [bout.fighters[bout.question.other].name]
        enemies = [enemy.name for enemy in bout.enemies(me)]
        return [*enemies, ""] if len(enemies) > 1 else enemies

    def surcharge(self, choice: Choice) -> int:
        return int(choice.name) * (self.per_ki * (1 if choice.target else 2) - 1)


class IronSkin(Deflection):
    verb = "iron-skin"
    shield = IRON_SKIN
    per_ki = 2


def _in_the_way(me: Combatant, attack: Attack, move: Move) -> int:
    """The size of the shield that this attack has to pass."""
    barrier = _AGAINST[move.family]
    if attack.how in ("overrun", "reflected") or not barrier.faces(me, attack.by):
        return 0
    return 0 if move.stats[BeamStat.BENDS] and not barrier.is_full(me) else barrier.size(me)


def _stopping(me: Combatant, attack: Attack, move: Move) -> int:
    return max(0, _in_the_way(me, attack, move) - _KI_PER_DEADLY * move.stats[BlastStat.DEADLY])


@TARGETED.hook("beam-shields")
def _weaken(bout: BoutState, me: Combatant, draft: Draft) -> None:
    attack, move = draft.attack, draft.move
    take_off(bout, draft, attack.marked(BeamMark.CANCELLED) + _stopping(me, attack, move))
    if move.stats[BlastStat.DEADLY] and not _in_the_way(me, attack, move):

        def revise(aim: Aim) -> Aim:
            lost = min(aim.soak.dice, move.stats[BlastStat.DEADLY])
            soak = aim.soak.of(aim.soak.dice - lost)
            return aim._replace(soak=soak, soak_parts=(*aim.soak_parts, Part("Deadly Effect", -lost)))

        draft.revisions += (revise,)


@SOAKING.hook("beam-shields")
def _take_the_blow(bout: BoutState, me: Combatant, attack: Attack) -> None:
    move = move_of(bout, attack)
    force = force_of(bout, attack) - attack.marked(BeamMark.CANCELLED)
    if force <= 0 or not _in_the_way(me, attack, move):
        return
    barrier, size = _AGAINST[move.family], _stopping(me, attack, move)
    barrier.meet(bout, me, size, force)
    if force > size:
        barrier.drop(bout, me, "overpowered")
    elif back := min(size - force, force):
        each = attack.aimed.value if move.stats[BlastStat.AMOUNT] else scale_of(bout.rules).life_per_ki
        bout.push(Rebound(attack.by, me.index, back, each))


@frozen(slots=False)
class Rebound(FighterStep):
    """A shield sends this much `ki` back at the attacker."""

    name = "shield-rebound"
    owner: int
    ki: int
    damage_each: int


@fighter_step(Rebound)
def _rebound(bout: BoutState, attacker: Combatant, step: Rebound) -> None:
    owner = bout.fighters[step.owner]
    bout.events.append(Rebounded(owner.name, attacker.name, step.ki))
    hurt(bout, attacker, step.ki * step.damage_each, "the reflection", owner)


@STRUCK.hook("beam-shields")
def _hit_the_wrong_way(bout: BoutState, me: Combatant, attack: Attack) -> None:
    family = move_of(bout, attack).family
    for barrier in _AGAINST.values():
        if barrier.family != family and barrier.size(me):
            barrier.drop(bout, me, "struck")
