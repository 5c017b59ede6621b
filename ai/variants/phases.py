"""Phases: singles, combos and sized blasts are valued as attacks, so only the power-up needs teaching."""

from ai.tactics.registry import scorer
from game.combat.engine.bout import Bout
from game.rules.decisions import Choice
from game.variants.phases.moves import gathered

_LIFE_PER_KI = 0.8
_COMFORTABLE = 0.4
"""Above this share of the meter, more Ki is not worth an action."""


@scorer("gather")
def _gather(view: Bout, choice: Choice) -> tuple[float, str] | None:
    me = view.decider
    need = 1 - me.ki / max(1, me.max_ki * _COMFORTABLE)
    return gathered(view, me, choice.name) * need * _LIFE_PER_KI, "your Ki is running low"
