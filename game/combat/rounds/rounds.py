"""Rounds: arrivals, surprise, the turn order, and what happens between one round and the next (p.76-77)."""

from game.combat.battleground.generation import nearest_free
from game.combat.battleground.weather import churn, expose, lightning
from game.combat.engine.agenda import bout_step
from game.combat.engine.hooks import ENTERED, ROUND_BEGAN, ROUND_ENDED
from game.combat.fighter.checks import check, own_die, roll
from game.combat.fighter.conditions import gain, lose
from game.combat.fighter.meters import hurt, tire
from game.combat.fighter.thresholds import settle_everyone
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.events import Acted, Arrived, FieldClosed, RoundBegan
from game.combat.model.state import BoutState
from game.combat.model.steps import BeginRound, EndRound, JudgeRound, SettleRound, TakeTurn
from game.combat.model.tallies import Tally
from game.combat.rounds.scheduler import scheduler
from game.fighters.stat_names import Stat
from game.rules.dice import Pool

_DEMONIC_AURA = Pool(5)
_WITHERING = 5
_BETWEEN_ROUNDS = (SettleRound(), JudgeRound(), BeginRound())


def open_bout(bout: BoutState) -> None:
    for fighter in bout.fighters:
        if fighter.arrives <= 1:
            _enter(bout, fighter)
    bout.push(BeginRound())
    if bout.stage.ambush:
        _spring_ambush(bout)


def _enter(bout: BoutState, me: Combatant) -> None:
    me.standing = True
    if not bout.stage.order:
        me.initiative_roll, me.tiebreak = own_die(bout, me, "initiative"), bout.dice.chance()
    expose(bout, me)
    if me.sheet.is_demonic:
        _resist_possession(bout, me)
    ENTERED.fire(bout, me)


def _resist_possession(bout: BoutState, me: Combatant) -> None:
    """Failing means a first round of rage; holding on withers both meters (p.48)."""
    aura = roll(bout, me, "demonic", _DEMONIC_AURA).successes
    resisted = check(bout, me, Stat.FORTITUDE, aura, "possession").successes >= aura
    bout.events.append(Acted(me.name, "possession", succeeded=resisted))
    if resisted:
        me.max_life, me.max_ki = max(1, me.max_life - _WITHERING), max(0, me.max_ki - _WITHERING)
        me.life, me.ki = min(me.life, me.max_life), min(me.ki, me.max_ki)
        me.tally[Tally.WITHERED] = _WITHERING
    else:
        me.tally[Tally.POSSESSED] = 1


def _spring_ambush(bout: BoutState) -> None:
    """The clumsiest ambusher sets what the others must notice."""
    hidden = [fighter for fighter in bout.standing() if fighter.team == bout.stage.ambush]
    stealth = min((check(bout, fighter, Stat.SNEAK).successes for fighter in hidden), default=0)
    for fighter in bout.standing():
        if fighter not in hidden and check(bout, fighter, Stat.NOTICE, stealth).successes < stealth:
            gain(bout, fighter, Condition.SURPRISED)


def someone_is_surprised(bout: BoutState) -> bool:
    return bool(bout.stage.ambush) and any(fighter.has(Condition.SURPRISED) for fighter in bout.fighters)


def open_surprise_round(bout: BoutState) -> None:
    """Whoever is not surprised gets one action."""
    _rank(bout)
    alert = [each for each in map(bout.fighters.__getitem__, bout.order) if not each.has(Condition.SURPRISED)]
    for fighter in alert:
        refill(fighter)
        fighter.actions_left, fighter.acted = 1, True
    bout.events.append(RoundBegan(0, tuple(fighter.name for fighter in alert)))
    bout.push(*(TakeTurn(fighter.index) for fighter in alert))


def _rank(bout: BoutState) -> None:
    fixed, takers = bout.stage.order, [each for each in bout.standing() if each.leader < 0]
    if fixed:
        ranked = sorted(takers, key=lambda f: fixed.index(f.name) if f.name in fixed else len(fixed))
    else:
        ranked = sorted(takers, key=scheduler(bout).rank, reverse=True)
        if bout.rules.dials.fixed_initiative and bout.round > 1:
            ranked.sort(key=lambda f: bout.order.index(f.index) if f.index in bout.order else len(bout.order))
    bout.order = tuple(fighter.index for fighter in ranked)


def refill(me: Combatant) -> None:
    me.actions_left, me.acted = me.stats.actions, False
    me.spent = me.moved = me.countered = me.hits_taken = 0
    me.menace = me.sheet.menace
    me.attackers = me.this_round = ()


def open_round(bout: BoutState) -> None:
    bout.round += 1
    for fighter in bout.fighters:
        if bout.round == 1:
            lose(bout, fighter, Condition.SURPRISED)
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
    bout.push(*scheduler(bout).plan_round(bout), EndRound())


def close_round(bout: BoutState) -> None:
    bout.push(*_BETWEEN_ROUNDS)
    lightning(bout)
    # The weakest suffer first, so that if the edge takes everyone the strongest is the last to fall.
    for fighter in sorted(bout.standing(), key=lambda f: f.life / f.max_life):
        if not bout.field.holds(fighter.square, bout.margin):
            toll = max(1, fighter.max_life * bout.rules.dials.closing_damage // 100)
            hurt(bout, fighter, toll, "the closing field")
        tire(bout, fighter, 1)
        ROUND_ENDED.fire(bout, fighter)


@bout_step(SettleRound)
def _settle_round(bout: BoutState, step: SettleRound) -> None:
    settle_everyone(bout)
