"""Rounds: arrivals, surprise, the turn order, and what happens between one round and the next (p.76-77)."""

from game.combat.battleground.generation import nearest_free
from game.combat.battleground.weather import churn, expose, lightning
from game.combat.engine.agenda import Step, step
from game.combat.engine.bout import Bout
from game.combat.engine.hooks import ENTERED, ROUND_BEGAN, ROUND_ENDED
from game.combat.fighter.checks import check, own_die, roll
from game.combat.fighter.conditions import gain, lose
from game.combat.fighter.meters import hurt, tire
from game.combat.fighter.thresholds import settle_everyone
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted, Arrived, FieldClosed, RoundBegan
from game.combat.rounds.turns import scheduler, take_turn
from game.combat.rounds.verdict import judge_round
from game.rules.dice import Pool

_DEMONIC_AURA = Pool(5)
_WITHERING = 5


@step("open-bout")
def open_bout(bout: Bout, todo: Step) -> None:
    for fighter in bout.fighters:
        if fighter.arrives <= 1:
            _enter(bout, fighter)
    bout.push(_begin_round())
    if bout.stage.ambush:
        _spring_ambush(bout)


def _enter(bout: Bout, me: Combatant) -> None:
    me.standing = True
    if not bout.stage.order:
        me.initiative_roll, me.tiebreak = own_die(bout, me, "initiative"), bout.dice.chance()
    expose(bout, me)
    if me.sheet.is_demonic:
        _resist_possession(bout, me)
    ENTERED.fire(bout, me)


def _resist_possession(bout: Bout, me: Combatant) -> None:
    """Failing means a first round of rage; holding on withers both meters (p.48)."""
    aura = roll(bout, me, "demonic", _DEMONIC_AURA).successes
    resisted = check(bout, me, "fortitude", aura, "possession").successes >= aura
    bout.events.append(Acted(me.name, "possession", succeeded=resisted))
    if resisted:
        me.max_life, me.max_ki = max(1, me.max_life - _WITHERING), max(0, me.max_ki - _WITHERING)
        me.life, me.ki = min(me.life, me.max_life), min(me.ki, me.max_ki)
        me.tally["withered"] = _WITHERING
    else:
        me.tally["possessed"] = 1


def _spring_ambush(bout: Bout) -> None:
    """The clumsiest ambusher sets what the others must notice. Whoever is not surprised gets one action."""
    hidden = [fighter for fighter in bout.standing() if fighter.team == bout.stage.ambush]
    stealth = min((check(bout, fighter, "sneak").successes for fighter in hidden), default=0)
    for fighter in bout.standing():
        if fighter not in hidden and check(bout, fighter, "notice", stealth).successes < stealth:
            gain(bout, fighter, "surprised")
    if any(fighter.has("surprised") for fighter in bout.fighters):
        _rank(bout)
        alert = [bout.fighters[index] for index in bout.order if not bout.fighters[index].has("surprised")]
        for fighter in alert:
            refill(fighter)
            fighter.actions_left, fighter.acted = 1, True
        bout.events.append(RoundBegan(0, tuple(fighter.name for fighter in alert)))
        bout.push(*(take_turn(fighter.index) for fighter in alert))


def _rank(bout: Bout) -> None:
    fixed = bout.stage.order
    if fixed:
        ranked = sorted(bout.standing(), key=lambda f: fixed.index(f.name) if f.name in fixed else len(fixed))
    else:
        ranked = sorted(bout.standing(), key=scheduler(bout).rank, reverse=True)
    bout.order = tuple(fighter.index for fighter in ranked)


def refill(me: Combatant) -> None:
    me.actions_left, me.acted = me.stats["actions"], False
    me.spent = me.moved = me.countered = me.hits_taken = 0
    me.menace = me.sheet.menace
    me.attackers = me.this_round = ()


@step("begin-round")
def _begin_round(bout: Bout, todo: Step) -> None:
    bout.round += 1
    for fighter in bout.fighters:
        if bout.round == 1:
            lose(bout, fighter, "surprised")
        elif fighter.arrives == bout.round:
            fighter.square = nearest_free(bout.field, fighter.square, [f.square for f in bout.standing()])
            bout.events.append(Arrived(fighter.name, fighter.square))
            _enter(bout, fighter)
    churn(bout)
    _rank(bout)
    bout.events.append(RoundBegan(bout.round, tuple(bout.fighters[index].name for index in bout.order)))
    closing = bout.rules.dials.closing_round
    if bout.sides > 2 and 0 < closing <= bout.round:
        bout.margin += 1
        bout.events.append(FieldClosed(bout.margin))
    for fighter in bout.standing():
        refill(fighter)
        ROUND_BEGAN.fire(bout, fighter)
    bout.push(*scheduler(bout).plan_round(bout), _end_round())


@step("end-round")
def _end_round(bout: Bout, todo: Step) -> None:
    bout.push(_settle_round(), _judge_round(), _begin_round())
    lightning(bout)
    # The weakest suffer first, so that if the edge takes everyone the strongest is the last to fall.
    for fighter in sorted(bout.standing(), key=lambda f: f.life / f.max_life):
        if not bout.field.holds(fighter.square, bout.margin):
            toll = max(1, fighter.max_life * bout.rules.dials.closing_damage // 100)
            hurt(bout, fighter, toll, "the closing field")
        tire(bout, fighter, 1)
        ROUND_ENDED.fire(bout, fighter)


@step("settle-round")
def _settle_round(bout: Bout, todo: Step) -> None:
    settle_everyone(bout)


@step("judge-round")
def _judge_round(bout: Bout, todo: Step) -> None:
    judge_round(bout)
