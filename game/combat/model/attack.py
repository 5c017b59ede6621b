"""An attack under way, and the figures that it was aimed with."""

from operator import attrgetter
from typing import NamedTuple

from attrs import define, fields

from game.rules.decisions import Choice
from game.rules.dice import Pool
from game.rules.ids import MarkId
from game.rules.limits import POOL_DICE
from game.rules.parts import Part, total


def modifier_bonus(sources: int, limit: int) -> int:
    """+2 for one source and +1 for each of two more (p.90), halved or lost to wounds (p.49)."""
    return limited(min(sources, 3) + 1 if sources > 0 else 0, limit)


def limited(bonus: int, limit: int) -> int:
    return bonus if not limit else bonus // 2 if limit == 1 else 0


def after_soak(successes: int, soak: int) -> int:
    """Soak never stops a damaging hit entirely (p.82)."""
    return max(1, successes - soak) if successes else 0


class Force(NamedTuple):
    """What turns damage successes into damage."""

    value: int
    penetration: int
    screen: int
    percent: int

    def damage(self, successes: int, soak: int) -> int:
        """Each rank of Penetration lets one soaked success through at half value (p.56)."""
        value, penetration, screen, percent = self
        through = after_soak(successes, soak)
        damage = through * value + min(penetration, successes - through) * (value // 2) - screen
        return max(1, damage * percent // 100) if damage > 0 else 0


class Aim(NamedTuple):
    """Every figure of an attack. The roll and its preview both read this, so they cannot disagree."""

    attack: Pool
    attack_parts: tuple[Part, ...]
    undefended: int
    """Attack dice before Defense."""
    least_dice: int
    full_defense: int
    """More successes than this earn Power Shot (p.35)."""
    struggle: Pool | None
    struggle_relief: int
    damage: Pool
    """Its dice leave out carryover and Power Shot, and may be fewer than one."""
    damage_parts: tuple[Part, ...]
    damage_cap: Part | None
    power_shots: int
    limit: int
    """1 halves the attack modifiers, 2 removes them."""
    least_successes: int
    value: int
    value_parts: tuple[Part, ...]
    penetration: int
    soak: Pool
    soak_parts: tuple[Part, ...]
    percent: int
    homing: bool
    lethal: bool
    devastates: bool
    fixed_successes: int | None = None
    """Takes the place of the damage roll."""
    screen: int = 0
    """Damage that a barrier takes off, after soak."""
    certain: bool = False
    """It hits without a roll."""
    fires: float = 1.0
    """For previews: the chance of passing a check that comes before the attack roll."""
    fluke: float = 0.0
    """For previews: the chance that it fails that check and hits all the same."""
    sure_successes: int = 0
    """Added to the damage roll."""

    def dice_after(self, struggled: int) -> int:
        """The attack pool after a struggle with this many successes."""
        removed = max(1, struggled - self.struggle_relief) if struggled else 0
        return max(self.least_dice, self.attack.dice - removed)

    def power_shot(self, carryover: int, fumbled: bool) -> int:
        return modifier_bonus(self.power_shots + fumbled + (carryover > self.full_defense), self.limit)

    def earned_damage(self, carryover: int, fumbled: bool) -> list[Part]:
        """What the attack roll adds to the damage pool."""
        parts = [Part("carryover", carryover), Part("Power Shot", self.power_shot(carryover, fumbled))]
        dice = self.damage.dice + parts[0].amount + parts[1].amount
        most = self.damage_cap or Part("maximum", POOL_DICE)
        if dice > most.amount:
            parts.append(Part(most.source, most.amount - dice))
        elif dice < 1:
            parts.append(Part("minimum", 1 - dice))
        return [part for part in parts if part.amount]

    def damage_roll(self, carryover: int, fumbled: bool = False) -> tuple[Pool, tuple[Part, ...]]:
        """The damage pool after such an attack roll, and its parts."""
        earned = self.earned_damage(carryover, fumbled)
        return self.damage.of(self.damage.dice + total(earned)), (*self.damage_parts, *earned)

    def scored(self, rolled: int) -> int:
        """Damage successes, for a damage roll with so many."""
        return max(self.least_successes, rolled) + self.sure_successes

    def knockback(self, through: int) -> int:
        """Squares, for so many damage successes after soak. Those that took no roll throw nobody further."""
        return max(1, through - self.sure_successes)

    def force(self, value_cut: int = 0) -> Force:
        return Force(max(1, self.value - value_cut), self.penetration, self.screen, self.percent)

    def damage_from(self, successes: int, soak: int, value_cut: int = 0) -> int:
        return self.force(value_cut).damage(successes, soak)


class Mark(NamedTuple):
    id: MarkId
    amount: int = 1


@define(eq=False)
class Attack:
    by: int
    at: int
    choice: Choice
    how: str = "action"
    charges: int = 0
    plain: bool = False
    """It gains no attack modifiers."""
    bonus: tuple[Part, ...] = ()
    """Attack dice from the situation."""
    advantage: int = 0
    power_shot: int = 0
    deadly_blow: int = 0
    guard: tuple[Part, ...] = ()
    """Defense that the target has added."""
    guard_limit: int | None = None
    padding: tuple[Part, ...] = ()
    """Soak dice that the target has added."""
    deflecting: bool = False
    credit: int = -1
    """Who is to thank for the damage, if not the attacker."""
    marks: tuple[Mark, ...] = ()
    """Whatever a variant needs to note about it."""

    aim: Aim | None = None
    dice: int = 0
    fumbled: bool = False
    value_cut: int = 0
    retried: bool = False
    successes: int = 0
    damage_successes: int = 0
    soaked: int = 0
    damage: int = 0
    enervated: bool = False
    landed: bool = False
    over: bool = False
    """Its remaining steps are skipped, up to the one that finishes it."""
    cancelled: bool = False
    """By a Soul Point, so it spreads to nobody."""

    @property
    def aimed(self) -> Aim:
        assert self.aim is not None
        return self.aim

    @property
    def by_hand(self) -> bool:
        """Its user is making it now, as opposed to one that was loosed earlier or has spread."""
        return self.how in ("action", "held", "counter")

    def marked(self, key: MarkId) -> int:
        return sum(mark.amount for mark in self.marks if mark.id == key)

    def clone(self) -> "Attack":
        return Attack(*_every_field(self))


_every_field = attrgetter(*(each.name for each in fields(Attack)))
