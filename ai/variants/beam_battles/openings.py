"""What else is worth a turn's action: lasting streams, standing shields, bindings and the bomb."""

from ai.evaluation.assessment import Assessment
from ai.evaluation.attack_odds import Gauge
from ai.evaluation.sights import menace
from ai.tactics.registry import rider, scorer, tactic
from ai.variants.beam_battles.answers import REBOUND
from ai.variants.sized_blasts import shield_worth
from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.move import BLAST, Move
from game.combat.model.questions import TURN
from game.rules.decisions import Advice, Choice
from game.variants.beam_battles.binding import chance_to_bind, chance_to_escape
from game.variants.beam_battles.ids import BeamCondition, BeamStat
from game.variants.beam_battles.streams import STEADY
from game.variants.sized_blasts.ids import BlastStat

_DESPERATE = 0.25
_SPITE = 2


@rider(STEADY)
def _second_chance(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    """After a miss, next turn's attack is free: that saves its Ki, if it is worth a turn."""
    saved = min(move.stats[BlastStat.AMOUNT] * look.ki_price, blow.mean * 1.2 - look.output / 2)
    return (1 - blow.hit) * max(0.0, saved) * (look.turns > 1.5)


@rider("continuous")
def _pinned(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    """Half the damage again with no roll, in place of next turn, at the price of half my Defense."""
    ki = move.stats[BlastStat.AMOUNT] // 2
    if look.turns < 1.5 or not blow.hit or me.ki < move.stats[BlastStat.AMOUNT] + ki:
        return -1.0
    instead = max(look.output, blow.mean - move.stats[BlastStat.AMOUNT] * look.ki_price)
    gain = blow.mean / blow.hit / 2 - ki * look.ki_price - instead
    return blow.hit * (gain - 0.1 * look.peril * look.life_price * me.stats.defense / 2)


@rider("after-effect")
def _lingering(look: Assessment, me: Combatant, foe: Combatant, move: Move, blow: Gauge) -> float:
    return 0.8 * blow.mean * move.stats[BeamStat.AFTER_EFFECT] / move.stats[BlastStat.AMOUNT]


@scorer("deflection", "iron-skin")
def _raise_shield(view: Bout, choice: Choice) -> tuple[float, str]:
    return shield_worth(view, choice, REBOUND), "It will stop more than it costs."


@scorer("bind")
def _bind(view: Bout, choice: Choice) -> tuple[float, str] | None:
    """It comes last in a turn, since my own hits would break it."""
    me, target, strength = view.decider, view[choice.target], int(choice.name)
    if min(me.ki, me.influx_left) >= BLAST.ki:
        return None
    stays = 1 - chance_to_escape(target, me, strength)
    return chance_to_bind(me, target, strength) * stays * menace(view, target, me), "It may cost them a turn."


@scorer("shatter")
def _shatter(view: Bout, choice: Choice) -> tuple[float, str]:
    ally = view[choice.target]
    return max(menace(view, ally, foe) for foe in view.enemies(ally)), f"It frees {ally.name}."


@tactic("beam-battles")
def _out_of_options(view: Bout) -> Advice | None:
    me = view.decider
    if view.question.kind != TURN:
        return None
    if me.has(BeamCondition.IMMOBILIZED) and not view.refusal(Choice("break-free")):
        return Advice(Choice("break-free"), "Every try weakens the binding.")
    if (
        me.sheet.role != "villain"
        or me.life > _DESPERATE * me.max_life
        or view.refusal(Choice("energy-bomb"))
    ):
        return None
    # The bomb wins nothing, so it is only for a villain who has as good as lost.
    if any(foe.life > _SPITE * me.life for foe in view.enemies(me)):
        return Advice(Choice("energy-bomb"), "If the bout is lost, nobody need win it.")
    return None
