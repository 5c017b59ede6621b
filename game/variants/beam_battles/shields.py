"""Deflection and Iron Skin: what they stop, what they send back, and what brings them down."""

from typing import ClassVar

from game.combat.attack.aim import Draft
from game.combat.engine.action import TURN
from game.combat.engine.agenda import Step, fighter_step
from game.combat.engine.bout import Bout
from game.combat.engine.hooks import SOAKING, STRUCK, TARGETED
from game.combat.fighter.meters import hurt
from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.move import Move
from game.rules.decisions import Choice
from game.rules.effects import Part
from game.variants.beam_battles.events import Rebounded
from game.variants.beam_battles.terms import BODY
from game.variants.sized_blasts.blasts import marked, move_of
from game.variants.sized_blasts.scale import POWER, scale_of
from game.variants.sized_blasts.shields import RaiseShield, force_of, shield, take_off

DEFLECTION = shield("deflection", "Deflection", "energy", POWER)
IRON_SKIN = shield("iron-skin", "Iron Skin", "physical", BODY)
_AGAINST = {each.family: each for each in (DEFLECTION, IRON_SKIN)}
_KI_PER_DEADLY = 2


class Deflection(RaiseShield):
    verb = "deflection"
    shield = DEFLECTION
    per_ki: ClassVar[int] = 1
    """The difficulty of one side. A full shield is twice as hard."""

    def facings(self, bout: Bout, me: Combatant) -> list[str]:
        if bout.question.text != TURN:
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
    return 0 if move.stats["bends"] and not barrier.is_full(me) else barrier.size(me)


def _stopping(me: Combatant, attack: Attack, move: Move) -> int:
    return max(0, _in_the_way(me, attack, move) - _KI_PER_DEADLY * move.stats["deadly"])


@TARGETED.hook("beam-shields")
def _weaken(bout: Bout, me: Combatant, draft: Draft) -> None:
    attack, move = draft.attack, draft.move
    take_off(bout, draft, marked(attack, "cancelled") + _stopping(me, attack, move))
    if move.stats["deadly"] and not _in_the_way(me, attack, move):

        def revise(aim: Aim) -> Aim:
            lost = min(aim.soak.dice, move.stats["deadly"])
            soak = aim.soak._replace(dice=aim.soak.dice - lost)
            return aim._replace(soak=soak, soak_parts=(*aim.soak_parts, Part("Deadly Effect", -lost)))

        draft.revisions += (revise,)


@SOAKING.hook("beam-shields")
def _take_the_blow(bout: Bout, me: Combatant, attack: Attack) -> None:
    move = move_of(bout, attack)
    force = force_of(bout, attack) - marked(attack, "cancelled")
    if force <= 0 or not _in_the_way(me, attack, move):
        return
    barrier, size = _AGAINST[move.family], _stopping(me, attack, move)
    barrier.meet(bout, me, size, force)
    if force > size:
        barrier.drop(bout, me, "overpowered")
    elif back := min(size - force, force):
        each = attack.aimed.value if move.stats["amount"] else scale_of(bout.rules).life_per_ki
        bout.push(_rebound(attack.by, me.index, back, str(each)))


@fighter_step("shield-rebound")
def _rebound(bout: Bout, attacker: Combatant, todo: Step) -> None:
    """`amount` is the ki sent back, and `text` the damage of each."""
    owner = bout.fighters[todo.other]
    bout.events.append(Rebounded(owner.name, attacker.name, todo.amount))
    hurt(bout, attacker, todo.amount * int(todo.text), "the reflection", owner)


@STRUCK.hook("beam-shields")
def _hit_the_wrong_way(bout: Bout, me: Combatant, attack: Attack) -> None:
    family = move_of(bout, attack).family
    for barrier in _AGAINST.values():
        if barrier.family != family and barrier.size(me):
            barrier.drop(bout, me, "struck")
