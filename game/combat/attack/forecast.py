"""The exact odds of an attack, worked out from the same aim that the roll will use."""

from collections import defaultdict
from functools import lru_cache

from attrs import frozen

from game.combat.attack.aim import take_aim
from game.combat.attack.launch import attack_cost
from game.combat.attack.record import Aim
from game.combat.bout import Bout
from game.combat.checks import EXCEPTIONAL
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.modifiers import total
from game.rules.odds import distribution, fumble

_NEGLIGIBLE = 1e-9


@frozen
class Odds:
    hit: float
    mean: float
    damage: tuple[tuple[int, float], ...]
    """Each amount above 0, with its chance."""

    def at_least(self, amount: int) -> float:
        return sum([chance for damage, chance in self.damage if damage >= amount])


@frozen
class Forecast:
    """Supposes that nobody reacts, and leaves out the gamble of Stat Boosting."""

    ki: int
    aim: Aim
    odds: Odds
    knockout: float
    devastating: float


def forecast(bout: Bout, choice: Choice) -> Forecast | None:
    """For any choice on the menu, legal or not. None if it makes no attack."""
    action, me = bout.action_for(choice), bout.decider
    attack = action.attack(bout, me, choice) if action else None
    if attack is None:
        return None
    aim, target, move = take_aim(bout, attack), bout.fighters[attack.at], me.kit.move(attack.choice)
    odds = odds_of(aim)
    knockout = odds.at_least(1 if aim.lethal else target.life)
    maims = odds.at_least(1 if aim.devastates else target.devastated + 1)
    devastating = 0.0 if target.stats["no_thresholds"] else max(0.0, maims - knockout)
    return Forecast(attack_cost(me, move) + move.ki_drain, aim, odds, knockout, devastating)


def odds_of(aim: Aim) -> Odds:
    # Dropping the explanations lets attacks with the same figures share one answer.
    return _odds(aim._replace(attack_parts=(), damage_parts=(), value_parts=(), soak_parts=()))


def _outcomes(pool: Pool) -> list[tuple[int, float]]:
    return [(k, chance) for k, chance in enumerate(distribution(pool)) if chance > _NEGLIGIBLE]


def _struggles(aim: Aim) -> dict[tuple[int, bool, int], float]:
    """Chances of the attack dice left, a fumble, and the cut to Damage Value."""
    if not aim.struggle:
        return {(aim.attack.dice, False, 0): 1.0}
    chances: dict[tuple[int, bool, int], float] = defaultdict(float)
    for successes, chance in _outcomes(aim.struggle):
        chances[aim.dice_after(successes), False, int(successes >= EXCEPTIONAL)] += chance
    chances[aim.attack.dice, False, 0] -= fumble(aim.struggle)
    chances[aim.attack.dice, True, 0] += fumble(aim.struggle)
    return chances


def _hits(aim: Aim, dice: int) -> list[tuple[int, float]]:
    pool = aim.attack._replace(dice=dice)
    hits = _outcomes(pool)
    if aim.homing:
        retry = pool._replace(dice=max(1, dice // 2), critical=NO_CRITICALS)
        hits += [(k, chance * distribution(pool)[0]) for k, chance in _outcomes(retry)]
    return [(k, chance) for k, chance in hits if k]


def _arrivals(aim: Aim) -> list[tuple[tuple[int, bool, int], float]]:
    """The ways of hitting: the carryover, a fumbled struggle and the cut to Damage Value, with the chance."""
    if aim.certain:
        return [((0, False, 0), aim.fires)]
    rolled = [
        ((carryover, fumbled, cut), aim.fires * struggled * chance)
        for (dice, fumbled, cut), struggled in _struggles(aim).items()
        for carryover, chance in _hits(aim, dice)
    ]
    return [*rolled, ((0, False, 0), aim.fluke)] if aim.fluke else rolled


@lru_cache(maxsize=8192)
def _odds(aim: Aim) -> Odds:
    pools: dict[tuple[int, int], float] = defaultdict(float)
    for (carryover, fumbled, cut), chance in _arrivals(aim):
        pools[aim.damage.dice + total(aim.earned_damage(carryover, fumbled)), cut] += chance
    rolled: dict[tuple[int, int], float] = defaultdict(float)
    for (dice, cut), reached in pools.items():
        if aim.fixed_successes is not None:
            rolled[aim.fixed_successes, cut] += reached
        elif reached > _NEGLIGIBLE:
            for successes, chance in _outcomes(aim.damage._replace(dice=dice)):
                rolled[max(successes, aim.least_successes), cut] += reached * chance
    damage: dict[int, float] = defaultdict(float)
    soaks = _outcomes(aim.soak)
    for (successes, cut), reached in rolled.items():
        if successes and reached > _NEGLIGIBLE:
            for soaked, chance in soaks:
                damage[aim.damage_from(successes, soaked, cut)] += reached * chance
    damage.pop(0, None)
    mean = sum(amount * chance for amount, chance in damage.items())
    return Odds(sum(pools.values()), mean, tuple(sorted(damage.items())))
