"""Which modifier to buy for an attack, if any."""

from collections.abc import Iterator
from functools import lru_cache, partial

from ai.evaluation.assessment import Idea
from ai.tactics.offence import Appraisal, Offence
from game.combat.fighter.boost_and_drain import boost_room
from game.combat.model.move import BOOST
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.stat_names import Stat
from game.rules.ruleset import Ruleset

_LEAST_PRICE = 3
# Shares of an attack's damage, at the least or at the most.
_HASTE_COSTS = 0.05
_KNOCKBACK_COSTS = 0.2
_RUSH_ADDS = 0.7
_CHEAP_KI = 0.6
"""In Life. While Ki is dearer, a modifier that only adds a little is not weighed."""


def decisive(offence: Offence) -> Iterator[Idea]:
    """The best attack that leaves Ki for one, with a modifier that the moment calls for."""
    leads, spare = offence.leads, offence.ki - _LEAST_PRICE
    if places := [(leads[n], n) for n, each in enumerate(offence.openings) if each.now.ki <= spare]:
        index = max(places)[1]
        for stat in _called_for(offence, offence.openings[index].now):
            yield from _buying(offence, index, stat)


def _buying(offence: Offence, index: int, stat: Stat) -> Iterator[Idea]:
    bout, me, opening = offence.look.bout, offence.me, offence.openings[index]
    for key, price in _sources_of(stat, opening.now.move.family, bout.rules):
        if opening.now.ki + price <= min(me.ki, me.influx_left):
            idea = offence.dressed(index, key)
            if idea.worth > offence.leads[index] and not opening.action.refusal(bout, me, idea.choice):
                yield idea


@lru_cache(maxsize=256)
def _sources_of(stat: Stat, family: str, rules: Ruleset) -> list[tuple[str, int]]:
    """The modifiers that raise it or need it, with their prices."""
    fitting = [each for each in rules[ATTACK_MODIFIERS].values() if each.family in ("", family)]
    return [(each.id, each.ki) for each in fitting if each.modifiers.get(stat, 0) > 0 or each.needs == stat]


def _called_for(offence: Offence, bare: Appraisal) -> list[Stat]:
    """What could repay its Ki, and the damage that it gives up."""
    look, me, foe, blow = offence.look, offence.me, offence.foe, bare.blow
    price, wanted = _LEAST_PRICE * look.ki_price, [Stat.DEATH_ATTACK] if me.stats.death_attack else []
    if bare.move.family == "energy" and offence.counter > price + _HASTE_COSTS * blow.mean:
        wanted.append(Stat.NO_COUNTER)
    if foe.airborne:
        wanted.append(Stat.KNOCKDOWN)
    squares, payoff = offence.landing
    price += _KNOCKBACK_COSTS * blow.mean
    if payoff > price and payoff * blow.odds.at_least(squares * blow.odds.of_one_success) > price:
        wanted.append(Stat.KNOCKBACK)
    return wanted


def polished(offence: Offence, index: int) -> Iterator[Idea]:
    """The chosen attack with a Dragon Rush, a boost, or a modifier that only adds a little."""
    look, me, bare = offence.look, offence.me, offence.openings[index].now
    if look.ki_price < _CHEAP_KI and offence.ki - bare.ki > _LEAST_PRICE:
        yield from _buying(offence, index, Stat.PENETRATION)
        yield from _buying(offence, index, Stat.DEMORALIZING)
    if bare.move.technique and bare.move.technique.boosts:
        for dots in range(2, boost_room(me, bare.move) + 1):
            yield offence.dressed(index, f"{BOOST}{dots}")
    if me.rushes:
        price, mean = _rush_price(offence, index), bare.blow.mean
        if (_RUSH_ADDS * mean > price or 3 * mean > offence.foe.life) and (keys := _rushes(look.bout.rules)):
            idea = offence.dressed(index, max(keys, key=partial(offence.mean_with, index)))
            yield idea._replace(worth=idea.worth - price)


@lru_cache(maxsize=16)
def _rushes(rules: Ruleset) -> list[str]:
    return [each.id for each in rules[ATTACK_MODIFIERS].values() if each.rush]


def _rush_price(offence: Offence, index: int) -> float:
    """A Dragon Rush waits for the biggest blow, unless they are piling up or time is short."""
    look, ki = offence.look, offence.openings[index].plan.ki
    if look.turns < 1.5:
        return 0.0
    bigger = offence.actions > 1 and any(ki < each.plan.ki <= offence.ki - ki for each in offence.openings)
    return look.output * (0.5 if bigger else 0.16 / offence.me.rushes)
