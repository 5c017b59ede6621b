"""What a player is told about fighting, beyond the narration."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from game.combat.engine.bout import Bout
from game.combat.model.combatant import Combatant
from game.combat.model.questions import TURN
from game.combat.model.tables import ATTACK_MODIFIERS
from game.fighters.tables import FORMS
from game.ui.fight.status_text import death_threat
from game.ui.text import Line, cells, line

HELP = (
    "Take your enemy's Life to 0. Each turn you have a few actions. Attacks cost Ki, and Influx is the most "
    "Ki that you can spend in one round.",
    "Hit, Damage and KO are exact odds if nobody reacts. Damage is the average, misses included. Each hit "
    "wears Defense down until the next round, so a cheap attack can open the way for a big one.",
    "A die succeeds on 8 or more (9*). Each 1 cancels the highest success (1x), and a 10 that is left "
    "earns a bonus die (after +).",
    "The notches on a meter are its thresholds: past each one, a steadfast check keeps you at full strength.",
    "Choices can be typed too: strike with knockback, stance all-out, move 4,2, target NAME, preview blast.",
)
SAGA_HELP = (
    "Take your enemy's Life to 0. A turn is one main choice: a combo, a wind-up, a brace or a dodge. Small "
    "things, such as a form or a Surge, can come before it.",
    "A wind-up lands at the start of its owner's next turn. Break it with damage, brace, dodge, meet it with "
    "your own in a clash, or race it. The lines over the menu say which answers suit it.",
    "Deal and Take are averages, misses included. Take and KO you count only the wind-ups in sight. A "
    "combo gives no warning, and an enemy can throw one right after its wind-up lands. Your "
    "own wind-up's figures suppose that it goes unanswered.",
    "Choices can be typed too: combo with knockback, brace, stance all-out, target NAME.",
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
_HOARD = 3
_ROOM = 290
"""The characters of advice that the smallest log can show at once."""


class Guide:
    """Warnings and coaching, each given once. What would not fit in view waits for the next decision."""

    def __init__(self, coach: Coach | None) -> None:
        self._coach = coach
        self._warned: set[str] = set()
        self._reminded: set[str] = set()
        self._unsaid: list[Line] = []

    def lines(self, view: Bout, bout: Bout) -> list[Line]:
        me = view.decider
        for enemy in view.enemies(me):
            if death_threat(enemy, me) and enemy.name not in self._warned:
                self._warned.add(enemy.name)
                self._unsaid.insert(0, line(("bad", _death_warning(view, enemy, me))))
        tips = self._coach(bout) if self._coach else self._reminders(view)
        self._unsaid += [line(("key", "Coach: "), ("warn", tip)) for tip in tips]
        count = max(1, sum(size <= _ROOM for size in accumulate(map(cells, self._unsaid))))
        said, self._unsaid = self._unsaid[:count], self._unsaid[count:]
        return said

    def _reminders(self, view: Bout) -> list[str]:
        fresh = {topic: tip for topic, tip in _overlooked(view) if topic not in self._reminded}
        self._reminded.update(fresh)
        return [tip for tip in fresh.values() if tip]


def _overlooked(view: Bout) -> Iterator[tuple[str, str]]:
    """What wins bouts but is not on the first menu, by topic. An empty tip: the player has found it."""
    me = view.decider
    if view.question.kind != TURN:
        return
    if me.active.forms:
        yield "form", ""
    elif forms := [view.rules[FORMS][each.name].name for each in view.options() if each.verb == "transform"]:
        yield "form", f"You can become {' or '.join(forms)}, under Power (p)."
    if me.rushes >= _HOARD:
        yield "rush", f"You have {me.rushes} Dragon Rushes. With (w) spends one on more dice for an attack."
    if not view.field.holds(me.square, view.margin):
        yield (
            f"edge {view.margin}",
            "You are outside the closing field, and it hurts. Move (m) to the middle.",
        )


def _death_warning(bout: Bout, enemy: Combatant, me: Combatant) -> str:
    price = bout.rules[ATTACK_MODIFIERS]["death-attack"].ki
    remedy = "A Soul Point cancels it" if me.soul_points else "Keep your Defense up, and strike first"
    return (
        f"! {enemy.name} has Death Attack ({price} Ki more), and outclasses you so far that "
        f"{_EFFECTS[death_threat(enemy, me)]}. {remedy}."
    )
