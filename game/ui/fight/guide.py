"""What a player is told about fighting, beyond the narration."""

from collections.abc import Iterator
from typing import NamedTuple

from game.combat.bout import Bout
from game.combat.combatant import Combatant
from game.combat.tables import ATTACK_MODIFIERS
from game.ui.fight.standing import death_threat

HELP = (
    "Take your enemy's Life to 0. Each turn you have a few actions. Attacks cost Ki, and Influx is the most "
    "Ki that you can spend in one round.",
    "Hit, Damage and KO are exact odds if nobody reacts. Damage is the average, misses included. Each hit "
    "wears Defense down until the next round, so a cheap attack can open the way for a big one.",
    "A die succeeds on 8 or more (9*). A 1 cancels a success (1x), and a 10 earns a bonus die (after +).",
    "The notches on a meter are its thresholds: past each one, a steadfast check keeps you at full strength.",
    "Choices can be typed too: strike with knockback, stance all-out, move 4,2, target NAME, preview blast.",
)
ORDERS_INTRO = (
    "What to do when you could react. Pick a row to change it. It matters when a knockout, a devastating "
    "blow or a wasted technique is at stake.",
)
_EFFECTS = {
    "kills": "any damage from it ends the bout for you",
    "devastates": "any damage from it devastates",
}


class Alarm(NamedTuple):
    enemy: str
    words: str


def death_warnings(bout: Bout, me: Combatant) -> Iterator[Alarm]:
    """One for each enemy whose Death Attack would be more than a hard hit."""
    price = bout.rules[ATTACK_MODIFIERS]["death-attack"].ki
    remedy = "keep a Soul Point to cancel it" if me.soul_points else "do not let it land"
    for enemy in bout.enemies(me):
        if danger := death_threat(enemy, me):
            yield Alarm(
                enemy.name,
                f"{enemy.name} has Death Attack ({price} Ki more), and outclasses you so far that "
                f"{_EFFECTS[danger]}. Keep your Defense up, and {remedy}.",
            )
