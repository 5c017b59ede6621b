"""A technique is declared on one turn, in plain sight, and goes off at the start of the next."""

from collections.abc import Iterable
from enum import ReprEnum

from attrs import evolve, frozen

from game.combat.actions.attacks import AttackAction
from game.combat.attack.aim import take_aim
from game.combat.attack.launch import answer_threat, out_of_reach, pay_for
from game.combat.battleground.positions import triggered_by
from game.combat.engine.agenda import attack_step, fighter_step
from game.combat.engine.hooks import AIMING, HURT, TURN_BEGAN
from game.combat.fighter.boost_and_drain import exert
from game.combat.fighter.checks import pool_of, roll
from game.combat.fighter.meters import recover
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant, WindUp
from game.combat.model.draft import Draft
from game.combat.model.events import Acted, Attacked, WindUpLost, WoundUp
from game.combat.model.move import MOVES, Move, technique_move
from game.combat.model.questions import TURN
from game.combat.model.state import BoutState
from game.combat.model.steps import AttackStep, Commit, Dash, FighterStep, FinishAttack, Step
from game.combat.model.tallies import RoundMark
from game.combat.saga.turn import cannot_close, needs_dash, rest_of_turn, too_late
from game.fighters.sheet import Sheet
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import Pool
from game.rules.effects import Effect
from game.rules.ids import MarkId
from game.rules.odds import at_least
from game.rules.parts import Part
from game.rules.ruleset import Ruleset

WOUND_UP = "wound-up"
"""How a released wind-up arrives."""


class Release(FighterStep):
    name = "release"


@frozen(slots=False)
class BeginClash(FighterStep):
    name = "begin-clash"
    rival: int


class SagaMark(MarkId, ReprEnum):
    BROKE_AWAY = "broke-away"


def winding_up(rules: Ruleset, sure_successes: int) -> Effect:
    modifiers: dict[str, int] = {
        Stat.ATTACK: rules.dials.wind_up_attack,
        Stat.SURE_SUCCESSES: sure_successes,
        Stat.NO_CANCEL: 1,
    }
    return Effect(name="wind-up", modifiers=modifiers, hooks=(WOUND_UP,))


def _wound_up(sheet: Sheet, rules: Ruleset, name: str) -> Move:
    move, dials = technique_move(sheet, rules, name), rules.dials
    effect = winding_up(rules, dials.wind_up_successes)
    return evolve(
        move, effects=(*move.effects, effect), ki_drain=move.ki_drain + move.ki * dials.wind_up_cost // 100
    )


MOVES["wind-up"] = _wound_up


def is_wind_up(move: Move) -> bool:
    return WOUND_UP in move.hooks


def scale(draft: Draft, percent: int) -> None:
    draft.revisions += (lambda aim: aim._replace(percent=aim.percent * percent // 100),)


@AIMING.hook(WOUND_UP)
def _land_hard(bout: BoutState, me: Combatant, draft: Draft) -> None:
    dials, attack = bout.rules.dials, draft.attack
    scale(draft, 100 + draft.move.stats.wind_up_power)
    if percent := draft.target.stats.technique_taken:
        scale(draft, max(0, 100 + percent))
    if attack.how == "area":
        scale(draft, dials.bystander_share)
    if attack.marked(SagaMark.BROKE_AWAY):
        scale(draft, dials.break_away_share)
    if attack.how == WOUND_UP and (dodge := dodge_check(bout, draft.target, me, draft.move)):
        draft.revisions += (
            lambda aim: aim._replace(fires=1 - at_least(dodge[0], draft.move.stats.dodge_dc)),
        )


def dodge_check(
    bout: BoutState, me: Combatant, attacker: Combatant, move: Move
) -> tuple[Pool, tuple[Part, ...]] | None:
    """The roll to get out of its way, if there is one. Cover helps."""
    if move.stats.dodge_dc <= 0 or not me.stats.dodges:
        return None
    cover = bout.cover(me, attacker)
    return pool_of(me, Stat.DODGING, *([Part("cover", cover.cover)] if cover else []))


def damage_to_break(me: Combatant, move: Move) -> int:
    """0 if it cannot be broken."""
    return max(0, -(-me.max_life * move.stats.breaks_at // 100))


def released(bout: BoutState, me: Combatant, how: str = WOUND_UP) -> Attack:
    """The attack that this fighter's wind-up will be."""
    assert me.wind_up is not None
    return Attack(me.index, bout.names[me.wind_up.choice.target], me.wind_up.choice, how)


def aimed_at(bout: BoutState, target: Combatant) -> list[Combatant]:
    """Those who are winding up against this fighter."""
    return [each for each in bout.fighters if each.wind_up and each.wind_up.choice.target == target.name]


def would_clash(bout: BoutState, me: Combatant, target: Combatant) -> bool:
    """If `me` has a wind-up for that target."""
    theirs = target.wind_up
    return bout.rules.dials.clash_beats > 0 and theirs is not None and theirs.choice.target == me.name


class WindUpTechnique(AttackAction):
    verb = "wind-up"
    kinds = (TURN,)
    common = False
    winds_up = True

    def names(self, me: Combatant) -> Iterable[str]:
        return [name for name, family in me.loadout.families.items() if family != "aura"]

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        return rest_of_turn(me)

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        """Without a turn's rest, whoever wound up first could keep the other answering for ever."""
        return "not on the turn that you release one" if RoundMark.RELEASED in me.this_round else too_late(me)

    def too_far(self, bout: BoutState, me: Combatant, target: Combatant, move: Move) -> str | None:
        return (
            cannot_close(me, target, move)
            if move.family == "physical"
            else out_of_reach(bout, me, target, move)
        )

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack:
        return Attack(me.index, bout.names[choice.target], choice, WOUND_UP)

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        move = me.loadout.move(choice)
        ki, damage = pay_for(me, move), damage_to_break(me, move)
        me.wind_up = WindUp(choice, ki, bout.round, damage and max(0, me.life - damage))
        bout.events.append(WoundUp(me.name, move.name, choice.target, ki))
        answer_threat(bout, me)
        bout.push(*triggered_by(bout, me, "charge"))


@HURT.hook("wind-ups")
def _break(bout: BoutState, me: Combatant) -> None:
    """What befalls a fighter on its own turn, such as bleeding, breaks nothing."""
    if me.wind_up and me.life <= me.wind_up.breaks_at and bout.turn != me.index:
        lose_wind_up(bout, me, "broken")


def lose_wind_up(bout: BoutState, me: Combatant, why: str) -> None:
    lost, me.wind_up = me.wind_up, None
    assert lost is not None
    bout.events.append(WindUpLost(me.name, lost.choice.name, why))
    recover(bout, me, lost.choice.name, ki=lost.ki * bout.rules.dials.wind_up_refund // 100)


@TURN_BEGAN.hook("wind-ups")
def _time_is_up(bout: BoutState, me: Combatant) -> None:
    if me.wind_up:
        bout.push(Release(me.index))


@fighter_step(Release)
def _release(bout: BoutState, me: Combatant, step: Release) -> None:
    if me.wind_up is None:
        return
    target = bout[me.wind_up.choice.target]
    if not target.standing:
        lose_wind_up(bout, me, "no-target")
        return
    me.this_round += (RoundMark.RELEASED,)
    if would_clash(bout, me, target):
        bout.push(BeginClash(me.index, target.index))
    else:
        attack, me.wind_up = released(bout, me), None
        loose(bout, attack)


def loose(bout: BoutState, attack: Attack, *aftermath: Step) -> None:
    """It was paid for when it was announced, and provokes nobody."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    move = me.loadout.move(attack.choice)
    bout.events.append(
        Attacked(
            me.name,
            target.name,
            attack.choice.verb,
            move.name,
            move.family,
            0,
            attack.choice.extras,
            attack.how,
        )
    )
    bout.attacks.append(attack)
    dash = [Dash()] * (needs_dash(me, target, move) and me.holding < 0 and me.held_by < 0)
    bout.push(*dash, Dodge(), Commit(), *aftermath, FinishAttack())


class Dodge(AttackStep):
    name = "attack-dodge"


@attack_step(Dodge)
def _dodge(bout: BoutState, attack: Attack, me: Combatant, target: Combatant) -> None:
    move = me.loadout.move(attack.choice)
    if attack.how == WOUND_UP and (dodge := dodge_check(bout, target, me, move)):
        dc = move.stats.dodge_dc
        attack.over = roll(bout, target, "dodge", *dodge, dc).successes >= dc
        bout.events.append(Acted(target.name, "get-clear", move.name, me.name, attack.over))
        if attack.over:
            # It was fired all the same, and asks of its user what a miss would.
            attack.aim = take_aim(bout, attack)
            exert(bout, me, move)
