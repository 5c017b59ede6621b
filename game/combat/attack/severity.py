"""How much damage knocks a fighter out, or devastates them. The roll, the preview and the AI all ask here."""

from game.combat.model.attack import Aim
from game.combat.model.combatant import Combatant


def knockout_from(target: Combatant, aim: Aim) -> int:
    return 1 if aim.lethal else target.life


def is_knockout(damage: int, target: Combatant, aim: Aim) -> bool:
    return damage >= knockout_from(target, aim)


def devastating_from(target: Combatant, aim: Aim | None = None) -> int:
    """The least damage of a devastating blow (p.84), or 0 if none can be. With no `aim`, an ordinary one."""
    if target.stats.no_thresholds:
        return 0
    return 1 if aim and aim.devastates else target.devastated + 1


def is_devastating(damage: int, target: Combatant, aim: Aim | None = None) -> bool:
    return 0 < devastating_from(target, aim) <= damage
