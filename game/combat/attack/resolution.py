"""The steps of an attack, up to the moment when its damage is known (p.79-82)."""

from game.combat.attack.aim import guard_parts, struggle_pool, take_aim
from game.combat.attack.area import caught_in, stray_target
from game.combat.battleground.positions import beside, can_set_off, end_of_dash, travel
from game.combat.engine.agenda import attack_step, bout_step
from game.combat.engine.hooks import EVADED, MISSED, SOAKING
from game.combat.fighter.boost_and_drain import exert
from game.combat.fighter.checks import EXCEPTIONAL, bounded, hindrances, last_throw, offer_luck, roll
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Deflected, Missed
from game.combat.model.grid import distance
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.steps import (
    Commit,
    Dash,
    FinishAttack,
    HitOrMiss,
    LandAttack,
    ReadDamage,
    RollAttack,
    RollDamage,
    Soak,
    SpreadAttack,
    Step,
    ask,
)
from game.fighters.stat_names import Stat
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.parts import Part


@attack_step(Dash)
def _dash(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    flies = target.airborne and me.stats.flight > 0
    if me.standing and target.standing and can_set_off(me, flies):
        longest = me.loadout.move(attack.choice).stats.charges_in
        end = end_of_dash(bout, me, target, longest) if longest else beside(bout, target, me)
        travel(bout, me, end or me.square, flies, attack.choice.verb)


@attack_step(Commit)
def _commit(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    """A counter or a held attack may have stopped it by now."""
    move = me.loadout.move(attack.choice)
    exert(bout, me, move)
    is_floored = attack.by_hand and me.has(Condition.PRONE)
    if not (me.standing and target.standing) or is_floored or _falls_short(attack, me, target):
        attack.over = True
        return
    if move.family == "energy" and len(bout.fighters) > 2:
        target = stray_target(bout, attack)
        attack.at = target.index
    target.attackers += (me.index,)
    bout.push(RollAttack())
    if not move.stats.no_defense_reaction and attack.how != "clash":
        bout.push(ask(target.index, DecisionKind.DEFEND, me.index))


def _falls_short(attack: Attack, me: Combatant, target: Combatant) -> bool:
    """A dash may have ended early, or a counter may have thrown the attacker back."""
    move, apart = me.loadout.move(attack.choice), distance(me.square, target.square)
    if move.family == "energy":
        return move.stats.short_range > 0 and attack.by_hand and apart > 1
    is_plain_blow = attack.by_hand and attack.choice.verb in ("strike", "use")
    return (is_plain_blow or move.stats.charges_in > 0) and apart > me.stats.reach


@attack_step(RollAttack)
def _roll_attack(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    aim = attack.aim = take_aim(bout, attack)
    if aim.certain:
        bout.push(RollDamage())
        return
    pool, parts = aim.attack, aim.attack_parts
    if aim.struggle:
        struggle = roll(bout, target, "struggle", *struggle_pool(target))
        attack.fumbled = not struggle.successes and 1 in struggle.faces
        attack.value_cut = int(struggle.successes >= EXCEPTIONAL)
        if removed := pool.dice - aim.dice_after(struggle.successes):
            pool, parts = pool.of(pool.dice - removed), (*parts, Part("struggle", -removed))
    attack.dice = pool.dice
    roll(bout, me, "attack", pool, parts)
    bout.push(HitOrMiss())
    offer_luck(bout, me)


@attack_step(HitOrMiss)
def _hit_or_miss(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    attack.successes = last_throw(bout).successes
    if attack.deflecting and not attack.retried and _deflect(bout, attack, me, target):
        return
    if attack.successes:
        bout.push(RollDamage())
    elif attack.aimed.homing and not attack.retried:
        attack.retried = True
        pool = attack.aimed.attack._replace(dice=max(1, attack.dice // 2), critical=NO_CRITICALS)
        roll(bout, me, "attack", pool, (Part("Homing", pool.dice),))
        bout.push(HitOrMiss())
    else:
        bout.events.append(Missed(me.name, target.name))
        MISSED.fire(bout, me, attack)
        EVADED.fire(bout, target, attack)


def _deflect(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> bool:
    """Defense is rolled against the attack, and wins ties (p.88). Returns whether it was sent back."""
    parts = [*guard_parts(bout, attack, "energy"), *hindrances(target, Stat.DEFENSE)]
    pool = target.profile.pool(Stat.DEFENSE).of(bounded(parts))
    turned = roll(bout, target, "deflect", pool, tuple(parts)).successes
    reflected = turned > 0 and not attack.successes
    if turned >= attack.successes:
        bout.events.append(Deflected(target.name, me.name, reflected))
    attack.successes = max(0, attack.successes - turned)
    if reflected:
        MISSED.fire(bout, me, attack)
        send_back(bout, attack, target)
    return reflected


def send_back(bout: BoutState, attack: Attack, deflector: Combatant) -> None:
    """The attack strikes its own user, with no carryover."""
    back = Attack(
        attack.by, attack.by, attack.choice, "reflected", attack.charges, True, credit=deflector.index
    )
    back.aim = take_aim(bout, back)
    bout.attacks.append(back)
    bout.push(RollDamage(), FinishAttack())


@attack_step(RollDamage)
def _roll_damage(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    aim = attack.aimed
    if aim.fixed_successes is not None:
        attack.damage_successes = aim.fixed_successes
        bout.push(Soak())
        return
    roll(bout, me, "damage", *aim.damage_roll(attack.successes, attack.fumbled))
    bout.push(ReadDamage())
    offer_luck(bout, me)


@attack_step(ReadDamage)
def _read_damage(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    aim = attack.aimed
    attack.damage_successes = aim.scored(last_throw(bout).successes)
    others = caught_in(bout, attack) if attack.how != "reflected" else []
    bout.push(Soak(), *(SpreadAttack(other.index) for other in others))


@attack_step(Soak)
def _soak(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    aim = attack.aimed
    if attack.damage_successes and aim.soak.dice:
        attack.soaked = roll(bout, target, "soak", aim.soak, aim.soak_parts).successes
    attack.damage = aim.damage_from(attack.damage_successes, attack.soaked, attack.value_cut)
    SOAKING.fire(bout, target, attack)
    bout.push(*_taking(attack, target))


def _taking(attack: Attack, target: Combatant) -> tuple[Step, ...]:
    """Once the damage is known, its target may still cancel or enervate it."""
    if attack.damage and (target.soul_points or target.stats.survival):
        return ask(target.index, DecisionKind.DAMAGE, attack.by), LandAttack()
    return (LandAttack(),)


@bout_step(SpreadAttack)
def _spread(bout: BoutState, step: SpreadAttack) -> None:
    """Each victim soaks the one damage roll; a splash is half of what the target took (p.53)."""
    first, victim = bout.attacks[-1], bout.fighters[step.victim]
    if not victim.standing or first.cancelled or (first.over and not first.damage_successes):
        return
    attack = Attack(first.by, victim.index, first.choice, "area", first.charges, dice=first.dice)
    attack.aim = take_aim(bout, attack)._replace(value=first.aimed.value, value_parts=first.aimed.value_parts)
    attack.successes, attack.damage_successes = first.successes, first.damage_successes
    bout.attacks.append(attack)
    if bout.fighters[first.by].loadout.move(first.choice).area == "splash":
        attack.aim, attack.damage = attack.aim._replace(soak=Pool(0), soak_parts=()), first.damage // 2
        bout.push(*_taking(attack, victim), FinishAttack())
    else:
        bout.push(Soak(), FinishAttack())
