"""The settings that a house rule or a variant can turn. Every default is the book's."""

from typing import Annotated

from attrs import frozen

from game.rules.schema import Positive, Word


@frozen(kw_only=True)
class Dials:
    scheduler: Annotated[str, Word.SCHEDULER] = "initiative"
    round_limit: Positive = 20
    royale_round_limit: Positive = 50
    """With three sides or more."""
    judge_by_damage: bool = False
    """At the limit, the share of the foe's Life taken counts before the share of Life left."""
    ring_out: bool = False
    ring_bans_consumables: bool = False
    closing_round: int = 0
    """With three sides or more, the field closes in from this round; 0 for never."""
    closing_damage: int = 10
    """Percent of maximum Life lost for each round ended outside the field."""
    duel_life: int = 0
    duel_life_per_path: int = 0
    """More again for each Game Path past the first."""
    royale_life: int = 0
    """With three sides or more."""
    escalation_round: int = 0
    escalation: int = 0
    """Percent more damage for each round past `escalation_round`."""

    ki_flow: int = 0
    """Percent of CON + MAN regained as Ki each turn."""
    refresh_share: int = 0
    """Percent of maximum Ki that Refresh restores, if that is more than the book gives."""

    least_damage_successes: int = 0
    open_guard: int = 0
    """Percent of an attack pool that Defense cannot remove."""
    stance_actions: int = 1

    charge_dice: int = 2
    charge_value: int = 2
    charge_steps: Positive = 1
    """The most steps gained in one turn."""
    charge_cost: int = 50
    """Percent of the attack's Ki paid for each turn of charging."""
    concentration_dc: int = 0
    """If set, only a hit tests Concentration, at this DC."""

    transform_actions: int = 0
    """0 for a full turn."""
    stress_every_turn: bool = True
    """Otherwise only on reaching a Life threshold."""

    push_your_luck: bool = False
