"""Power levels: when a power, or a defence that borrows an action, is worth its price."""

from math import fsum

from ai.evaluation.attack_odds import OUT_OF_REACH, repertoire
from ai.evaluation.budget import best_turn
from ai.tactics.registry import scorer, tactic
from game.combat.actions.movement import Retreat
from game.combat.attack.aim import take_aim
from game.combat.attack.forecast import odds_of
from game.combat.attack.launch import too_close_to_blast
from game.combat.engine.bout import Bout
from game.combat.fighter.checks import pool_of
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.tallies import INSIGHT
from game.fighters.stat_names import Stat
from game.rules.decisions import Advice, Choice
from game.rules.odds import at_least, distribution
from game.rules.parts import Part
from game.variants.power_levels.defences import DODGE_DEFENSE, parry_steps, return_shot
from game.variants.power_levels.ids import PowerStat, PowerTally
from game.variants.power_levels.sky import gale_of, in_the_gale
from game.variants.power_levels.terms import dice_for, terms

Worth = tuple[float, str] | None
_LIFE_PER_KI = 0.6
_HIGHEST_MULTIPLE = 4


def _mean(view: Bout, attack: Attack) -> float:
    return odds_of(take_aim(view, attack)).mean


def _best_blow(view: Bout, me: Combatant, foe: Combatant) -> float:
    return max(_mean(view, Attack(me.index, foe.index, Choice(verb))) for verb in ("strike", "blast"))


def _nearest(view: Bout) -> Combatant:
    me = view.decider
    return min(view.enemies(me), key=lambda foe: distance(foe.square, me.square), default=me)


def _blows_a_turn(me: Combatant) -> int:
    return min(me.stats.actions, me.stats.influx // 3)


@tactic("power-levels")
def _borrow_an_action(view: Bout) -> Advice | None:
    """Weighs the damage avoided, and any sent back, against the attack that the action would have been."""
    me = view.decider
    if view.question.kind != DecisionKind.DEFEND:
        return None
    legal = {choice.verb for choice in view.options()}
    attack = view.attacks[-1]
    coming = _mean(view, attack)
    bare, dodged = attack.clone(), attack.clone()
    bare.deflecting = True
    dodged.guard += (Part("dodge", DODGE_DEFENSE),)
    unguarded = _mean(view, bare)
    gains = {"dodge": coming - _mean(view, dodged)}
    if "blink" in legal:
        chance = at_least(pool_of(me, PowerStat.TELEPORTING)[0], terms(view).degrees[1])
        gains["blink"] = coming * chance - terms(view).power_ki * _LIFE_PER_KI
    if "return-fire" in legal:
        gains["return-fire"] = coming - unguarded + _mean(view, return_shot(view, me)) - 4 * _LIFE_PER_KI
    if "parry" in legal:
        holds = _parry_chance(view, bare)
        gains["parry"] = coming - unguarded * (1 - holds) + unguarded * holds / 4
    verb = max((verb for verb in gains if verb in legal), key=gains.__getitem__, default=None)
    if verb and gains[verb] > _best_blow(view, me, view.fighters[attack.by]):
        return Advice(Choice(verb), "that is worth more than one action of your next turn")
    return None


@tactic("power-levels")
def _make_room_to_fire(view: Bout) -> Advice | None:
    """When the shots that are left after backing off beat a whole turn of blows, and the counter."""
    me, foe, retreat = view.decider, _nearest(view), Choice("retreat")
    if view.question.kind != TURN or not too_close_to_blast(view, me) or view.refusal(retreat):
        return None
    there = me.clone()
    there.square = Retreat().destination(view, me, retreat)[0]
    if too_close_to_blast(view, there):
        return None
    ki, shots = min(me.ki, me.influx_left), repertoire(view, me, foe)
    near = best_turn(tuple(each for each in shots if each.melee), me.actions_left, ki, 0)
    far = best_turn(shots, me.actions_left - 1, ki, OUT_OF_REACH)
    counter = _mean(view, Attack(foe.index, me.index, Choice("strike"))) * bool(foe.counters_left)
    return Advice(retreat, "nobody can fire in hand-to-hand combat") if far - counter > near else None


def _parry_chance(view: Bout, attack: Attack) -> float:
    """Of matching the degree of an attack that would otherwise hit."""
    me, degrees = view.decider, terms(view).degrees
    hands = pool_of(me, Stat.PHYSICAL_ATTACK, Part("penalty", -dice_for(view, parry_steps(view, me))))[0]
    theirs = distribution(take_aim(view, attack).attack)
    matched = fsum(p * at_least(hands, max(n for n in degrees if n <= k)) for k, p in enumerate(theirs) if k)
    return matched and matched / (1 - theirs[0])


@scorer("kaioken")
def _kaioken(view: Bout, choice: Choice) -> Worth:
    me = view.decider
    multiple = max(1, me.count(PowerTally.KAIOKEN)) + 1
    if me.acted or multiple > _HIGHEST_MULTIPLE or me.life <= terms(view).mortal * multiple:
        return None
    # Renewing keeps the dice already gained, as well as adding one.
    gain = _best_blow(view, me, _nearest(view)) * 0.2 * (multiple - 1) * _blows_a_turn(me) * 1.5
    return gain - terms(view).stun, "Kaioken sharpens every attack of this turn and the next"


@scorer("energy-sheath", "energy-field")
def _shield(view: Bout, choice: Choice) -> Worth:
    me, foe = view.decider, _nearest(view)
    turned = _best_blow(view, foe, me) * 0.15 * _blows_a_turn(foe) * terms(view).power_turns
    return turned, "it will turn aside more than an attack would deal"


@scorer("regrow")
def _regrow(view: Bout, choice: Choice) -> Worth:
    me = view.decider
    life = (int(choice.name) + 1) * terms(view).wound
    if me.max_life - me.life < 4 * terms(view).wound:
        return None
    return life * at_least(pool_of(me, PowerStat.ENDURING)[0], 1), "regrow while none of it would be wasted"


@scorer("teleport")
def _teleport(view: Bout, choice: Choice) -> Worth:
    me, foe = view.decider, view[choice.target]
    if me.acted or me.in_melee_with(foe) or me.stats.physical_attack < me.stats.energy_attack:
        return None
    return _best_blow(view, me, foe) * _blows_a_turn(me) * 0.6, "arrive beside them, perhaps unseen"


@scorer("hurl")
def _hurl(view: Bout, choice: Choice) -> Worth:
    foe = view[choice.target]
    if view.has_ring_outs and not view.field.depth[foe.square] and not foe.stats.flight:
        return foe.life / 4, "they are on the very edge"
    return None


@scorer("power-ball")
def _power_ball(view: Bout, choice: Choice) -> Worth:
    me = view.decider
    apes = me.sheet.tail and me.stats.physical_attack > me.stats.energy_attack and view.round <= 2
    return (_best_blow(view, me, _nearest(view)) * 2, "a moon of your own brings the Ozaru") if apes else None


@scorer("scan", "read-power", "hide-power")
def _size_up(view: Bout, choice: Choice) -> Worth:
    """Worth only an action that has nothing better to do."""
    known = choice.target and view.decider.count(INSIGHT.of(view[choice.target].index))
    return None if known else (0.3, "there is an action to spare")


@scorer("freeze-time")
def _freeze_time(view: Bout, choice: Choice) -> Worth:
    me, foe = view.decider, _nearest(view)
    cornered = me.in_melee_with(foe) and me.stats.energy_attack > me.stats.physical_attack
    return (_best_blow(view, foe, me) * 2, "slip away with no counter") if cornered else None


@tactic("power-levels")
def _raise_a_gale(view: Bout) -> Advice | None:
    """With the turn's last action, when the wind would cost a nearby enemy more than an attack is worth."""
    me = view.decider
    if view.question.kind != TURN or me.actions_left != 1 or view.refusal(Choice("power-up")):
        return None
    dice = dice_for(view, gale_of(me.ki)[1])
    foes = [foe for foe in in_the_gale(view, me) if foe.team != me.team]
    spoiled = fsum(_best_blow(view, foe, me) * _blows_a_turn(foe) * 0.15 * dice for foe in foes)
    if foes and spoiled > _best_blow(view, me, foes[0]) + _best_blow(view, foes[0], me) * me.in_melee_with(
        foes[0]
    ):
        return Advice(Choice("power-up"), "the gale will spoil their aim")
    return None
