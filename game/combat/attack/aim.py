"""Builds an attack's pools from the fighters, the move and the situation (p.79-82, 90-94)."""

from game.combat.engine.hooks import AIMING, TARGETED
from game.combat.fighter.checks import bounded, hindrances, pool_of
from game.combat.model.attack import Aim, Attack, limited, modifier_bonus
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.fighters.stat_names import FAMILY_STATS, Stat
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.effects import Part, total
from game.rules.ids import StatId

_MOST_PENETRATION = 5
_RUSH = {"attack": 3, "damage": 3, "value": 2, "defense": 3, "soak": 3, "check": 3}


def rush_part(me: Combatant, use: str) -> Part:
    return Part("Dragon Rush", _RUSH[use] + me.stats.rush_bonus)


def guard_parts(bout: BoutState, attack: Attack, family: str) -> list[Part]:
    """The target's Defense against this attack."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    defense = target.defense if attack.guard_limit is None else min(target.defense, attack.guard_limit)
    parts = [Part("Defense", defense), *attack.guard]
    if family == "energy" and (cover := bout.cover(target, me)):
        parts.append(Part("cover", limited(cover.cover, modifier_limit(target))))
    return parts


def take_aim(bout: BoutState, attack: Attack) -> Aim:
    """Changes nothing, so that a preview can call it."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    move = me.loadout.move(attack.choice)
    attack_stat, damage_stat, value_stat, _, soak_stat, _ = FAMILY_STATS[move.family]
    dials = bout.rules.dials
    guard = guard_parts(bout, attack, move.family)
    draft = _draft(bout, attack, move, total(guard))
    _add_attack_modifiers(bout, draft)

    dice = draft.dice
    if me.profile.halved or me.profile.caps:
        _bound(me, dice, attack_stat)
        _halve(me, draft.damage, damage_stat)
        _bound(me, draft.value, value_stat)
    undefended = bounded(dice)
    least = max(1, -(-undefended * dials.open_guard // 100))
    if not attack.deflecting:
        dice += [Part(source, -amount) for source, amount in guard if amount]
    struggles = not (draft.defense or attack.deflecting or target.stats.no_struggle)
    soak, soak_parts = (Pool(0), ()) if move.stats.no_soak else pool_of(target, soak_stat, *attack.padding)
    aim = Aim(
        attack=_pool(me, move, attack_stat, bounded(dice, least), move.rush == "attack"),
        attack_parts=tuple(dice),
        undefended=undefended,
        least_dice=least,
        full_defense=draft.defense + target.stats.defense - guard[0].amount,
        struggle=struggle_pool(target)[0] if struggles else None,
        struggle_relief=draft.struggle_relief,
        damage=_pool(me, move, damage_stat, total(draft.damage), move.rush in ("damage", "value")),
        damage_parts=tuple(draft.damage),
        damage_cap=me.profile.caps.get(damage_stat),
        power_shots=draft.power_shot,
        limit=draft.limit,
        least_successes=dials.least_damage_successes,
        value=bounded(draft.value),
        value_parts=tuple(draft.value),
        penetration=min(draft.penetration, _MOST_PENETRATION),
        soak=soak,
        soak_parts=soak_parts,
        percent=(100 + me.stats.damage_dealt) * (100 + target.stats.damage_taken) * bout.stakes // 10_000,
        homing=move.stats.homing > 0,
        lethal=draft.lethal,
        devastates=draft.devastates,
        sure_successes=move.stats.sure_successes,
    )
    for revise in draft.revisions:
        aim = revise(aim)
    return aim


def _halve(me: Combatant, parts: list[Part], stat: StatId) -> None:
    if source := me.profile.halved.get(stat):
        parts.append(Part(source, total(parts) // 2 - total(parts)))


def _bound(me: Combatant, parts: list[Part], stat: StatId) -> None:
    """A halving or a cap bears on the whole figure, with all that the attack has added."""
    _halve(me, parts, stat)
    if (cap := me.profile.caps.get(stat)) and total(parts) > cap.amount:
        parts.append(Part(cap.source, cap.amount - total(parts)))


def struggle_pool(me: Combatant) -> tuple[Pool, tuple[Part, ...]]:
    over = me.stats.struggle - me.loadout.cap
    return pool_of(me, Stat.STRUGGLE, Part("Game Path", -over)) if over > 0 else pool_of(me, Stat.STRUGGLE)


def modifier_limit(me: Combatant) -> int:
    return 2 if me.stats.no_modifiers else min(2, me.stats.wound_limit)


def _draft(bout: BoutState, attack: Attack, move: Move, defense: int) -> Draft:
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    attack_stat, damage_stat, value_stat, penetration_stat, _, _ = FAMILY_STATS[move.family]
    own, stats, hindered = me.profile.unbounded, me.stats, hindrances(me, attack_stat)
    draft = Draft(
        attack,
        move,
        me,
        target,
        defense,
        dice=[*own(attack_stat), *move.parts[Stat.ATTACK], *attack.bonus, *hindered],
        damage=[*own(damage_stat), *move.parts[Stat.DAMAGE_POOL], *hindered],
        value=[*own(value_stat), *move.parts[Stat.DAMAGE_VALUE]],
        penetration=stats[penetration_stat] + move.stats.penetration,
        advantage=stats.advantage + move.stats.advantage + target.stats.exposed + attack.advantage,
        power_shot=stats.power_shot + move.stats.power_shot + attack.power_shot,
        deadly_blow=(
            stats.deadly_blow + move.stats.deadly_blow + target.stats.exposed_deadly + attack.deadly_blow
        ),
        limit=2 if attack.plain else modifier_limit(me),
    )
    if attack.charges:
        dials = bout.rules.dials
        draft.dice.append(Part("charge", attack.charges * dials.charge_dice))
        draft.damage.append(Part("charge", attack.charges * dials.charge_dice))
        draft.value.append(Part("charge", attack.charges * dials.charge_value))
    if move.rush:
        parts = {"attack": draft.dice, "damage": draft.damage, "value": draft.value}[move.rush]
        parts.append(rush_part(me, move.rush))
    TARGETED.fire(bout, target, draft)
    AIMING.fire(bout, me, draft)
    AIMING.fire_for(move, bout, me, draft)
    return draft


def _add_attack_modifiers(bout: BoutState, draft: Draft) -> None:
    limit = draft.limit
    if draft.has_advantage:
        bonus = modifier_bonus(draft.advantage, 0) + draft.target.stats.exposed_extra
        draft.dice += [Part("Combat Advantage", limited(bonus, limit)), *draft.with_advantage]
        draft.damage += draft.damage_with_advantage
    if bonus := limited(bout.flankers(draft.me, draft.target), limit):
        draft.dice.append(Part("Flanking", bonus))
    if bonus := modifier_bonus(draft.deadly_blow, limit):
        draft.value.append(Part("Deadly Blow", bonus))


def _pool(me: Combatant, move: Move, stat: StatId, dice: int, rushed: bool) -> Pool:
    pool = me.profile.pool(stat)
    return Pool(
        dice,
        pool.rate,
        NO_CRITICALS if move.stats.no_criticals else pool.critical,
        not move.stats.no_cancel,
        max(1, me.stats.rush_reroll) if rushed and (pool.reroll or me.stats.reroll_checks) else pool.reroll,
    )
