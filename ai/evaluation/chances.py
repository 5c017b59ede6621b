"""The chance to win from any position, for someone who can see all of it."""

from math import fsum

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant


def chance_to_win(bout: Bout, me: Combatant) -> float:
    """Its side's share of the Life that is left."""
    if bout.outcome:
        return float(any(bout[name].team == me.team for name in bout.outcome.winners))
    left = [each for each in bout.fighters if not each.fell]
    return fsum(each.life for each in left if each.team == me.team) / (fsum(each.life for each in left) or 1)
