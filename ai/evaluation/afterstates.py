"""Where a choice leaves a duel, before any dice that matter. The engine makes it, so no rule is repeated."""

from game.combat.engine.bout import Bout
from game.combat.model.questions import DecisionKind, Question
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.dice import Dice, Pool, Throw
from game.rules.odds import mean

_MINOR = frozenset((Stat.STEADFAST, Stat.STRESS, Stat.SURGE))


class _DiceMatter(Exception):
    pass


class _AverageDice(Dice):
    """A minor check comes out as it does on average. Any other die stops the bout where it stands."""

    def chance(self) -> float:
        raise _DiceMatter

    def throw(self, label: str, pool: Pool) -> Throw:
        if label not in _MINOR:
            raise _DiceMatter
        return Throw(round(mean(pool)))

    def copy(self) -> "_AverageDice":
        return self


def afterstate(bout: Bout, choice: Choice) -> Bout | None:
    """It can be judged, but not played on. An attack is left in the air, for its exact odds to be read.

    None if the choice ends the bout, or hangs on some other roll.
    """
    twin = bout.clone()
    twin.dice, twin.legal, twin.is_simulated = _AverageDice(), (choice,), True
    try:
        twin.apply(choice)
    except _DiceMatter:
        attack = twin.attacks[-1] if twin.attacks else None
        if not attack or attack.landed or attack.damage_successes:
            return None
        twin.asking = Question(attack.at, DecisionKind.DEFEND, attack.by)
    return None if twin.outcome else twin
