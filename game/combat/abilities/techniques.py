"""The hooks of technique types, and of the Death Attack."""

from game.combat.attack.death_attack import DeathTier, death_attack_tier
from game.combat.engine.hooks import AIMING
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.state import BoutState


@AIMING.hook("sphere")
def _sphere(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.power_shot += draft.has_advantage


@AIMING.hook("cone")
def _cone(bout: BoutState, me: Combatant, draft: Draft) -> None:
    draft.advantage += draft.power_shot > 0


@AIMING.hook("death-attack")
def _death_attack(bout: BoutState, me: Combatant, draft: Draft) -> None:
    tier = death_attack_tier(me.sheet.power_level, draft.target.sheet.power_level)
    draft.lethal, draft.devastates = tier is DeathTier.KILLS, tier is DeathTier.DEVASTATES
    draft.penetration += tier is DeathTier.PENETRATES
