"""Meeting a blast with one's own."""

from collections.abc import Iterable
from math import fsum

from game.combat.actions.attacks import modifier_refusal
from game.combat.actions.reactions import incoming, no_counter_left
from game.combat.engine.action import Action
from game.combat.fighter.conditions import lose_charges
from game.combat.fighter.meters import lose_ki, priced
from game.combat.model.attack import Attack, Mark
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.questions import DecisionKind
from game.combat.model.state import BoutState
from game.rules.decisions import Choice
from game.rules.odds import at_least, distribution
from game.rules.percentages import percent
from game.variants.beam_battles.battle import Beam, lock, rival_of
from game.variants.beam_battles.events import Counterblasted
from game.variants.beam_battles.ids import BeamMark
from game.variants.beam_battles.streams import (
    STEADY,
    backfire,
    carried,
    too_much_after_effect,
    wave_of,
    within_skill,
)
from game.variants.beam_battles.terms import terms_of
from game.variants.sized_blasts.blasts import effects_on_offer, loose, move_of
from game.variants.sized_blasts.ids import BlastStat
from game.variants.sized_blasts.scale import POWER, scale_of, spendable, trial, trial_pool
from game.variants.sized_blasts.shields import worth_answering


def strength_of(bout: BoutState, attack: Attack) -> int:
    """In ki. One of the book's techniques counts its price and its charge."""
    move = move_of(bout, attack)
    return (
        move.stats[BlastStat.AMOUNT]
        or move.ki + move.ki_drain + attack.charges * terms_of(bout.rules).ki_per_charge
    )


def with_charge(bout: BoutState, me: Combatant, ki: int) -> int:
    """A held charge goes into a counterblast, as it would into the book's clash."""
    return ki + me.charges * terms_of(bout.rules).ki_per_charge


def is_stream(bout: BoutState, attack: Attack) -> bool:
    move = move_of(bout, attack)
    return move.technique.kind == "beam" if move.technique else STEADY in move.hooks


def chances(bout: BoutState, me: Combatant, difficulty: int) -> tuple[float, float]:
    """Of meeting the attack under way, and of a backfire. Otherwise it is too late."""
    theirs = trial_pool(bout.fighters[bout.attacks[-1].by], POWER)[0]
    mine = distribution(trial_pool(me, POWER)[0])
    in_time = [chance * (1 - at_least(theirs, successes + 1)) for successes, chance in enumerate(mine)]
    dc = scale_of(bout.rules).dc(difficulty)
    return fsum(in_time[dc:]), fsum(in_time[:dc])


def _difficulty(me: Combatant, choice: Choice) -> int:
    return int(choice.name) + wave_of(me, int(choice.name), choice.extras).stats[BlastStat.DIFFICULTY]


class Counterblast(Action):
    """One Power test must both match the attacker's and activate the blast."""

    verb = "counterblast"
    kinds = (DecisionKind.DEFEND,)
    common = False

    def answers(self, bout: BoutState) -> bool:
        return incoming(bout).family == "energy" and worth_answering(bout) and bout.attacks[-1].how != "area"

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        if not self.answers(bout):
            return ()
        scale, most = scale_of(bout.rules), spendable(me, reacting=True)
        amounts = {min(most, strength_of(bout, bout.attacks[-1])), most}
        return [Choice(self.verb, str(min(scale.most, max(scale.least, n)))) for n in sorted(amounts)]

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(n)) for n in scale_of(bout.rules).amounts] if self.answers(bout) else ()

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return choice._replace(extras=()) in self.variations(bout, me)

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        return carried(bout, within_skill(bout, me, effects_on_offer(bout)))

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return no_counter_left(me)

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        most, move = spendable(me, reacting=True), wave_of(me, int(choice.name), choice.extras)
        if (ki := move.ki + move.bought) > most:
            return f"needs {ki} Ki and Influx, and {most} can be spent"
        return modifier_refusal(bout, me, choice.extras) or too_much_after_effect(move)

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        meets = chances(bout, me, _difficulty(me, choice))[0]
        size, theirs = with_charge(bout, me, int(choice.name)), strength_of(bout, bout.attacks[-1])
        return f"{size} v {theirs}, {percent(meets)} to fire"

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        attack, ki = bout.attacks[-1], int(choice.name)
        rival, difficulty = bout.fighters[attack.by], _difficulty(me, choice)
        me.countered += 1
        theirs, mine = trial(bout, rival, POWER), trial(bout, me, POWER, difficulty=difficulty)
        if mine < theirs:
            bout.events.append(Acted(me.name, "counterblast", target=rival.name, succeeded=False))
            return
        lose_ki(bout, me, priced(me, ki + wave_of(me, ki, choice.extras).bought), "counterblast")
        if mine < scale_of(bout.rules).dc(difficulty):
            backfire(bout, me, ki)
            attack.over = not me.standing
        else:
            size = with_charge(bout, me, ki)
            lose_charges(bout, me, me.charges, released=True)
            self.meet(bout, me, Beam(size, choice.extras), mine - theirs)

    def meet(self, bout: BoutState, me: Combatant, mine: Beam, margin: int) -> None:
        attack, ki = bout.attacks[-1], mine.ki
        rival, theirs = bout.fighters[attack.by], strength_of(bout, attack)
        result = "stronger" if ki > theirs else "weaker" if ki < theirs else "even"
        bout.events.append(Counterblasted(me.name, rival.name, ki, theirs, abs(ki - theirs), result))
        if ki < theirs:
            attack.marks += (Mark(BeamMark.CANCELLED, ki),)
        else:
            attack.over = True
            bout.push(loose(me, rival, ki - theirs, "counterblast", mine.effects))


class CounterStream(Counterblast):
    """A stream against a stream: a beam battle."""

    verb = "counter-stream"

    def answers(self, bout: BoutState) -> bool:
        attack = bout.attacks[-1]
        free = rival_of(bout, bout.fighters[attack.by]) is None
        return super().answers(bout) and is_stream(bout, attack) and free

    def meet(self, bout: BoutState, me: Combatant, mine: Beam, margin: int) -> None:
        attack = bout.attacks[-1]
        attack.over = True
        theirs = Beam(strength_of(bout, attack), carried(bout, attack.choice.extras))
        lock(bout, bout.fighters[attack.by], theirs, me, mine, margin)
