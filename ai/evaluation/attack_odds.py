"""The exact odds of blows that might be struck, by fighters as they are or as they might be."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from operator import attrgetter
from typing import Any, NamedTuple

from attrs import fields

from ai.evaluation.budget import Stroke
from ai.evaluation.memory import ATTACKER, TARGET, Situation, situation_of
from game.combat.actions.squads import LEAST_DICE, MOST_ATTACKS
from game.combat.attack.aim import take_aim
from game.combat.attack.forecast import Odds, odds_of
from game.combat.attack.launch import attack_cost, is_used_up
from game.combat.attack.severity import devastating_from
from game.combat.engine.bout import Bout
from game.combat.fighter.checks import pool_of
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.grid import distance
from game.combat.model.loadout import ActiveEffects, Loadout
from game.combat.model.state import BoutState
from game.rules.decisions import Choice
from game.rules.ids import ConditionId, StatId
from game.rules.odds import at_least

_SETTLED = [each.name for each in fields(Attack)].index("aim")
_terms_of = attrgetter(
    "choice.verb", "choice.name", "choice.extras", *(f.name for f in fields(Attack)[3:_SETTLED])
)
"""All that is settled about an attack before it is aimed, but for who makes it on whom."""
_USUAL_STANCE = ActiveEffects().stance
_STRIKE, _BLAST = Choice("strike"), Choice("blast")
_PASSING = frozenset((Condition.PRONE, Condition.GRAPPLED, Condition.HOLDING, Condition.CHARGING))
OUT_OF_REACH = 99


class Gauge(NamedTuple):
    hit: float
    mean: float
    odds: Odds
    """Before `scale`."""
    lethal: bool
    maims_at: float
    slack: int
    """The attack dice that more Defense could still take away."""
    scale: float = 1.0

    @property
    def maims(self) -> float:
        """The chance of a devastating blow."""
        return self.maims_at and self.odds.at_least(ceil(self.maims_at / self.scale))

    def fells(self, life: int) -> float:
        """The chance of a knockout. Beyond five times a hit's mean, it is too small to look up."""
        if self.lethal:
            return self.odds.at_least(1)
        return self.odds.at_least(ceil(life / self.scale)) if life * self.hit <= 5 * self.mean else 0.0

    def scaled(self, scale: float) -> "Gauge":
        """With every hit dealing so many times its damage. For higher stakes, exact but for rounding."""
        hit, mean, odds, lethal, maims_at, slack, before = self
        return Gauge(hit, mean * scale, odds, lethal, maims_at, slack, before * scale)


def gauge(bout: Bout, me: Combatant, foe: Combatant, attack: Attack, hits: int | None = None) -> Gauge:
    """`me` and `foe` may be altered clones. `hits` supposes that so many have worn the foe's Defense down."""
    hits = foe.hits_taken if hits is None else hits
    known = situation_of(bout, me, foe).recall(
        _remembered, _terms_of(attack), foe.defense_after(hits), bout.stakes
    )
    return known or _afresh(bout, me, foe, attack, hits)


def gauge_in(here: Situation, attack: Attack, hits: int = 0, stakes: int = 100) -> Gauge | None:
    return here.recall(_remembered, _terms_of(attack), here.foe.defense_after(hits), stakes)


def _remembered(here: Situation, attack: tuple[Any, ...], defense: int, stakes: int) -> Gauge | None:
    """Every round shares the answer for ordinary stakes."""
    if stakes != 100:
        ordinary = here.recall(_remembered, attack, defense, 100)
        return ordinary.scaled(stakes / 100) if ordinary else None
    here.foe.defense_left = defense
    verb, name, extras, *terms = attack
    blow = Attack(ATTACKER, TARGET, Choice(verb, name, "", extras), *terms)
    return _measure(here, here.foe, blow)


def _afresh(bout: Bout, me: Combatant, foe: Combatant, attack: Attack, hits: int) -> Gauge:
    stakes, actual = bout.stakes, (bout.fighters, bout.round, foe.hits_taken)
    bout.fighters = [me if f.index == me.index else foe if f.index == foe.index else f for f in bout.fighters]
    bout.round, foe.hits_taken = bout.round if stakes == 100 else 0, hits
    ordinary = _measure(bout, foe, attack)
    bout.fighters, bout.round, foe.hits_taken = actual
    return ordinary if stakes == 100 else ordinary.scaled(stakes / 100)


def _measure(bout: BoutState, foe: Combatant, attack: Attack) -> Gauge:
    aim = take_aim(bout, attack)
    odds = odds_of(aim)
    return Gauge(
        odds.hit, odds.mean, odds, aim.lethal, devastating_from(foe, aim), aim.attack.dice - aim.least_dice
    )


def supposing(me: Combatant, **active: object) -> Combatant:
    twin = me.clone()
    twin.set_active(**active)
    return twin


def suffering(me: Combatant, condition: ConditionId, **active: object) -> Combatant:
    return supposing(me, conditions=tuple(sorted({*me.active.conditions, condition})), **active)


def rid_of(me: Combatant, condition: ConditionId) -> Combatant:
    return supposing(me, conditions=tuple(key for key in me.active.conditions if key != condition))


def at_ease(me: Combatant) -> Combatant:
    """As it will be on most turns: on its feet, free, and in the ordinary stance."""
    if (eased := _eased(me.active)) is None:
        return me
    twin = me.clone()
    twin.bear(eased)
    return twin


@lru_cache(maxsize=1024)
def _eased(active: ActiveEffects) -> ActiveEffects | None:
    """None if that is no change."""
    lasting = tuple(key for key in active.conditions if key not in _PASSING)
    eased = active._replace(stance=_USUAL_STANCE, conditions=lasting)
    return None if eased == active else eased


def chance_to(me: Combatant, stat: StatId, dc: int) -> float:
    return at_least(pool_of(me, stat)[0], dc)


def weak_side(me: Combatant) -> str:
    """The basic attack, if any, that is so much worse than the other that it needs no weighing."""
    fists, shots = me.stats.physical_attack, me.stats.energy_attack
    return "blast" if fists >= shots + 4 else "strike" if shots >= fists + 4 else ""


def repertoire(bout: Bout, me: Combatant, foe: Combatant) -> tuple[Stroke, ...]:
    """The attacks that `me` is known to have, at the Defense that they meet in the middle of a turn."""
    known = repertoire_in(situation_of(bout, me, foe), me, bout.stakes)
    return known or _strokes(partial(gauge, bout, me, foe), me, foe, _techniques_left(me))


def repertoire_in(here: Situation, me: Combatant, stakes: int = 100) -> tuple[Stroke, ...] | None:
    return here.recall(_remembered_strokes, _techniques_left(me), stakes)


def _techniques_left(me: Combatant) -> tuple[str, ...]:
    names, limited = _attacks_known(me.loadout)
    if limited:
        return tuple([name for name in names if not is_used_up(me, me.loadout.move(Choice("use", name)))])
    return names


def _remembered_strokes(here: Situation, techniques: tuple[str, ...], stakes: int) -> tuple[Stroke, ...]:
    def recalled(attack: Attack, hits: int) -> Any:
        return gauge_in(here, attack, hits, stakes)

    return _strokes(recalled, here.me, here.foe, techniques)


@lru_cache(maxsize=256)
def _attacks_known(loadout: Loadout) -> tuple[tuple[str, ...], bool]:
    """The techniques to count on, and whether any of them can be used up."""
    moves = [loadout.move(Choice("use", name)) for name in loadout.techniques]
    moves = [move for move in moves if not (move.family == "aura" or move.stats.self_destruct)]
    return tuple([move.name for move in moves]), any(move.stats.uses for move in moves)


def _strokes(
    gauged: Callable[[Attack, int], Gauge], me: Combatant, foe: Combatant, techniques: tuple[str, ...]
) -> tuple[Stroke, ...]:
    if me.sheet.is_squad:
        dice = str(max(LEAST_DICE, me.sheet.menace // (MOST_ATTACKS - 1)))
        volley = gauged(Attack(me.index, foe.index, Choice("volley", dice)), 0)
        return (Stroke(volley.mean * (MOST_ATTACKS - 1) / me.stats.actions, 0, False),)
    hits = 0 if foe.stats.steady_defense or me.stats.actions < 3 else 1
    strokes = []
    for choice in (_STRIKE, _BLAST, *[Choice("use", name) for name in techniques]):
        if choice.verb == weak_side(me) == "strike":
            continue
        move = me.loadout.move(choice)
        blow = gauged(Attack(me.index, foe.index, choice), hits)
        damage = blow.mean + blow.hit * move.stats.bleeding
        strokes.append(Stroke(damage, attack_cost(me, move) + move.ki_drain, move.family == "physical"))
    return tuple(strokes)


def actions_to_close(me: Combatant, foe: Combatant) -> int:
    """What a fresh turn must spend to bring `foe` into melee."""
    if foe.airborne and not me.stats.flight:
        return OUT_OF_REACH
    steps = distance(me.square, foe.square) - me.stats.reach
    if steps <= 0:
        return int(me.airborne != foe.airborne)
    runner = me.clone()
    runner.moved, runner.airborne = 0, me.airborne or foe.airborne
    return 1 + (me.airborne != foe.airborne) if steps <= runner.squares_left else OUT_OF_REACH
