"""What the villain's Death Attack would do to the hero, and how to be ready for it (p.99)."""

from itertools import count
from typing import NamedTuple

from game.campaign.run import Run
from game.combat.attack.death_attack import DeathTier, death_attack_tier


class DeathWarning(NamedTuple):
    villain: str
    level: int
    """The villain's Power Level when they meet, at the most."""
    hero_level: int
    next_bout: bool

    @property
    def survivable_at(self) -> int:
        return self._least_level(DeathTier.DEVASTATES, DeathTier.PENETRATES)

    @property
    def blunted_at(self) -> int:
        return self._least_level(DeathTier.PENETRATES)

    @property
    def kills(self) -> bool:
        return death_attack_tier(self.level, self.hero_level) is DeathTier.KILLS

    def _least_level(self, *tiers: DeathTier) -> int:
        return next(level for level in count() if death_attack_tier(self.level, level) in tiers)

    def __str__(self) -> str:
        when = "has" if self.next_bout else "will have"
        facts = f"{self.villain} {when} Power Level {self.level}" + (
            "" if self.next_bout else " by the final"
        )
        if self.kills:
            return (
                f"{facts}. At your {self.hero_level}, any damage from a Death Attack defeats you outright. "
                f"Reach Power Level {self.survivable_at}, or keep a Soul Point to cancel each one."
            )
        return (
            f"{facts}. At your {self.hero_level}, any damage from a Death Attack is a devastating blow. "
            f"Power Level {self.blunted_at} blunts it; a Soul Point cancels it."
        )


def death_warning(run: Run) -> DeathWarning | None:
    """None if there is nothing worse to fear than Penetration."""
    if not run.villain or run.fixture is None or is_vanquished(run):
        return None
    next_bout = run.villain in run.fixture.foes
    level = run.rivals[run.villain].sheet.power_level if next_bout else run.opposition.villain_level
    found = DeathWarning(run.villain, level, run.hero.sheet.power_level, next_bout)
    return found if found.hero_level < found.blunted_at else None


def is_vanquished(run: Run) -> bool:
    """The hero has dealt the villain the defeat that put it out."""
    lost = [fight for fight in run.history if run.villain in fight.names and run.villain not in fight.winners]
    return len(lost) > run.terms.losers and lost[-1].watched
