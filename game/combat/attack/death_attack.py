"""What a villain's Death Attack does, by the two Power Levels (p.99)."""

from enum import StrEnum

_DEVASTATING_LEAD = 3


class DeathTier(StrEnum):
    KILLS = "kills"
    DEVASTATES = "devastates"
    PENETRATES = "penetrates"


def death_attack_tier(villain_level: int, target_level: int) -> DeathTier:
    """The three exclude each other."""
    if villain_level > 2 * target_level:
        return DeathTier.KILLS
    return DeathTier.DEVASTATES if villain_level >= target_level + _DEVASTATING_LEAD else DeathTier.PENETRATES
