"""An attack's figures while hooks may still add to them."""

from collections.abc import Callable

from attrs import Factory, define

from game.combat.model.attack import Aim, Attack
from game.combat.model.combatant import Combatant
from game.combat.model.move import Move
from game.rules.parts import Part


@define
class Draft:
    attack: Attack
    move: Move
    me: Combatant
    target: Combatant
    defense: int
    dice: list[Part]
    damage: list[Part]
    value: list[Part]
    penetration: int
    advantage: int
    power_shot: int
    deadly_blow: int
    limit: int
    in_view: bool = True
    """Combat Advantage needs a clear view of the target (p.91)."""
    with_advantage: list[Part] = Factory(list)
    """Attack dice that come only with Combat Advantage, which a later hook may yet grant."""
    damage_with_advantage: tuple[Part, ...] = ()
    struggle_relief: int = 0
    lethal: bool = False
    devastates: bool = False
    revisions: tuple[Callable[[Aim], Aim], ...] = ()
    """Run in turn on the finished aim."""

    @property
    def has_advantage(self) -> bool:
        return self.advantage > 0 and self.limit < 2 and self.in_view and not self.move.stats.no_advantage
