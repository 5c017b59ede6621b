"""What a fighter's combos and wind-ups come to, under rules where a turn is one of those."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ai.evaluation.attack_odds import Gauge, gauge, weak_side
from game.combat.attack.launch import attack_cost, is_used_up
from game.combat.engine.bout import Bout
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.saga.combos import most_blows
from game.combat.saga.wind_ups import WOUND_UP
from game.rules.decisions import Choice

PAST_ANSWERS = 0.7
"""The share of a wind-up's damage that is usually left once it is answered, with the turn that that costs."""


class Main(NamedTuple):
    choice: Choice
    blow: Gauge
    ki: int


def plays_saga(bout: Bout, me: Combatant) -> bool:
    return bout.rules.dials.combo_blows > 0 and not me.sheet.is_squad


def combos(bout: Bout, me: Combatant, foe: Combatant, ki: int) -> Iterator[Main]:
    """The longest of each kind on a fresh turn, with so much Ki."""
    for verb, basic in (("flurry", "strike"), ("barrage", "blast")):
        if basic != weak_side(me):
            blows = most_blows(bout, me, verb, me.stats.actions, min(ki, me.stats.influx))
            choice = Choice(verb, str(blows))
            if (price := attack_cost(me, me.loadout.move(choice))) <= ki:
                yield Main(choice, gauge(bout, me, foe, Attack(me.index, foe.index, choice)), price)


def best_combo(bout: Bout, me: Combatant, foe: Combatant, ki: int) -> Main | None:
    return max(combos(bout, me, foe, ki), key=lambda combo: combo.blow.mean, default=None)


def wind_ups(bout: Bout, me: Combatant, foe: Combatant, how: str = WOUND_UP) -> Iterator[Main]:
    """Those that `me` is known to have, whatever Ki it has now."""
    for name, family in me.loadout.families.items():
        if family != "aura":
            move = me.loadout.move(choice := Choice("wind-up", name))
            price = attack_cost(me, move)
            if price <= me.stats.influx and not (move.stats.self_destruct or is_used_up(me, move)):
                blow = gauge(bout, me, foe, Attack(me.index, foe.index, choice, how))
                yield Main(choice, blow, price + move.ki_drain)


def main_turns(bout: Bout, me: Combatant, foe: Combatant) -> list[tuple[int, float]]:
    """The Ki and the damage of each kind of turn."""
    turns = [(-bout.rules.dials.brace_ki, 0.0)]
    turns += [(each.ki, PAST_ANSWERS * each.blow.mean) for each in wind_ups(bout, me, foe)]
    if combo := best_combo(bout, me, foe, me.stats.influx):
        turns.append((combo.ki, combo.blow.mean))
    return turns


def pace_of_mains(turns: list[tuple[int, float]], ki: float) -> tuple[float, float]:
    """The damage a turn from the best mix of main choices on so much Ki, and what a point more adds."""
    mixes = [(damage, 0.0) for price, damage in turns if price <= ki] or [(0.0, 1.0)]
    for (cheap, weak), (dear, strong) in combinations(sorted(turns), 2):
        if cheap <= ki < dear and strong > weak:
            slope = (strong - weak) / (dear - cheap)
            mixes.append((weak + slope * (ki - cheap), slope))
    return max(mixes)
