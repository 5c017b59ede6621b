"""What the players know of measured blasts and shields, whichever variant brings them."""

from math import fsum

from ai.evaluation.assessment import Assessment
from ai.evaluation.attack_odds import Gauge
from ai.tactics.registry import rider
from game.combat.attack.aim import take_aim
from game.combat.attack.forecast import Odds, odds_of
from game.combat.engine.bout import Bout
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.grid import distance
from game.combat.model.move import Move
from game.combat.model.questions import DecisionKind
from game.fighters.stat_names import FAMILY_STATS
from game.rules.decisions import Choice
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import scale_of
from game.variants.sized_blasts.shields import RaiseShield

KI_WORTH = 1.2
"""In Life: a little under what a Ki spent on attacking deals."""
_KNOCKOUT = 30
_BYSTANDER = 0.6
"""Damage to an enemy who is not the chosen target, against damage to the target."""
_BASIC = {"energy": "blast", "physical": "strike"}
_ATTACKS_STOPPED = 2.5
"""About how many a standing shield meets before it falls."""


def harm(odds: Odds, victim: Combatant) -> float:
    """Damage past a knockout is wasted, but the knockout is worth more than its damage."""
    dealt = fsum(min(amount, victim.life) * chance for amount, chance in odds.damage)
    return dealt + _KNOCKOUT * odds.at_least(victim.life)


def danger(view: Bout, attack: Attack) -> float:
    return harm(odds_of(take_aim(view, attack)), view.fighters[attack.at])


def caught_worth(look: Assessment, me: Combatant, foe: Combatant, radius: int) -> int:
    """Enemies within this many squares of the foe, less two for each ally."""
    others = [f for f in look.bout.standing() if f.index not in (me.index, foe.index)]
    near = [other for other in others if distance(other.square, foe.square) <= radius]
    return sum(-2 if other.team == me.team else 1 for other in near)


@rider("measured-blast")
def _further_shots(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    shots = min(move.stats[BlastStat.MORE_TARGETS], len(look.bout.enemies(me)) - 1)
    return shots * _BYSTANDER * blow.mean


@rider("blast-area")
def _area(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    return caught_worth(look, me, foe, move.stats[BlastStat.RADIUS]) * _BYSTANDER * blow.hit * blow.mean


def shield_worth(view: Bout, choice: Choice, rebound: float = 0) -> float:
    """Against the attack under way, if there is one, and the basic attacks of those who favour that kind.

    `rebound` is what each point stopped is worth again, for a shield that hits back.
    """
    action, me = view.action_for(choice), view.decider
    assert isinstance(action, RaiseShield)
    shield, amount = action.shield, int(choice.name)
    after = view.clone()
    shield.raise_up(after, after.decider, amount, after[choice.target] if choice.target else None)

    def stopped(attack: Attack) -> float:
        return danger(view, attack) - danger(after, attack)

    other = next(family for family in _BASIC if family != shield.family)
    foes = [
        foe
        for foe in view.enemies(me)
        if choice.target in ("", foe.name)
        and not foe.sheet.is_squad
        and foe.stats[FAMILY_STATS[shield.family].attack] > foe.stats[FAMILY_STATS[other].attack]
    ]
    basic = Choice(_BASIC[shield.family], "", me.name)
    later = max((stopped(Attack(foe.index, me.index, basic)) for foe in foes), default=0) * _ATTACKS_STOPPED
    now = stopped(view.attacks[-1]) if view.question.kind == DecisionKind.DEFEND else 0
    ki = scale_of(view.rules).ki(amount)
    # Influx that is tied up only matters to someone with the Ki to have used it.
    idle = max(0, ki - max(0, me.stats.influx - (me.ki - ki)))
    return action.chance(me, choice) * ((now + later) * (1 + rebound) - idle * KI_WORTH / 2) - ki * KI_WORTH
