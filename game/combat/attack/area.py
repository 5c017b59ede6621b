"""Who else an energy attack may strike: those in its area, and allies in the line of fire (p.53, 80)."""

from math import sqrt

from game.combat.attack.aim import guard_parts, take_aim
from game.combat.fighter.checks import check, passes
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.grid import YARDS, distance
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.rules.parts import total

_CONE_SQUARES = 5
_BURST_YARDS_PER_DIE = 5
_COS_45 = 0.707


def in_area(bout: BoutState, attack: Attack, dice: int) -> list[Combatant]:
    """All but the target, the user and its followers. `dice` is the attack pool before Defense."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    area = me.loadout.move(attack.choice).area
    spared = [me, target, *bout.followers(me)] if area else []
    others = [other for other in bout.standing() if other not in spared] if area else []
    if area == "splash":
        return [other for other in others if other.in_melee_with(target)]
    if area == "burst":
        radius = dice * _BURST_YARDS_PER_DIE // YARDS
        return [other for other in others if distance(other.square, target.square) <= radius]
    return [other for other in others if _in_cone(me, target, other)]


def _in_cone(me: Combatant, target: Combatant, other: Combatant) -> bool:
    ax, ay = target.square[0] - me.square[0], target.square[1] - me.square[1]
    bx, by = other.square[0] - me.square[0], other.square[1] - me.square[1]
    ahead = ax * bx + ay * by >= _COS_45 * sqrt((ax * ax + ay * ay) * (bx * bx + by * by))
    return ahead and distance(me.square, other.square) <= _CONE_SQUARES


def caught_in(bout: BoutState, attack: Attack) -> list[Combatant]:
    if len(bout.fighters) < 3:
        return []
    family = bout.fighters[attack.by].loadout.move(attack.choice).family
    return [
        other
        for other in in_area(bout, attack, attack.aimed.undefended)
        if attack.successes > total(guard_parts(bout, Attack(attack.by, other.index, attack.choice), family))
    ]


def stray_target(bout: BoutState, attack: Attack) -> Combatant:
    """Shooting at someone in melee with an ally: Manipulation must mostly succeed, or the ally must dodge."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    near = [ally for ally in bout.allies(me) if ally is not target and ally.in_melee_with(target)]
    near = [ally for ally in near if not (ally.is_follower or me.is_follower)]
    if not near:
        return target
    throw = check(bout, me, Stat.SHOOTING)
    if throw.successes > sum(face < me.profile.pool(Stat.SHOOTING).rate for face in throw.faces):
        return target
    ally = near[bout.dice.pick(len(near))] if len(near) > 1 else near[0]
    dc = ally.stats.shooting_dc + take_aim(bout, attack).undefended // 3
    dodged = passes(bout, ally, Stat.REFLEX_SAVE, dc, "save")
    bout.events.append(Acted(ally.name, "duck", target=me.name, succeeded=dodged))
    return target if dodged else ally
