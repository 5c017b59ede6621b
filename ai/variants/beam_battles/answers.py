"""Answering an attack: with a counterblast, a beam battle or a shield."""

from ai.tactics.registry import tactic
from ai.variants.beam_battles.battle import Side, after_my_push
from ai.variants.sized_blasts import KI_WORTH, danger, harm, shield_worth
from game.combat.engine.bout import Bout
from game.combat.model.attack import Mark
from game.combat.model.questions import DecisionKind
from game.rules.decisions import Advice, Choice
from game.variants.beam_battles.battle import stream_odds
from game.variants.beam_battles.counterblasts import chances, strength_of, with_charge
from game.variants.beam_battles.ids import BeamMark
from game.variants.beam_battles.terms import terms_of

REBOUND = 0.3
_REASONS = {
    "counterblast": "Their blast comes off yours, or yours off theirs.",
    "counter-stream": "You have the Ki and the Power to win a beam battle.",
    "deflection": "It stops this attack, and stands against the next.",
    "iron-skin": "It stops this blow, and stands against the next.",
}


def _once_met(view: Bout, choice: Choice) -> float:
    """How much better off I am for a counterblast that is fired in time."""
    me, attack, paid = view.decider, view.attacks[-1], int(choice.name)
    ki = with_charge(view, me, paid)
    rival, theirs = view.fighters[attack.by], strength_of(view, attack)
    if choice.verb == "counter-stream":
        reach = terms_of(view.rules).reach
        mine, other = (
            Side(me, ki, ki + 1, me.ki - paid, reach),
            Side(rival, theirs, theirs + 1, rival.ki, reach),
        )
        # Whoever answers has the next push, which is about as good as pouring now.
        poured = min(mine.safe_pour(view), me.stats.influx)
        opening = ((2 if ki + poured > theirs else 0, 1.0),)
        return (
            danger(view, attack)
            + after_my_push(view, mine.pouring(poured), other, opening)
            - poured * KI_WORTH
        )
    if ki < theirs:
        weakened = attack.clone()
        weakened.marks += (Mark(BeamMark.CANCELLED, ki),)
        return danger(view, attack) - danger(view, weakened)
    back = harm(stream_odds(view, me, rival, "counterblast", ki - theirs), rival) if ki > theirs else 0
    return danger(view, attack) + back


def _worth(view: Bout, choice: Choice) -> float:
    if choice.verb in ("deflection", "iron-skin"):
        return shield_worth(view, choice, REBOUND)
    ki = int(choice.name)
    meets, backfires = chances(view, view.decider, ki)
    burn = ki * terms_of(view.rules).backfire_percent / 100
    return meets * _once_met(view, choice) - backfires * burn - (meets + backfires) * ki * KI_WORTH


@tactic("beam-battles")
def _answer(view: Bout) -> Advice | None:
    if view.question.kind != DecisionKind.DEFEND:
        return None
    scored = [(_worth(view, choice), choice) for choice in view.options() if choice.verb in _REASONS]
    worth, best = max(scored, key=lambda each: each[0], default=(0, None))
    return Advice(best, _REASONS[best.verb]) if best and worth > 0 else None
