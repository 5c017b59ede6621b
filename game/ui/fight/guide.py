"""What a player is told about fighting, beyond the narration."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from game.combat.bout import Bout
from game.combat.combatant import Combatant
from game.combat.tables import ATTACK_MODIFIERS
from game.fighters.tables import FORMS
from game.ui.fight.standing import death_threat
from game.ui.text import Line, cells, line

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


Coach = Callable[[Bout], Sequence[str]]
_ROOM = 290
"""The characters of advice that the smallest log can show at once."""


class Guide:
    """Warnings and coaching, each given once. What would not fit in view waits for the next decision."""

    def __init__(self, coach: Coach | None) -> None:
        self._coach = coach
        self._warned: set[str] = set()
        self._reminded = False
        self._unsaid: list[Line] = []

    def lines(self, view: Bout, bout: Bout) -> list[Line]:
        me = view.decider
        for enemy in view.enemies(me):
            if death_threat(enemy, me) and enemy.name not in self._warned:
                self._warned.add(enemy.name)
                self._unsaid.insert(0, line(("bad", _death_warning(view, enemy, me))))
        tips = self._coach(bout) if self._coach else self._reminder(view)
        self._unsaid += [line(("key", "Coach: "), ("warn", tip)) for tip in tips]
        count = max(1, sum(size <= _ROOM for size in accumulate(map(cells, self._unsaid))))
        said, self._unsaid = self._unsaid[:count], self._unsaid[count:]
        return said

    def _reminder(self, view: Bout) -> list[str]:
        """A form is a fighter's best card, and it is the one that is not on the first menu."""
        self._reminded |= bool(view.decider.bearing.forms)
        forms = [] if self._reminded else [each.name for each in view.options() if each.verb == "transform"]
        self._reminded |= bool(forms)
        return [f"{view.rules[FORMS][key].name} is ready, under Power (p)." for key in forms[:1]]


def _death_warning(bout: Bout, enemy: Combatant, me: Combatant) -> str:
    price = bout.rules[ATTACK_MODIFIERS]["death-attack"].ki
    remedy = "A Soul Point cancels it" if me.soul_points else "Keep your Defense up, and strike first"
    return (
        f"! {enemy.name} has Death Attack ({price} Ki more), and outclasses you so far that "
        f"{_EFFECTS[death_threat(enemy, me)]}. {remedy}."
    )
