"""A fighter as it will be when a wind-up that is begun now lands, as far as that is already settled."""

from game.combat.abilities.consequences import Gain, Lose
from game.combat.engine.triggers import consequences_of
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.saga.omens import portents_of
from game.rules.ids import ConditionId


def a_turn_later(bout: BoutState, fighter: Combatant, reads_omens: bool = False) -> Combatant:
    """Without what runs out as its next turn ends. With `reads_omens`, after what its omens do to it."""
    conditions = set(fighter.active.conditions)
    conditions -= {ConditionId(each.id) for each in fighter.timers if (each.phase, each.turns) == ("end", 1)}
    return _with_conditions(bout, fighter, conditions, reads_omens)


def as_its_turn_begins(bout: BoutState, fighter: Combatant, reads_omens: bool) -> Combatant:
    """Its omens come before the clash that its wind-up meets."""
    return _with_conditions(bout, fighter, set(fighter.active.conditions), reads_omens)


def _with_conditions(
    bout: BoutState, fighter: Combatant, conditions: set[ConditionId], reads_omens: bool
) -> Combatant:
    for portent in portents_of(bout, fighter) if reads_omens else ():
        is_empty = not any(portent.catches(bout, each) for each in bout.fighters)
        if portent.is_due and (is_empty or not portent.omen.family):
            for change in consequences_of(portent.omen, "foiled" if is_empty else "do"):
                if isinstance(change, Gain) and change.to == "self" and change.turns != 1:
                    conditions.add(ConditionId(change.condition))
                elif isinstance(change, Lose) and change.to == "self":
                    conditions.discard(ConditionId(change.condition))
    if conditions == set(fighter.active.conditions):
        return fighter
    twin = fighter.clone()
    kept = [
        each
        for each in twin.active.shifts
        if each.id in conditions or each.id not in fighter.active.conditions
    ]
    twin.set_active(conditions=tuple(sorted(conditions)), shifts=tuple(kept))
    return twin
