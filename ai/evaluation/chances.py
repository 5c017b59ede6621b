"""The chance to win from any position, for someone who can see all of it."""

from math import fsum

from ai.evaluation.assessment import stamina
from ai.evaluation.attack_odds import at_ease
from ai.evaluation.network import Network, evaluation, fitted_on
from ai.evaluation.position import facing, lone_rival, side_of
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.rules.portable import exp, raised

_TURNS_AHEAD = 4
_DECISIVE = 1.5
"""How steeply a side's chance rises with its strength."""


def chance_to_win(bout: Bout, me: Combatant) -> float:
    if bout.outcome:
        return float(any(bout[name].team == me.team for name in bout.outcome.winners))
    if foe := lone_rival(bout, me):
        return 1 / (1 + exp(-log_odds(evaluation(fitted_on(bout.rules)).of_position, bout, me, foe)))
    left = [fighter for fighter in bout.fighters if not fighter.fell]
    strengths = {team: _strength(bout, team, left) for team in {fighter.team for fighter in left}}
    return strengths.get(me.team, 0.0) / (fsum(strengths.values()) or 1.0)


def log_odds(
    of_position: Network, bout: Bout, me: Combatant, foe: Combatant, is_master: bool = False
) -> float:
    """Of winning a duel against a veteran."""
    mine, theirs = side_of(bout, me, foe, is_master), side_of(bout, foe, me)
    return of_position.result(facing(mine, theirs)) - of_position.result(facing(theirs, mine))


def _strength(bout: Bout, team: str, left: list[Combatant]) -> float:
    """Nothing is fitted for a crowd: a side is as strong as its Life times the damage that it deals."""
    side = [at_ease(fighter) for fighter in left if fighter.team == team]
    enemies = [at_ease(fighter) for fighter in left if fighter.team != team] or side
    output = fsum(stamina(bout, each, foe, _TURNS_AHEAD) for each in side for foe in enemies)
    return raised(sum(max(1, each.life) for each in side) * (1 + output / len(enemies)), _DECISIVE)
