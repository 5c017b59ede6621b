"""The exact odds of an attack, worked out from the same aim that the roll will use."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, repeat, zip_longest
from math import fsum
from operator import itemgetter, mul

from attrs import field, frozen

from game.combat.attack.aim import take_aim
from game.combat.attack.launch import attack_cost
from game.combat.attack.severity import devastating_from, is_devastating, knockout_from
from game.combat.battleground.positions import FLY_BACK_DC, beside, end_of_dash, ground_impact, thrown_back
from game.combat.engine.legality import action_for
from game.combat.fighter.checks import EXCEPTIONAL, pool_of
from game.combat.fighter.injuries import chance_of_demise, is_bleeding_from
from game.combat.model.attack import Aim, Attack, Force, after_soak
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.setup import Square
from game.combat.model.state import BoutState
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import NO_CRITICALS, Pool
from game.rules.limits import POOL_DICE
from game.rules.odds import at_least, distribution, fumble

_NEGLIGIBLE = 1e-9
_NO_DICE = Pool(0)
_STRIDE = 8

Spread = tuple[float, ...]
"""Index k: the chance of k successes."""


@frozen
class Odds:
    hit: float
    mean: float
    _soak: Pool
    _rolls: tuple[tuple[Force, Spread], ...]
    """The chances of each number of damage successes, with what they are multiplied by."""
    _tails: dict[int, float] = field(factory=dict, eq=False, repr=False)

    def at_least(self, amount: int) -> float:
        """Of dealing this much damage, and some."""
        if amount not in self._tails:
            self._tails[amount] = self._tail(amount)
        return self._tails[amount]

    def _tail(self, amount: int) -> float:
        chance, soaks_under, least = 0.0, _under(self._soak), repeat(-amount if amount > 0 else -1)
        for force, rolled in self._rolls:
            # For each number of successes: the least soak that keeps the damage under `amount`.
            enough = map(bisect, _losses(force, len(rolled), len(soaks_under) - 1), least)
            chance += _dot(rolled, map(soaks_under.__getitem__, enough))
        return chance

    @cached_property
    def of_one_success(self) -> int:
        """The damage that each success after soak is worth, at the least."""
        return min([force.damage(1, 0) for force, _ in self._rolls], default=0)

    def hits(self) -> Iterator[tuple[int, int, float]]:
        """Each way of dealing damage: the amount, the successes left after soak, and its chance."""
        for force, rolled in self._rolls:
            for successes, reached in enumerate(rolled):
                for soaked, chance in _outcomes(self._soak) if reached else ():
                    if amount := force.damage(successes, soaked):
                        yield amount, after_soak(successes, soaked), reached * chance

    @property
    def damage(self) -> tuple[tuple[int, float], ...]:
        """Each amount above 0, with its chance."""
        chances: dict[int, float] = defaultdict(float)
        for amount, _, chance in self.hits():
            chances[amount] += chance
        return tuple(sorted(chances.items()))


@frozen
class Forecast:
    """Supposes that nobody reacts, and leaves out the gamble of Stat Boosting."""

    ki: int
    aim: Aim
    odds: Odds
    knockout: float
    """Of any defeat that it brings: by damage, a Demise check, a collision, a ring-out, or its bleeding."""
    devastating: float
    """Short of a knockout by damage."""


def forecast(bout: BoutState, choice: Choice) -> Forecast | None:
    """For any choice on the menu, legal or not. None if it makes no attack."""
    action, me = action_for(bout, choice), bout.decider
    attack = action.attack(bout, me, choice) if action else None
    return forecast_attack(bout, attack) if attack else None


def forecast_attack(bout: BoutState, attack: Attack) -> Forecast:
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    aim, move = take_aim(bout, attack), me.loadout.move(attack.choice)
    odds = odds_of(aim)
    knockout, least = odds.at_least(knockout_from(target, aim)), devastating_from(target, aim)
    devastating = max(0.0, odds.at_least(least) - knockout) if least else 0.0
    knockout = (knockout + _other_defeats(bout, attack, aim, odds, devastating)) * target.can_fall
    return Forecast(attack_cost(me, move) + move.ki_drain, aim, odds, knockout, devastating)


def _other_defeats(bout: BoutState, attack: Attack, aim: Aim, odds: Odds, devastating: float) -> float:
    """The chance that the target outlasts the damage, and is out all the same before it can act."""
    me, target = bout.fighters[attack.by], bout.fighters[attack.at]
    stats = me.loadout.move(attack.choice).stats
    demise = chance_of_demise(bout, target) if devastating else 0.0
    bleeding = stats.bleeding * (not is_bleeding_from(target, me.loadout.move(attack.choice).name, me))
    margin = target.life - bleeding - sum(bleed.damage for bleed in target.bleeds)
    if aim.lethal or (margin == target.life and not (stats.knockback or stats.knockdown)):
        return devastating * demise
    if not (stats.knockback or stats.knockdown):
        bleeds_out, felled = odds.at_least(max(1, margin)), odds.at_least(target.life)
        return bleeds_out - felled + demise * max(0.0, devastating + felled - bleeds_out)
    if stats.charges_in:
        origin = end_of_dash(bout, me, target, stats.charges_in) or me.square
    else:
        is_shot = me.loadout.move(attack.choice).family == "energy"
        origin = me.square if is_shot else struck_from(bout, me, target)
    falls = 1 - at_least(pool_of(target, Stat.FLY_BACK)[0], FLY_BACK_DC) if target.stats.flight else 1.0
    chance = 0.0
    for amount, through, likely in odds.hits():
        impact, rung_out = 0, False
        if stats.knockdown:
            impact = ground_impact(bout, target, aim.knockback(through))
        elif amount < margin:
            _, collision, rung_out = thrown_back(bout, target, origin, aim.knockback(through))
            impact = collision[0] if collision else 0
        if amount < target.life:
            survives = (1 - falls * rung_out) * (1 - demise * is_devastating(amount, target, aim))
            chance += likely * (1 if amount + impact >= margin else 1 - survives)
    return chance


def struck_from(bout: BoutState, me: Combatant, target: Combatant) -> Square:
    """Where a blow is struck from, after any dash."""
    is_near = distance(me.square, target.square) <= me.stats.reach
    return me.square if is_near else beside(bout, target, me) or me.square


def _blanking(**blanks: object) -> Callable[[Aim], Aim]:
    """A quick `_replace`."""
    places = {name: place for place, name in enumerate([*Aim._fields, *blanks])}
    pick, values = itemgetter(*(places[name] for name in Aim._fields)), tuple(blanks.values())
    return lambda aim: Aim._make(pick(aim + values))


_without_labels = _blanking(attack_parts=(), damage_parts=(), value_parts=(), soak_parts=(), undefended=0)
_without_damage = _blanking(
    damage=_NO_DICE,
    damage_cap=None,
    value=0,
    penetration=0,
    soak=_NO_DICE,
    percent=0,
    screen=0,
    sure_successes=0,
)


def odds_of(aim: Aim) -> Odds:
    """In stages. Each drops the figures that it does not read, so that many attacks share its answer."""
    return _odds(_without_labels(aim))


@lru_cache(maxsize=8192)
def _odds(aim: Aim) -> Odds:
    hit, extras = _extra_dice(_without_damage(aim))
    most = aim.damage_cap.amount if aim.damage_cap else POOL_DICE
    rolls = []
    mean = 0.0
    for cut, extra in extras:
        if aim.fixed_successes is None:
            rolled = _damage_successes(extra, aim.damage, most, aim.least_successes)
        else:
            rolled = (0.0,) * aim.fixed_successes + (fsum(extra),)
        rolled = (0.0,) * aim.sure_successes + rolled
        force = aim.force(cut)
        mean += _dot(rolled, _means(force, aim.soak, len(rolled)))
        rolls.append((force, rolled))
    return Odds(hit, mean, aim.soak, tuple(rolls))


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    return fsum(map(mul, left, right))


@lru_cache(maxsize=1024)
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
    pool = aim.attack.of(dice)
    hits = list(_outcomes(pool))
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


@lru_cache(maxsize=4096)
def _extra_dice(aim: Aim) -> tuple[float, list[tuple[int, Spread]]]:
    """The chance to hit; and by cut to Damage Value, the chances of each number of earned damage dice."""
    earned: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for (carryover, fumbled, cut), chance in _arrivals(aim):
        if chance > _NEGLIGIBLE:
            earned[cut][carryover + aim.power_shot(carryover, fumbled)] += chance
    extras = [(cut, tuple([dice.get(n, 0.0) for n in range(max(dice) + 1)])) for cut, dice in earned.items()]
    return fsum([fsum(extra) for _, extra in extras]), extras


@lru_cache(maxsize=4096)
def _damage_successes(extra: Spread, pool: Pool, most: int, least: int) -> Spread:
    rolled = [fsum(map(mul, extra, column)) for column in _growing(pool, most, len(extra))]
    while len(rolled) > 1 and rolled[-1] < _NEGLIGIBLE:
        rolled.pop()
    spread = [0.0] * least + [fsum(rolled[: least + 1]), *rolled[least + 1 :]]
    # Lengths come in strides, so that the tables for them are shared.
    return (*spread, *[0.0] * (-len(spread) % _STRIDE))


@lru_cache(maxsize=1024)
def _growing(pool: Pool, most: int, count: int) -> list[Spread]:
    """Index k, then n: the chance of k successes when the pool has n more dice."""
    pools = [pool.of(min(most, max(1, pool.dice + n))) for n in range(count)]
    return list(
        zip_longest(*[distribution(each)[: _outcomes(each)[-1][0] + 1] for each in pools], fillvalue=0.0)
    )


@lru_cache(maxsize=1024)
def _soaks(soak: Pool) -> Spread:
    """Lengths come in strides, so that the tables for them are shared."""
    chances = distribution(soak)[: _outcomes(soak)[-1][0] + 1]
    return (*chances, *[0.0] * (-len(chances) % _STRIDE))


@lru_cache(maxsize=1024)
def _under(soak: Pool) -> Spread:
    """Index k: the chance of soaking fewer than k successes."""
    return (0.0, *accumulate(_soaks(soak)))


@lru_cache(maxsize=2048)
def _losses(force: Force, count: int, soaks: int) -> list[list[int]]:
    """Index k, then n: the change in Life from k damage successes if n are soaked. It only rises with n."""
    if count <= 0:
        return []
    # The table for fewer successes is shared.
    rows = list(_losses(force, max(0, count - _STRIDE), soaks))
    for successes in range(len(rows), count):
        row = [-force.damage(successes, soaked) for soaked in range(min(successes + 1, soaks))]
        rows.append(row + row[-1:] * (soaks - len(row)))
    return rows


@lru_cache(maxsize=8192)
def _means(force: Force, soak: Pool, count: int) -> Spread:
    chances = _soaks(soak)
    return tuple([-fsum(map(mul, row, chances)) for row in _losses(force, count, len(chances))])
