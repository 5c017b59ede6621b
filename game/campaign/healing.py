"""Natural healing: 10 Life for each eight hours of rest (p.85)."""

from game.campaign.events import Mended
from game.campaign.run import Run
from game.combat.fighter.ring_stamina import life_in_a_duel

NIGHT, DAY = 8, 24
"""In hours. A day's work leaves a night."""
_LIFE_PER_NIGHT = 10


def heal_naturally(run: Run, hours: int) -> None:
    """Wounds are a share of the Life that the hero duels with. No injury mends this way."""
    if run.hero.wounds and hours:
        life = life_in_a_duel(run.hero.sheet, run.rules)
        if healed := min(run.hero.wounds, 100 * _LIFE_PER_NIGHT * (hours // NIGHT) // life):
            run.change(wounds=run.hero.wounds - healed)
            run.events.append(Mended("Sleep", healed, ()))
