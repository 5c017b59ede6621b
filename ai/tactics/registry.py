"""Where a variant teaches the players its actions: in `ai/variants/<its id>.py`, loaded when it is on."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.move import Move
from game.rules.decisions import Advice, Choice

if TYPE_CHECKING:
    from ai.evaluation.assessment import Assessment
    from ai.evaluation.attack_odds import Gauge

Tactic = Callable[[Bout], Advice | None]
Scorer = Callable[[Bout, Choice], tuple[float, str] | None]
Rider = Callable[["Assessment", Combatant, Combatant, Move, "Gauge"], float]

_TACTICS: dict[str, list[Tactic]] = {}
SCORERS: dict[str, Scorer] = {}
RIDERS: dict[str, Rider] = {}


def tactic(variant: str) -> Callable[[Tactic], Tactic]:
    """Asked first at every decision while the variant is on. None leaves the choice to the player."""

    def register(advise: Tactic) -> Tactic:
        _TACTICS.setdefault(variant, []).append(advise)
        return advise

    return register


def scorer(*verbs: str) -> Callable[[Scorer], Scorer]:
    """Gives a legal choice's worth in Life, and the reason. It is taken if nothing else is worth more."""

    def register(score: Scorer) -> Scorer:
        SCORERS.update(dict.fromkeys(verbs, score))
        return score

    return register


def rider(hook: str) -> Callable[[Rider], Rider]:
    """What an attack with this hook is worth besides its damage, given its user and its target."""
    return lambda appraise: RIDERS.setdefault(hook, appraise)


@cache
def tactics_for(variants: tuple[str, ...]) -> tuple[Tactic, ...]:
    for variant in variants:
        if find_spec(module := f"ai.variants.{variant.replace('-', '_')}"):
            import_module(module)
    return tuple(advise for variant in variants for advise in _TACTICS.get(variant, ()))
