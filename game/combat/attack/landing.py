"""What an attack does when it lands, and what it leaves behind."""

from game.combat.attack.gear_damage import wear_clothing, wear_weapon
from game.combat.attack.severity import is_devastating
from game.combat.battleground.positions import knock_back, knock_down
from game.combat.engine.agenda import attack_step, bout_step, fighter_step
from game.combat.engine.hooks import ATTACK_ENDED, LANDED, STRUCK
from game.combat.fighter.auras import touch_aura
from game.combat.fighter.boost_and_drain import slacken
from game.combat.fighter.checks import check, own_die
from game.combat.fighter.conditions import let_go, lose_charges
from game.combat.fighter.injuries import devastate, start_bleeding
from game.combat.fighter.meters import hurt, lose_life
from game.combat.fighter.thresholds import settle
from game.combat.fighter.willpower import demoralize
from game.combat.model.attack import Attack, after_soak
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted, Hit
from game.combat.model.grid import heading
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.combat.model.steps import Concentrate, FinishAttack, Judge, LandAttack
from game.fighters.stat_names import Stat


@attack_step(LandAttack)
def _land(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    aim, move = attack.aimed, me.loadout.move(attack.choice)
    credited = bout.fighters[attack.credit] if attack.credit >= 0 else me
    attack.landed = True
    soaked = attack.damage_successes - after_soak(attack.damage_successes, attack.soaked)
    bout.events.append(
        Hit(
            credited.name,
            target.name,
            move.name,
            attack.how,
            attack.damage_successes,
            soaked,
            aim.value_parts,
            attack.damage,
        )
    )
    if not target.stats.steady_defense:
        target.hits_taken += 1
    if aim.lethal and attack.damage and target.can_fall:
        lose_life(bout, target, max(attack.damage, target.life), move.name, credited, how="death-attack")
    else:
        lose_life(bout, target, attack.damage, move.name, credited)
    if target.active.worn:
        wear_clothing(bout, target, soaked=attack.damage_successes > 0 and aim.soak.dice > 0)
    if move.family == "physical":
        if me.active.worn:
            wear_weapon(bout, me)
        if target.active.aura and (attack.by_hand or me.in_melee_with(target)):
            touch_aura(bout, me, target)
    if target.standing:
        _afflict(bout, attack, move, credited, target)
    LANDED.fire_for(move, bout, me, attack)
    LANDED.fire(bout, me, attack)
    STRUCK.fire(bout, target, attack)


def _afflict(bout: BoutState, attack: Attack, move: Move, by: Combatant, target: Combatant) -> None:
    if move.stats.bleeding:
        start_bleeding(target, move.name, move.stats.bleeding, max(1, move.stats.save_dc), by)
    if not attack.damage:
        return
    through = after_soak(attack.damage_successes, attack.soaked)
    if move.stats.demoralizing:
        demoralize(bout, target, through)
    if is_devastating(attack.damage, target, attack.aimed):
        devastate(bout, target, by)
    if move.stats.knockdown:
        knock_down(bout, target, by, attack.aimed.knockback(through))
    elif move.stats.knockback and by is not target:
        knock_back(bout, target, by, attack.aimed.knockback(through))


@bout_step(FinishAttack)
def _finish(bout: BoutState, step: FinishAttack) -> None:
    attack = bout.attacks.pop()
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    if bout.fallen:
        bout.push(Judge())
    own = attack.how not in ("area", "reflected")
    if own:
        _recoil(bout, attack, me, me.loadout.move(attack.choice))
        if attack.by_hand and me.holding == target.index:
            let_go(bout, me)
        ATTACK_ENDED.fire(bout, me, attack)
    elif attack.how == "reflected":
        # The attack that it was is still under way, and knows which way it was fired.
        _backblast(bout, bout.attacks[-1] if bout.attacks else attack, attack.damage_successes)
    for fighter in (me, target) if own else (target,):
        if fighter.shaken:
            settle(bout, fighter)
    if attack.aim:
        distract(bout, target, attack.dice, attack.landed)


def distract(bout: BoutState, target: Combatant, dice: int, landed: bool) -> None:
    """Being attacked with this many dice tests a charging fighter's concentration (p.89)."""
    fixed_dc = bout.rules.dials.concentration_dc
    if target.charges and (landed or not fixed_dc):
        bout.push(Concentrate(target.index, fixed_dc or 2 + dice // 2))


def _backblast(bout: BoutState, attack: Attack, damage_successes: int) -> None:
    """An energy attack's, on its user and on whoever is in the square behind (p.57)."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    move = me.loadout.move(attack.choice)
    damage = (move.stats.backblast + me.stats.backblast) * damage_successes
    if not damage or move.family != "energy":
        return
    dx, dy = heading(me.square, target.square)
    behind = me.square[0] - dx, me.square[1] - dy
    hurt(bout, me, damage, "Backblast")
    for other in bout.standing():
        if other is not me and (other.square, other.airborne) == (behind, me.airborne):
            hurt(bout, other, damage, "Backblast", me)
            settle(bout, other)


def _recoil(bout: BoutState, attack: Attack, me: Combatant, move: Move) -> None:
    _backblast(bout, attack, attack.damage_successes)
    slacken(bout, me, move)
    if move.stats.self_destruct and attack.aim and me.standing:
        earlier = len(bout.fallen) - (not bout.fighters[attack.at].standing)
        lose_life(bout, me, me.life, move.name, how="self-destruct")
        # The user loses a mutual knockout, so counts as the first to fall.
        others = [index for index in bout.fallen if index != me.index]
        bout.fallen = (*others[:earlier], *[me.index] * (not me.standing), *others[earlier:])
        lived = own_die(bout, me, "demise") >= me.stats.demise_rate
        bout.events.append(Acted(me.name, "survive", move.name, succeeded=lived))


@fighter_step(Concentrate)
def _concentrate(bout: BoutState, me: Combatant, step: Concentrate) -> None:
    """A failure loses one charge; by the book, one with no successes loses two (p.36)."""
    if me.charges and (successes := check(bout, me, Stat.CONCENTRATION, step.dc).successes) < step.dc:
        lose_charges(bout, me, 1 if successes or bout.rules.dials.concentration_dc else 2)
