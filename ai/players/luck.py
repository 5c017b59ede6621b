"""When the master spends Lucky on an attack: on a die that promises more than a later one is likely to."""

from math import fsum

from ai.evaluation.assessment import Assessment, Idea
from game.combat.engine.bout import Bout
from game.combat.model.attack import Attack
from game.combat.model.questions import DecisionKind
from game.fighters.temperaments import LEVEL_HEADED
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import Pool, Throw
from game.rules.odds import distribution

_PATIENCE = 0.3
"""The best die still to come is worth about this share of a turn's damage, with a whole bout to go."""
_WHOLE_BOUT = 5


def on_luck(view: Bout) -> Idea | None:
    """None for any other question or roll."""
    last = view.last_roll
    if view.question.kind != DecisionKind.LUCKY or not last or last.label not in ("attack", "damage"):
        return None
    gain, look = damage_from_luck(view), Assessment(view, temperament=LEVEL_HEADED)
    if gain > _PATIENCE * look.output * min(1.0, (look.turns - 0.5) / _WHOLE_BOUT):
        return Idea(gain, Choice("lucky"), f"Throwing the worst die again adds about {gain:.0f} damage.")
    return Idea(0.0, DECLINE, "A later roll should have more use for it.")


def damage_from_luck(view: Bout) -> float:
    """On average, and leaving out the bonus die of a critical."""
    assert view.last_roll is not None
    (label, pool, throw), attack = view.last_roll, view.attacks[-1]
    dealt = _after_attack_roll if label == "attack" else _after_damage_roll
    after = fsum(chance * dealt(attack, max(0, net)) for net, chance in _rethrown(pool, throw))
    return after - dealt(attack, throw.successes)


def _rethrown(pool: Pool, throw: Throw) -> list[tuple[int, float]]:
    """Each net that it could come to, with its chance."""
    rest = throw.net + (pool.cancel and 1 in throw.faces)
    succeeds, cancels = (11 - pool.rate) / 10, pool.cancel / 10
    return [(rest + 1, succeeds), (rest - 1, cancels), (rest, 1 - succeeds - cancels)]


def _after_attack_roll(attack: Attack, successes: int) -> float:
    pool, _ = attack.aimed.damage_roll(successes, attack.fumbled)
    chances = distribution(pool) if successes else ()
    return fsum(chance * _after_damage_roll(attack, n) for n, chance in enumerate(chances) if chance > 1e-3)


def _after_damage_roll(attack: Attack, successes: int) -> float:
    aim = attack.aimed
    force, scored = aim.force(attack.value_cut), aim.scored(successes)
    soaks = distribution(aim.soak) if aim.soak.dice else (1.0,)
    return fsum(chance * force.damage(scored, n) for n, chance in enumerate(soaks) if chance > 1e-3)
