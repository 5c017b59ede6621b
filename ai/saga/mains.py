"""Weighs a turn's main choice: what it deals and takes, and what the enemy can do about it."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum

from ai.evaluation.assessment import Assessment, Idea
from ai.evaluation.attack_odds import at_ease, gauge
from ai.evaluation.main_choices import Main, best_combo, plays_saga, wind_ups
from ai.tactics.power import legal, refreshing
from game.combat.attack.forecast import struck_from
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.move import Move
from game.combat.model.tallies import USES
from game.combat.rounds.turns import ki_flow
from game.combat.saga.combos import COMBO_VERBS
from game.combat.saga.exchange import Exchange, chance_if_met, exchange, threateners, with_posture
from game.combat.saga.wind_ups import WOUND_UP, damage_to_break
from game.rules.decisions import Choice
from game.rules.ids import ConditionId
from game.rules.percentages import percent
from game.rules.portable import LN2, log, raised

ATTACK_VERBS = (*COMBO_VERBS, "wind-up")
MAIN_VERBS = (*ATTACK_VERBS, "guard", "sidestep", "refresh", "end")
_BEST_ANSWER = 0.8
"""How often a wind-up is expected to meet its best answer; otherwise, any."""
_LEANING = 0.8
"""Of a turn's damage: what an answer gains with a temperament that gives it twice the usual weight."""
_STALE = 0.93
"""For each earlier use of a technique, so that its target has more than one answer to find."""
_RASHEST = 85
"""A rash fighter already prices its Life low, and would otherwise never brace."""
_PATIENCE = 0.5
_ENEMIES_WATCHED = 3
_BESIDE_THE_POINT = 0.7
"""Damage to anyone but the quarry, as a share of its worth."""


def leaves_actions(main: Choice) -> bool:
    """Only a combo has a use for more than one."""
    return main.verb in ("wind-up", "guard", "sidestep")


class Mains:
    def __init__(self, look: Assessment) -> None:
        self.look, self.bout, self.me = look, look.bout, look.me
        self.threats = threateners(look.bout, look.me)

    def ideas(self) -> Iterator[Idea]:
        look, bout = self.look, self.bout
        targets = {look.foe.name, *(each.name for each in self.threats)}
        for verb in COMBO_VERBS if self._sizes_up() else ATTACK_VERBS:
            for choice in legal(bout, verb):
                if choice.target in targets and not self.me.loadout.move(choice).stats.self_destruct:
                    yield self.attacking(choice)
                    richer = [choice.plus(key) for key in self._extras()]
                    yield from (self.attacking(each) for each in richer if not bout.refusal(each))
        for choice in legal(bout, "guard"):
            yield self._bracing(choice)
        for choice in legal(bout, "sidestep") if self.threats else ():
            swap = exchange(bout, choice)
            reason = f"{percent(swap.stops)} to get clear of it altogether."
            yield Idea(
                self._passive(swap) + self._leaning(look.temperament.distance) * swap.stops / 2,
                choice,
                reason,
            )
        idle = self._passive(exchange(bout, Choice("end")))
        yield Idea(idle - 0.01, Choice("end"), "Nothing else is worth its Ki this turn.")
        if not self.me.acted:
            reason = "Getting Ki back is worth more than this turn's attack."
            yield Idea(idle + refreshing(look, self.me), Choice("refresh"), reason)

    def _sizes_up(self) -> bool:
        """Not every bout opens with a wind-up, though a showman's mostly do."""
        is_opening = self.bout.round <= 1 and not (self.threats or self.me.acted)
        return is_opening and self.bout.dice.chance() < _PATIENCE * raised(
            100 / max(1, self.look.temperament.flair), 2
        )

    def _extras(self) -> Iterator[str]:
        if self.look.temperament.guile > 100:
            yield "knockback"
        if self.me.rushes > self.bout.rules.dials.form_rushes:
            yield "rush-value"

    def attacking(self, choice: Choice) -> Idea:
        # It takes an enemy as it finds it. Reading a playbook is the scholar's part.
        look, swap = self.look, exchange(self.bout, choice, reads_omens=False)
        move, target = self.me.loadout.move(choice), self.bout[choice.target]
        taste = look.temperament
        if choice.verb != "wind-up":
            liking = taste.melee if move.family == "physical" else taste.ranged
            worth = self._dealt(swap, target) * liking / 100
            provokes = move.family == "energy" or not self.me.in_melee_with(target)
            worth -= look.counter_risk(self.me) * (provokes and not move.stats.no_counter)
            worth -= self._from_the_field(target) * (move.family == "physical")
            reason = _combo_reason(swap, target, bool(self.threats))
        elif swap.is_clash:
            worth = self._dealt(swap, target) * taste.flair / 100
            reason = (
                f"Meet it: {percent(swap.stops)} to win the clash, and only the winner's technique lands."
            )
        else:
            worth, reason = self._against_answers(choice, move, target, swap)
            worth *= raised(_STALE, self.me.count(USES.of(move.name)))
            worth *= taste.flair / 100 * (1 - swap.knocked_out) * (1 - self._exposed[1])
        worth -= self._suffered(swap) + move.life_drain * look.life_price
        worth -= bool(move.rush) * look.rush_price * min(1.0, look.turns / 3)
        ends_it = swap.knockout * look.duelling * (choice.verb != "wind-up" and not target.is_follower)
        return Idea(worth - (1 - ends_it) * self._cost(self._exposed), choice, reason)

    def _from_the_field(self, target: Combatant) -> float:
        """What it costs if closing with the target means leaving a field that is closing in."""
        bout, me = self.bout, self.me
        if not bout.margin or bout.field.holds(struck_from(bout, me, target), bout.margin):
            return 0.0
        toll = me.max_life * bout.rules.dials.closing_damage // 100
        return self._cost((toll, toll >= me.life)) * bout.field.holds(me.square, bout.margin)

    def _leaning(self, weight: int) -> float:
        """Enough to settle a close call, so that a habit shows."""
        return _LEANING * self.look.output * log(max(1, weight) / 100) / LN2

    def _dealt(self, swap: Exchange, target: Combatant) -> float:
        stake = 1 if target.index == self.look.foe.index else _BESIDE_THE_POINT
        return stake * (min(swap.deal, target.life) + swap.knockout * self._stakes * (not target.is_follower))

    @cached_property
    def _stakes(self) -> float:
        """What a knockout is worth besides its damage."""
        return 2 * (self.look.output + self.look.peril)

    def _suffered(self, swap: Exchange) -> float:
        """The Ki spent, and what is taken from wind-ups."""
        return swap.ki * self.look.ki_price + self._cost((swap.take, swap.knocked_out))

    def _cost(self, danger: tuple[float, float]) -> float:
        return min(danger[0], self.me.life) * self.look.life_price + danger[1] * self._stakes

    def _passive(self, swap: Exchange) -> float:
        return -self._suffered(swap) - self._cost(self._exposed)

    def _bracing(self, choice: Choice) -> Idea:
        swap = exchange(self.bout, choice)
        worth = -self._suffered(swap) - self._cost(self._from_combos(Condition.BRACED))
        if self.threats:
            worth += max(self._leaning(self.look.temperament.caution), self._leaning(_RASHEST))
            return Idea(worth, choice, f"Braced, you take about {swap.take:.0f}, and gather Ki.")
        return Idea(worth, choice, "Cover up while you get your Ki back.")

    @cached_property
    def _exposed(self) -> tuple[float, float]:
        return self._from_combos(None)

    def _from_combos(self, posture: ConditionId | None) -> tuple[float, float]:
        """The damage to expect from the enemies' next turns, and the chance of falling to it."""
        bout, me = self.bout, with_posture(self.me, posture)
        others = sorted(bout.rivals(me), key=lambda foe: not foe.in_melee_with(me))[:_ENEMIES_WATCHED]
        blows = [
            (1 if foe.in_melee_with(me) else 1 / len(bout.rivals(foe)), combo.blow)
            for foe in others
            if (combo := self._reply_of(foe, me))
        ]
        damage = fsum(share * blow.mean for share, blow in blows)
        # Each blow finds the fighter as the others have left it.
        stands = 1.0
        for share, blow in blows:
            stands *= 1 - share * blow.fells(max(1, round(me.life - damage + share * blow.mean)))
        # In a duel, covering up against combos only puts the end off.
        return damage, (1 - stands) / (2 if self.look.duelling else 1)

    def _reply_of(self, foe: Combatant, me: Combatant) -> Main | None:
        if plays_saga(self.bout, foe):
            return best_combo(self.bout, at_ease(foe), me, self._ki_of(foe))
        volley = Choice("volley", str(foe.sheet.menace))
        return Main(volley, gauge(self.bout, foe, me, Attack(foe.index, me.index, volley)), 0)

    def _ki_of(self, foe: Combatant) -> int:
        """On its next turn."""
        return min(foe.max_ki, foe.ki + ki_flow(self.bout, foe))

    def _against_answers(
        self, choice: Choice, move: Move, target: Combatant, swap: Exchange
    ) -> tuple[float, str]:
        answers = dict(self._answers(choice, move, target, swap))
        best = min(answers, key=answers.__getitem__)
        worth = _BEST_ANSWER * answers[best] + (1 - _BEST_ANSWER) * fsum(answers.values()) / len(answers)
        worth += swap.deal / max(1, target.max_life) * move.stats.bleeding * min(3, self.look.turns)
        if best in ("brace", "dodge"):
            return (
                worth,
                f"A bait: {target.name} must give up a turn to {best}, or take about {swap.deal:.0f}.",
            )
        return worth, f"About {swap.deal:.0f} if it lands. The best that {target.name} can do is to {best}."

    def _answers(
        self, choice: Choice, move: Move, target: Combatant, swap: Exchange
    ) -> Iterator[tuple[str, float]]:
        """What the wind-up is worth after each. One that gives up a combo spares me that combo."""
        look, bout, me = self.look, self.bout, self.me
        lands, reply = self._dealt(swap, target), None if target.is_follower else self._reply_of(target, me)
        to_break = damage_to_break(me, move)
        breaks = reply.blow.fells(to_break) if reply and to_break else 0.0
        refund = swap.ki * bout.rules.dials.wind_up_refund / 100 * look.ki_price
        yield "break it" if breaks > 0.25 else "race it", lands * (1 - breaks) + refund * breaks
        if not plays_saga(bout, target):
            return
        spared = reply.blow.mean * look.life_price - reply.ki * look.ki_price if reply else 0.0
        for name, posture in (("brace", Condition.BRACED), ("dodge", Condition.DODGING)):
            blow = gauge(
                bout, me, with_posture(target, posture), Attack(me.index, target.index, choice, WOUND_UP)
            )
            gathered = bout.rules.dials.brace_ki * look.ki_price * (posture == Condition.BRACED)
            after = swap._replace(deal=blow.mean, knockout=blow.fells(target.life))
            yield name, self._dealt(after, target) + spared - gathered
        for rival in wind_ups(bout, at_ease(target), me, "clash"):
            if rival.ki <= self._ki_of(target):
                lost = self._cost((rival.blow.mean, rival.blow.fells(me.life)))
                wins = chance_if_met(bout, me, move, target)
                yield "meet it", wins * lands - (1 - wins) * lost + spared + rival.ki * look.ki_price


def _combo_reason(swap: Exchange, target: Combatant, threatened: bool) -> str:
    if swap.knockout >= 0.3:
        return f"{percent(swap.knockout)} to finish {target.name} now."
    if swap.stops >= 0.3:
        return f"{percent(swap.stops)} to break the wind-up, and the damage counts either way."
    if threatened:
        return "No answer saves as much as this deals: race it."
    return f"About {swap.deal:.0f} damage now, and nothing for {target.name} to answer."
