"""Where a variant teaches the players its actions, from the module at its entry point `kiclash.tactics`."""

from collections.abc import Callable
from functools import cache

from ai.evaluation.assessment import Assessment
from ai.evaluation.attack_odds import Gauge
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.move import Move
from game.rules.decisions import Advice, Choice
from game.rules.plugins import load_variant
from game.rules.registry import Registry

Tactic = Callable[[Bout], Advice | None]
Scorer = Callable[[Bout, Choice], tuple[float, str] | None]
Rider = Callable[[Assessment, Combatant, Combatant, Move, Gauge], float]

_TACTICS: dict[str, list[Tactic]] = {}
SCORERS: Registry[str, Scorer] = Registry("scorer")
RIDERS: Registry[str, Rider] = Registry("rider")


def tactic(variant: str) -> Callable[[Tactic], Tactic]:
    """Asked first at every decision while the variant is on. None leaves the choice to the player."""

    def register(advise: Tactic) -> Tactic:
        _TACTICS.setdefault(variant, []).append(advise)
        return advise

    return register


def scorer(*verbs: str) -> Callable[[Scorer], Scorer]:
    """Gives a legal choice's worth in Life, and the reason. It is taken if nothing else is worth more."""

    def register(score: Scorer) -> Scorer:
        for verb in verbs:
            SCORERS[verb] = score
        return score

    return register


def rider(hook: str) -> Callable[[Rider], Rider]:
    """What an attack with this hook is worth besides its damage, given its user and its target."""
    return lambda appraise: RIDERS.add(hook, appraise)


@cache
def tactics_for(variants: tuple[str, ...]) -> tuple[Tactic, ...]:
    for variant in variants:
        load_variant(variant, "tactic")
    return tuple(advise for variant in variants for advise in _TACTICS.get(variant, ()))
