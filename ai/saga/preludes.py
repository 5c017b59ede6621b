"""What is done before the main choice, for an action or two: forms, auras, Ki, mending and footing.

Each worth is its own, without the rest of the turn.
"""

from collections.abc import Iterator

from ai.evaluation.assessment import Assessment, Idea, surge_in_hand
from ai.evaluation.attack_odds import chance_to
from ai.tactics import footwork, power
from game.combat.fighter.forms import forms_after, rushes_to_transform
from game.combat.fighter.meters import priced
from game.combat.saga.exchange import exchange
from game.fighters.stat_names import Stat
from game.rules.decisions import Choice
from game.rules.portable import raised

_WORRYING = 0.05


def preludes(look: Assessment) -> Iterator[Idea]:
    yield from _forms(look)
    yield from (idea for idea, _ in power.aura_gains(look))
    yield from power.lettings_go(look)
    yield from power.repairs(look, lambda actions, ki: 0.0, look.ki_to_spend(look.me))
    yield from _last_drops(look)
    yield from _surge(look)
    yield from _footing(look)
    yield from _out_of_harms_way(look)


def _forms(look: Assessment) -> Iterator[Idea]:
    """One that is not yet open is bought with Rushes only if it repays those too."""
    me = look.me
    for choice in power.legal(look.bout, "transform"):
        mastery = me.loadout.forms[choice.name]
        ki = priced(me, mastery.ki)
        gain = power.lasting_gain(look, ki, forms=forms_after(me, choice.name))
        if mastery.form.enrage and look.bout.allies(me):
            gain *= raised(chance_to(me, Stat.ENRAGE, mastery.form.enrage), 2)
        worth = gain * look.turns * look.temperament.flair / 100
        worth -= ki * look.ki_price + rushes_to_transform(me) * look.rush_price
        yield Idea(
            worth, choice, f"{mastery.form.name} should repay its Ki, by about {gain:.0f} damage a turn."
        )


def _last_drops(look: Assessment) -> Iterator[Idea]:
    """Bleeding that will end the bout before another turn comes."""
    me = look.me
    if sum(bleed.damage for bleed in me.bleeds) >= me.life:
        for bleed in me.bleeds:
            worth = look.prize * chance_to(me, Stat.SAVE, bleed.dc) * bleed.damage / me.life
            yield Idea(
                worth, Choice("save", bleed.source), "Unstaunched, it finishes you before your next turn."
            )


def _surge(look: Assessment) -> Iterator[Idea]:
    me = look.me
    gain = min(surge_in_hand(me), me.max_ki - me.ki)
    if gain and (gain >= 0.8 * surge_in_hand(me) or 3 * me.ki < me.max_ki):
        yield Idea(
            gain * look.ki_price / 2, Choice("surge"), f"Surge brings back about {gain} Ki for one action."
        )


def _footing(look: Assessment) -> Iterator[Idea]:
    """Attacks cross any distance, so a square matters only for the edge and the closing field."""
    me, choice = look.me, Choice("centre")
    if (here := footwork.exposure(look, me)) and (there := footwork.moved(look, me, choice)):
        toll = me.max_life * look.bout.rules.dials.closing_damage // 100
        is_fatal = look.bout.field.depth[me.square] < look.bout.margin and toll >= me.life
        # An edge is a danger only with knockback about, and here few attacks have it.
        gain = (here - footwork.exposure(look, there)) * (1 if look.bout.margin else 0.25)
        risk = 0.0 if there.in_melee_with(look.foe) else look.counter_risk(me)
        reason = "Get inside the closing field." if look.bout.margin else "Get away from the edge."
        yield Idea(gain + look.prize * is_fatal - risk, choice, reason)


def _out_of_harms_way(look: Assessment) -> Iterator[Idea]:
    """It takes an omen as it would a wind-up, and thinks of the ground only when its life is at stake."""
    for choice in power.legal(look.bout, "step-clear"):
        saved = exchange(look.bout, Choice("end")).knocked_out - exchange(look.bout, choice).knocked_out
        if saved > _WORRYING:
            yield Idea(look.prize * saved, choice, "What is coming could finish you where you stand.")
