"""What a choice leads to whatever the dice, found by making it on a clone. So no rule is written twice."""

from itertools import takewhile
from typing import NamedTuple

from game.combat.engine.bout import Bout
from game.combat.model.events import ChargeSlipped, Moved, Rolled
from game.combat.model.questions import DecisionKind
from game.fighters.stat_names import Stat
from game.rules.decisions import DECLINE, Choice
from game.rules.dice import SeededDice
from game.rules.ids import DecisionId

_INVITED = (DecisionKind.COUNTER, DecisionKind.TRIGGER)


class Risks(NamedTuple):
    counters: tuple[str, ...] = ()
    """The enemies who could counter it, unless a feint covers it."""
    held_attacks: tuple[str, ...] = ()
    """The enemies whose held attacks it sets off."""
    loses_charge: bool = False
    footing_dc: int = 0
    """Of a Terrain Test on the way, or 0."""


def risks_of(bout: Bout, choice: Choice) -> Risks:
    """Supposes that nobody reacts. A choice that is refused, or that ends the turn, has none."""
    if choice.verb == "end" or bout.refusal(choice):
        return Risks()
    twin, me = bout.clone(), bout.decider
    twin.dice = SeededDice("dry run")
    events = list(twin.apply(choice._replace(extras=tuple(key for key in choice.extras if key != "feint"))))
    asked: dict[DecisionId, tuple[str, ...]] = dict.fromkeys(_INVITED, ())
    while twin.asking and twin.asking.kind in _INVITED and twin.asking.other == me.index:
        asked[twin.asking.kind] += (twin.decider.name,)
        events += twin.apply(DECLINE)
    # The Terrain Test follows the move at once. Any other roll ends what is certain.
    certain = list(takewhile(lambda event: not isinstance(event, Rolled), events))
    roll = events[len(certain)] if len(certain) < len(events) else None
    tested = isinstance(roll, Rolled) and roll.label == Stat.TERRAIN and Moved in map(type, certain)
    return Risks(
        asked[DecisionKind.COUNTER],
        asked[DecisionKind.TRIGGER],
        ChargeSlipped(me.name, 0) in certain,
        roll.dc or 0 if tested and isinstance(roll, Rolled) else 0,
    )
