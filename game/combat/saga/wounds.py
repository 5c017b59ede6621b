"""A wounded fighter loses no dice, but is hurt more. Without that, too many leads were overturned."""

from game.combat.engine.hooks import TARGETED
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.state import BoutState
from game.combat.saga.wind_ups import scale


@TARGETED.hook("open-wounds")
def _hurt_more(bout: BoutState, me: Combatant, draft: Draft) -> None:
    """Whatever its steadfast check says, since that is thrown again before a wind-up lands."""
    if me.life_level:
        scale(draft, 100 + bout.rules.dials.wound_share * me.life_level)
