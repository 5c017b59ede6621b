"""How a fighter stands, in words: what it is preparing, what ails it, and what it has left."""

from collections.abc import Iterator
from functools import partial

from game.combat.actions.power import is_powered_up
from game.combat.attack.death_attack import DeathTier, death_attack_tier
from game.combat.engine.bout import Bout
from game.combat.fighter.thresholds import KI_THRESHOLDS, thresholds_reached
from game.combat.model.combatant import Combatant
from game.combat.model.condition_names import Condition
from game.combat.model.tables import CONDITIONS, STANCES
from game.combat.model.tallies import RANKS, read_key
from game.fighters.tables import FORMS
from game.rules.wording_tables import STATUSES
from game.ui.narration.wording import fill
from game.ui.stage.tableau import is_marked
from game.ui.text import Line, Style, unstyled

_MARKS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz"
"""Without the two letters that the map has other uses for."""


def marks(bout: Bout) -> list[str]:
    """One of each fighter's initials, in small if the capital is taken. Failing that, a number."""
    names = [fighter.name.removeprefix("The ").upper() for fighter in bout.fighters]
    initials = ["".join(word[0] for word in name.split() if word[0].isalpha()) for name in names]
    wishes = ([each[:1] for each in initials], initials, [each.lower() for each in initials])
    taken = [""] * len(names)
    for letters in (*wishes, [_MARKS] * len(names)):
        for index, wanted in enumerate(letters):
            taken[index] = taken[index] or next((c for c in wanted if c in _MARKS and c not in taken), "")
    return taken


def pips(left: int, most: int) -> str:
    return "●" * left + "○" * (most - left) if most <= 6 else f"{left}/{most}"


def death_threat(villain: Combatant, victim: Combatant) -> str:
    """What a Death Attack would do beyond its damage (p.99), or nothing."""
    if not villain.stats.death_attack or villain.team == victim.team:
        return ""
    tier = death_attack_tier(villain.sheet.power_level, victim.sheet.power_level)
    return "" if tier is DeathTier.PENETRATES else tier


def guise(bout: Bout, fighter: Combatant) -> list[str]:
    """Its phase, stance, forms and aura."""
    active, phases = fighter.active, len(fighter.loadout.phases)
    phase = [f"Phase {fighter.boss_phase} of {phases}"] if phases else []
    stance = [bout.rules[STANCES][active.stance].name] if active.stance != "battle" else []
    return [
        *phase,
        *stance,
        *(bout.rules[FORMS][key].name for key in active.forms),
        *filter(None, [active.aura]),
    ]


def alerts(bout: Bout, fighter: Combatant, viewer: Combatant) -> list[str]:
    """What it is visibly preparing."""
    found = []
    if fighter.charges:
        steps = pips(fighter.charges, max(fighter.charges, fighter.stats.accumulation))
        found.append(f"Charging {fighter.charging or 'Ki blast'} {steps}")
    if is_marked(bout, fighter):
        found.append("On marked ground")
    if fighter.wind_up and sum(not each.is_follower for each in bout.fighters) > 2:
        found.append(f"Winding up at {fighter.wind_up.choice.target}")
    if danger := death_threat(fighter, viewer):
        found.append(f"Death Attack {danger}")
    if fighter.trigger:
        found.append(f"Waiting for: {fighter.trigger}")
    return [*found, *_statuses(bout, fighter, alert=True)]


def states(bout: Bout, fighter: Combatant, viewer: Combatant) -> list[Line]:
    """Most urgent first, since a small card shows only so many."""
    if not fighter.standing:
        out = f"Out: {fighter.fell}" if fighter.fell else "Yet to arrive"
        return [[("dim", out)]]
    urgent: list[Line] = [[("warn", f"! {alert}")] for alert in alerts(bout, fighter, viewer)]
    return [*urgent, *([(style, words)] for style, words in _conditions(bout, fighter))]


def _conditions(bout: Bout, fighter: Combatant) -> Iterator[tuple[Style, str]]:
    table = bout.rules[CONDITIONS]
    for key in fighter.active.conditions:
        if key != Condition.CHARGING:
            rank = fighter.count(RANKS.of(key))
            yield "good" if table[key].kind == "boon" else "bad", table[key].name + f" ×{rank}" * (rank > 1)
    yield from (("ki", f"On {each.ground}") for each in bout.patches if each.square == fighter.square)
    if fighter.bleeds:
        yield "bad", "Bleeding"
    if fighter.airborne:
        yield "ki", "Flying"
    if not bout.field.holds(fighter.square, bout.margin):
        yield "bad", "Outside the field"
    yield from _thresholds(bout, fighter)
    yield from (("ki", words) for words in _statuses(bout, fighter, alert=False))
    if is_powered_up(fighter):
        yield "ki", "Powered up"
    if fighter.fatigue_penalty:
        yield "bad", f"Fatigue -{fighter.fatigue_penalty}"


def _thresholds(bout: Bout, fighter: Combatant) -> Iterator[tuple[Style, str]]:
    """The book's names for low Ki sound like wounds, and a fresh form is the usual cause of it."""
    table, reached = bout.rules[CONDITIONS], thresholds_reached(fighter)
    if not fighter.steady:
        yield from (("bad", table[key].name + " (low Ki)" * (key in KI_THRESHOLDS)) for key in reached)
    elif reached:
        names = ("Low Ki" if key in KI_THRESHOLDS else table[key].name for key in reached)
        yield from (("dim", f"{name}, resisted") for name in names)


def _statuses(bout: Bout, fighter: Combatant, alert: bool) -> list[str]:
    def value(own: str, key: str) -> str:
        if key.startswith("@"):
            return bout.fighters[fighter.count(read_key(key[1:]))].name
        return str(fighter.count(read_key(own if key == "value" else key.removeprefix("other:"))))

    return [
        unstyled(fill(row.text, partial(value, key)))
        for key, row in bout.rules[STATUSES].items()
        if fighter.count(read_key(key)) and row.alert == alert
    ]
