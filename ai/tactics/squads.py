"""A goon squad's turn: how many attacks, of how many dice, and how much Menace to keep for Defense."""

from collections.abc import Iterator
from math import fsum

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import gauge
from ai.tactics import footwork
from game.combat.actions.squads import LEAST_DICE, MOST_ATTACKS
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.tallies import RoundMark
from game.rules.decisions import Choice

_GUARD_SHARE = 0.05
"""Of the foe's turn, what each die that is kept back should stop."""


def weigh_squad(look: Assessment) -> Iterator[Idea]:
    me, foe = look.me, look.foe
    # Menace comes back with the round, so it is only worth keeping against those who have yet to act.
    waiting = any(enemy.actions_left for enemy in look.bout.enemies(me))
    guard = waiting * _GUARD_SHARE * look.peril * look.life_price
    here = exposure = footwork.exposure(look, me)
    yield Idea(guard * me.menace, Choice("end"), "Keep the rest of the Menace for Defense.")
    yield from _splits(look, me, guard)
    if way := footwork.way_in(look, me):
        exposure = footwork.exposure(look, way[1])
        best = max((idea.worth for idea in _splits(look, way[1], guard)), default=0.0)
        yield Idea(best + here - exposure - 0.1, way[0], f"Surround {foe.name}.")


def _splits(look: Assessment, me: Combatant, guard: float) -> Iterator[Idea]:
    foe, taste = look.foe, look.temperament
    attacks = min(MOST_ATTACKS - me.this_round.count(RoundMark.ATTACK), me.actions_left)
    verbs = (
        {"volley": taste.ranged, "swarm": taste.melee} if me.in_melee_with(foe) else {"volley": taste.ranged}
    )
    for verb, liking in verbs.items():
        risk = look.counter_risk(me) * (verb == "volley")
        for count in range(1, attacks + 1):
            for spent in dict.fromkeys((me.menace, me.menace * 2 // 3)):
                if (dice := spent // count) >= LEAST_DICE:
                    attack = Attack(me.index, foe.index, Choice(verb, str(dice)))
                    blows = [gauge(look.bout, me, foe, attack, foe.hits_taken + n // 2) for n in range(count)]
                    worth = (
                        fsum(blow.mean for blow in blows) * liking / 100
                        + blows[0].fells(foe.life) * look.prize
                    )
                    plan = "one heavy attack" if count == 1 else f"{count} attacks"
                    yield Idea(
                        worth + guard * (me.menace - spent) - risk,
                        Choice(verb, str(spent - dice * (count - 1)), foe.name),
                        f"Against {foe.name}'s Defense, the Menace goes furthest in {plan}.",
                    )
