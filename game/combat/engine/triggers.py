"""Setting off a trigger, and the register of what one can do."""

from functools import lru_cache
from typing import ClassVar, Literal

from attrs import frozen

from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.tallies import TallyEach
from game.rules.effects import OwnedTrigger, Trigger
from game.rules.reader import read
from game.rules.registry import Registry

TRIGGERED = TallyEach("triggered:", str)
_RUNNING = TallyEach("triggering:", str)

CONSEQUENCES: Registry[str, type["Consequence"]] = Registry("effect of a trigger")


@frozen(kw_only=True)
class Consequence:
    """One entry of a trigger's `do`. A subclass registers itself as its `effect`; its fields are the keys."""

    effect: ClassVar[str]
    to: Literal["self", "other", "enemies"] = "self"
    """The `other` is the other party to an attack, and is nobody at any other moment."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        CONSEQUENCES[cls.effect] = cls

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        raise NotImplementedError


def go_off(bout: BoutState, me: Combatant, owned: OwnedTrigger, attack: Attack | None) -> None:
    """If its conditions hold. It cannot set itself off, however roundabout the way."""
    trigger, times, running = owned.trigger, TRIGGERED.of(owned.id), _RUNNING.of(owned.id)
    due = bout.round >= trigger.from_round and 100 * me.life <= trigger.life_at_most * me.max_life
    if not (due and me.standing) or me.count(running) or 0 < trigger.times <= me.count(times):
        return
    me.add(times)
    me.add(running)
    other = [bout.fighters[attack.at if attack.by == me.index else attack.by]] if attack else []
    for consequence in _consequences(trigger):
        for fighter in {"self": [me], "other": other, "enemies": bout.enemies(me)}[consequence.to]:
            if fighter.standing:
                consequence.befall(bout, fighter, me, owned.source)
    me.forget(running)


@lru_cache(maxsize=256)
def _consequences(trigger: Trigger) -> list[Consequence]:
    return [
        read(
            {key: value for key, value in each.items() if key != "effect"}, CONSEQUENCES[each["effect"]], "do"
        )
        for each in trigger.do
    ]
