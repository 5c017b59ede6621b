"""Inside a beam battle: my push and the rival's reply are worked out exactly, and the rest is estimated."""

from math import fsum

from attrs import evolve, frozen

from ai.tactics.registry import tactic
from ai.variants.sized_blasts import KI_WORTH, harm
from game.combat.engine.action import FULL_TURN
from game.combat.engine.bout import Bout
from game.combat.fighter.forms import forms_after
from game.combat.model.combatant import Combatant
from game.combat.model.questions import TURN
from game.rules.decisions import Advice, Choice
from game.rules.portable import exp
from game.variants.beam_battles.battle import (
    form_ki,
    next_difficulty,
    prospect,
    rival_of,
    room_of,
    size_of,
    stream_odds,
)
from game.variants.beam_battles.terms import terms_of
from game.variants.sized_blasts.scale import POWER, scale_of, spendable

_EVEN_ODDS_LEAD = 7
"""The lead, in moves and ki together, that makes a win about three times as likely as a loss."""


@frozen
class Side:
    fighter: Combatant
    size: int
    difficulty: int
    ki: int
    room: int

    def pouring(self, ki: int) -> "Side":
        return evolve(self, size=self.size + ki, difficulty=self.difficulty + ki, ki=self.ki - ki)

    def safe_pour(self, view: Bout) -> int:
        """What can still go in while an average test holds it with a success to spare."""
        holds = (self.fighter.stats[POWER] // 2 - 1) * scale_of(view.rules).per_success
        return max(0, min(self.ki, holds - self.difficulty))


def side_of(fighter: Combatant) -> Side:
    return Side(fighter, size_of(fighter), next_difficulty(fighter), fighter.ki, room_of(fighter))


def _blow(view: Bout, winner: Side, loser: Side, how: str = "overrun") -> float:
    return harm(stream_odds(view, winner.fighter, loser.fighter, how, winner.size), loser.fighter)


def _estimate(view: Bout, me: Side, rival: Side, room: int) -> float:
    """The chance of winning from here, with the centre `room` moves from me."""
    lead = me.size + me.safe_pour(view) - rival.size - rival.safe_pour(view)
    lead += room - terms_of(view.rules).reach + me.fighter.stats[POWER] - rival.fighter.stats[POWER]
    return 1 / (1 + exp(-lead / _EVEN_ODDS_LEAD))


def after_my_push(view: Bout, me: Side, rival: Side, shifts: tuple[tuple[int, float], ...]) -> float:
    """The worth, in Life, of these shifts of the centre, given that the rival then pours what is safe."""
    win = _blow(view, me, rival)
    replying = rival.pouring(min(rival.safe_pour(view), rival.fighter.stats.influx))
    reply = prospect(view, rival.fighter, me.fighter, replying.size - me.size, replying.difficulty)
    loss, bail = _blow(view, replying, me), _blow(view, replying, me, "released")
    escape = _blow(view, me, rival, "released")
    length = me.room + rival.room

    def later(room: int) -> float:
        if not 0 < room < length:
            return win if room > 0 else -loss
        wins = _estimate(view, me, replying, room)
        return max(-bail, wins * (win + escape) / 2 - (1 - wins) * (loss + bail) / 2)

    onward = [later(room) for room in range(length + 1)]

    def replied(room: int) -> float:
        if not 0 < room < length:
            return win if room > 0 else -_blow(view, rival, me)
        fought = fsum(chance * onward[min(length, max(0, room - moves))] for moves, chance in reply.moves)
        return min(escape, reply.backfire * win + fought + KI_WORTH * (replying.size - rival.size))

    outcomes = [replied(room) for room in range(length + 1)]
    return fsum(chance * outcomes[min(length, max(0, me.room + moves))] for moves, chance in shifts)


def _push_worth(view: Bout, me: Side, rival: Side, ki: int) -> float:
    me = me.pouring(ki)
    ahead = prospect(view, me.fighter, rival.fighter, me.size - rival.size, me.difficulty)
    burn = me.size * terms_of(view.rules).backfire_percent / 100
    lost = ahead.backfire * (_blow(view, rival, me) + burn)
    return after_my_push(view, me, rival, ahead.moves) - lost - ki * KI_WORTH


def _transform_worth(view: Bout, choice: Choice, me: Side, rival: Side) -> float:
    fighter, action = me.fighter, view.action_for(choice)
    mastery = fighter.loadout.forms[choice.name]
    gain = form_ki(fighter, forms_after(fighter, choice.name)) - form_ki(fighter, fighter.active.forms)
    if gain <= 0 or mastery.form.enrage:
        return float("-inf")
    changed = evolve(me, size=me.size + gain, ki=me.ki - mastery.ki)
    whole_turn = action is not None and action.cost(view, fighter, choice) == FULL_TURN
    most = 0 if whole_turn else max(0, min(changed.ki, fighter.influx_left + gain - mastery.ki))
    return (
        max(_push_worth(view, changed, rival, ki) for ki in {0, most // 2, most}) - mastery.ki * KI_WORTH / 2
    )


@tactic("beam-battles")
def _fight_for_the_centre(view: Bout) -> Advice | None:
    fighter = view.decider
    other = rival_of(view, fighter)
    if other is None or view.question.kind != TURN:
        return None
    if view.refusal(Choice("push")):
        return Advice(Choice("end"), "The stream is set for this round.")
    me, rival = side_of(fighter), side_of(other)
    scored = [
        (_push_worth(view, me, rival, 0), Advice(Choice("push"), "More Ki is not worth the risk.")),
        (-_blow(view, rival, me, "released"), Advice(Choice("disengage"), "This is being lost: get clear.")),
    ]
    for choice in view.options():
        if choice.verb == "transform":
            advice = Advice(choice, "The form adds to the stream without making it harder to hold.")
            scored.append((_transform_worth(view, choice, me, rival), advice))
    most = spendable(fighter)
    for ki in sorted({most * quarters // 4 for quarters in range(1, 5)} - {0}):
        advice = Advice(Choice("pour", str(ki)), f"A stream of {me.size + ki} is worth the risk.")
        scored.append((_push_worth(view, me, rival, ki), advice))
    return max(scored, key=lambda each: each[0])[1]
