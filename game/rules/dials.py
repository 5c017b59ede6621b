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
    stamina_in_every_bout: bool = False
    """`duel_life` is also given against squads and in team bouts, and a royale's is on top of it."""
    fixed_initiative: bool = False
    """The first round's order holds, so that everyone has one turn between any two of another's."""
    combo_blows: int = 0
    """The most in one combo."""
    blow_ki: Positive = 2
    combo_attack: int = 0
    blow_attack: int = 0
    blow_damage: int = 0
    """Dice for each blow."""
    combo_successes: int = 0
    """Damage successes that a combo is sure of, if it hits."""
    wind_up_cost: int = 0
    """Percent of a technique's Ki that is paid on top, outside Influx. 0 if techniques are not wound up."""
    wind_up_attack: int = 0
    wind_up_successes: int = 0
    wind_up_refund: int = 0
    """Percent of its Ki that comes back if it is broken."""
    bystander_share: int = 100
    """Percent of a wind-up's damage for others in its area."""
    brace_ki: int = 0
    braced_combo: int = 100
    """Percent of any other attack that passes a brace."""
    clash_beats: int = 0
    """To win a clash. 0 if wind-ups pass each other."""
    pour_ki: int = 0
    pour_dice: int = 0
    clash_rush_dice: int = 0
    break_away_share: int = 100
    """Percent of the damage that is taken by breaking away."""
    wound_share: int = 0
    """Percent more damage taken for each Life threshold passed, under the hook `open-wounds`."""
    form_opens_at: int = 100
    """Percent of Life."""
    form_rushes: int = 0
    """The Dragon Rushes that open a form sooner."""
    playbooks: bool = False
    """Bosses have phases, henchmen tricks, squads tactics and rivals habits."""
    squad_stamina: int = 0
    """Percent of a squad's Life that it has on top."""
    xp_per_menace: int = 0
    """A roster squad gains 1 Menace, and Life to match, for so much bonus XP; 0 if it never grows."""
    offers: int = 0
    """Events on offer on each day between bouts. With any, mentors call and past heroes return."""
    xp_per_fitness: Positive = 5
    sparring_share: int = 100
    """Percent of a session's XP."""
    bribe_zeni: int = 20
    """For each point of Menace."""
    repair_share: int = 100
    """Percent of the usual price."""
    lesson_zeni: int = 0
    lesson_xp: int = 0
    """The price of a day's private lesson, and what it teaches; 0 if there are none."""
