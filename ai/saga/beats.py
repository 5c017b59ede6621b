"""Chooses at a beat of a clash. Whatever is always chosen can be countered, so the choice is drawn by lot."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate
from math import fsum

from ai.evaluation.assessment import Assessment, Idea
from game.combat.attack.forecast import Forecast
from game.combat.model.combatant import Combatant
from game.combat.saga.clashes import CHOICES, Effort, clash_chance
from game.combat.saga.exchange import Beats, beats_of
from game.rules.portable import exp

_WAVERING = 0.06
"""Of what the clash is worth: efforts that differ by so much are drawn about three to one."""
_REASONS = {
    Effort.HOLD: "Holding costs nothing, and beats a Dragon Rush.",
    Effort.POUR: "Pouring in Ki beats a rival who holds.",
    Effort.RUSH: "A Dragon Rush beats a rival who pours.",
    Effort.AWAY: "The clash is slipping, and a glancing hit is one that you can stand.",
}
Mix = Mapping[Effort, float]
_ANY: Mix = dict.fromkeys(Effort, 1.0)


def _worths(look: Assessment, beats: Beats, expected: Mix) -> dict[Effort, float]:
    """Of each effort, against a rival who chooses by this mix."""
    to_win, taste = look.bout.rules.dials.clash_beats, look.temperament
    won = _harm(look, beats.mine, look.foe)
    lost = _harm(look, beats.theirs, look.me, look.life_price)
    later = beats.chances[Effort.HOLD][Effort.HOLD]
    ahead = clash_chance(later, to_win - beats.won - 1, to_win - beats.lost)
    behind = clash_chance(later, to_win - beats.won, to_win - beats.lost - 1)
    prices = {
        Effort.POUR: look.bout.rules.dials.pour_ki * look.ki_price * 100 / max(1, taste.flair),
        Effort.RUSH: look.rush_price * 100 / max(1, taste.guile),
    }
    worths = {Effort.AWAY: -_harm(look, beats.glancing, look.me, look.life_price)}
    stays = fsum(expected[reply] for reply in beats.chances[Effort.HOLD])
    for effort, against in beats.chances.items():
        takes = fsum(expected[reply] * against[reply] for reply in against) / stays
        wins = takes * ahead + (1 - takes) * behind
        worths[effort] = wins * won - (1 - wins) * lost - prices.get(effort, 0.0)
    return worths


def _harm(look: Assessment, cast: Forecast, victim: Combatant, price: float = 1.0) -> float:
    return min(cast.odds.mean, victim.life) * price + cast.knockout * 2 * (look.output + look.peril)


def mix_of(look: Assessment, expected: Mix = _ANY, wavering: float = 1.0) -> Mix:
    """How likely this fighter is to make each effort."""
    beats = beats_of(look.bout)
    worths = _worths(look, beats, expected)
    best = max(worths.values())
    scale = 1 + wavering * _WAVERING * (beats.mine.odds.mean + beats.theirs.odds.mean)
    weights = {effort: exp((worth - best) / scale) for effort, worth in worths.items()}
    weights[Effort.AWAY] *= worths[Effort.AWAY] == best
    return {effort: weight / fsum(weights.values()) for effort, weight in weights.items()}


def draw(look: Assessment, mix: Mix) -> Idea:
    lots = list(accumulate(mix.values()))
    effort = list(mix)[bisect(lots, look.bout.dice.chance() * lots[-1])]
    return Idea(0.0, CHOICES[effort], _REASONS[effort])


def weigh_beat(look: Assessment) -> list[Idea]:
    return [draw(look, mix_of(look))]
