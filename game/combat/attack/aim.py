"""Builds an attack's pools from the fighters, the move and the situation (p.79-82, 90-94)."""

from game.combat.engine.hooks import AIMING, TARGETED
from game.combat.fighter.checks import bounded, hindrances, pool_of, rush_part
from game.combat.model.attack import Aim, Attack, limited, modifier_bonus
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.move import STRIKE, Move
from game.combat.model.state import BoutState, Gap
from game.fighters.stat_names import FAMILY_STATS, Stat, Stats
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.ids import StatId
from game.rules.parts import Part, total

_MOST_PENETRATION = 5


def _intellect_shift(target: Combatant, family: str) -> int:
    """For one who dodges energy by Intelligence. Whatever caps Defense caps that too."""
    if family == "energy" and target.stats.dodges_by_intellect and Stat.DEFENSE not in target.profile.caps:
        return target.stats[Stat.INTELLIGENCE] - target.stats[Stat.REFLEX]
    return 0


def _undiminished(target: Combatant, attack: Attack, family: str) -> int:
    """Before this round's hits, but after a grapple or a lost clash. A limit of 0 only sets Defense aside."""
    defense = target.defense_after(0, _intellect_shift(target, family))
    return min(defense, attack.guard_limit or defense)


def guard_parts(bout: BoutState, attack: Attack, family: str) -> list[Part]:
    """The target's Defense against this attack."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    shift = _intellect_shift(target, family)
    left = target.defense_after(target.hits_taken, shift) if shift else target.defense
    defense = left if attack.guard_limit is None else min(left, attack.guard_limit)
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
        full_defense=draft.defense + _undiminished(target, attack, move.family) - guard[0].amount,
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
        percent=damage_percent(me.stats, target.stats, bout.stakes),
        homing=move.stats.homing > 0,
        lethal=draft.lethal,
        devastates=draft.devastates,
        sure_successes=move.stats.sure_successes,
    )
    for revise in draft.revisions:
        aim = revise(aim)
    return aim


def damage_percent(mine: Stats, theirs: Stats, stakes: int) -> int:
    return (100 + mine.damage_dealt) * (100 + theirs.damage_taken) * stakes // 10_000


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


def rages_past_wounds(me: Combatant) -> bool:
    """Raging Hero lifts the ban that comes with being Wounded, and no other (p.27)."""
    return "raging" in me.profile.hooks and not me.stats.no_modifiers


def has_opening(bout: BoutState, me: Combatant, target: Combatant) -> bool:
    """Whether a strike would have any attack modifier without buying one."""
    attack = Attack(me.index, target.index, Choice("strike"))
    draft = _draft(bout, attack, STRIKE, total(guard_parts(bout, attack, STRIKE.family)))
    granted = (
        draft.has_advantage or draft.power_shot > 0 or draft.deadly_blow > 0 or _flanking(bout, draft) > 0
    )
    return (granted and draft.limit < 2) or rages_past_wounds(me)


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
        in_view=move.family != "energy" or bout.in_view(me, target),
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
    if bonus := limited(_flanking(bout, draft), limit):
        draft.dice.append(Part("Flanking", bonus))
    if bonus := modifier_bonus(draft.deadly_blow, limit):
        draft.value.append(Part("Deadly Blow", bonus))


def _flanking(bout: BoutState, draft: Draft) -> int:
    """Only for an attacker in melee with the target, or one whose blow will have brought it there (p.92)."""
    if not (flankers := bout.flankers(draft.me, draft.target)):
        return 0
    gap, move = bout.gap(draft.me, draft.target), draft.move
    dashes = move.family == "physical" and (gap is Gap.RUN or (gap is Gap.STRETCH and move.stats.charges_in))
    return flankers if gap is Gap.MELEE or dashes else 0


def _pool(me: Combatant, move: Move, stat: StatId, dice: int, rushed: bool) -> Pool:
    pool = me.profile.pool(stat)
    return Pool(
        dice,
        pool.rate,
        NO_CRITICALS if move.stats.no_criticals else pool.critical,
        not move.stats.no_cancel,
        max(1, me.stats.rush_reroll) if rushed and (pool.reroll or me.stats.reroll_checks) else pool.reroll,
    )
