"""Natural healing: 10 Life for each eight hours of rest (p.85)."""

from game.campaign.events import Mended
from game.campaign.run import Run
from game.combat.fighter.ring_stamina import life_in_a_duel

NIGHT, DAY = 8, 24
"""In hours. A day's work leaves a night."""
_LIFE_PER_NIGHT = 10


def healed_in(run: Run, hours: int) -> int:
    """Wounds are a percent of the Life that the hero duels with."""
    if not (run.hero.wounds and hours):
        return 0
    life = life_in_a_duel(run.hero.sheet, run.rules)
    return min(run.hero.wounds, 100 * _LIFE_PER_NIGHT * (hours // NIGHT) // life)


def heal_naturally(run: Run, hours: int) -> None:
    """No injury mends this way."""
    if healed := healed_in(run, hours):
        run.change(wounds=run.hero.wounds - healed)
        run.events.append(Mended("Sleep", healed, ()))
