"""Setting off a trigger, and the register of what one can do."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar, Literal

from attrs import frozen

from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.tallies import TallyEach
from game.fighters.playbooks import BossPhase, Omen
from game.rules.effects import OwnedTrigger, Trigger
from game.rules.reader import read
from game.rules.registry import Registry

TRIGGERED = TallyEach("triggered:", str)
_RUNNING = TallyEach("triggering:", str)
_OCCASIONS = TallyEach("occasions:", str)

Recipient = Literal["self", "other", "enemies", "leader", "followers"]
CONSEQUENCES: Registry[str, type["Consequence"]] = Registry("effect of a trigger")


@frozen(kw_only=True)
class Consequence:
    """One entry of a trigger's `do`. A subclass registers itself as its `effect`; its fields are the keys."""

    effect: ClassVar[str]
    to: Recipient = "self"
    """The `other` is the other party to an attack or an omen, and is nobody at any other moment."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        CONSEQUENCES[cls.effect] = cls

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        raise NotImplementedError


def go_off(bout: BoutState, me: Combatant, owned: OwnedTrigger, attack: Attack | None) -> None:
    """If its conditions hold. It cannot set itself off, however roundabout the way."""
    trigger, times, running = owned.trigger, TRIGGERED.of(owned.id), _RUNNING.of(owned.id)
    other = bout.fighters[attack.at if attack.by == me.index else attack.by] if attack else None
    if me.count(running) or 0 < trigger.times <= me.count(times):
        return
    if not (_is_due(bout, me, trigger) and _fits(trigger, attack, other)):
        return
    if trigger.every > 1:
        me.add(occasions := _OCCASIONS.of(owned.id))
        if me.count(occasions) % trigger.every != 1:
            return
    me.add(times)
    me.add(running)
    carry_out(bout, me, consequences_of(trigger), owned.source, other)
    me.forget(running)


def _is_due(bout: BoutState, me: Combatant, trigger: Trigger) -> bool:
    return (
        (me.standing or trigger.on == "fell")
        and bout.round >= trigger.from_round
        and 100 * me.life <= trigger.life_at_most * me.max_life
        and me.is_as_asked(trigger.has, trigger.lacks)
    )


def _fits(trigger: Trigger, attack: Attack | None, other: Combatant | None) -> bool:
    if attack is None or other is None:
        return not (trigger.verbs or trigger.extra or trigger.other_has)
    return (
        attack.choice.verb in (trigger.verbs or [attack.choice.verb])
        and (not trigger.extra or trigger.extra in attack.choice.extras)
        and other.is_as_asked(trigger.other_has)
    )


def carry_out(
    bout: BoutState,
    me: Combatant,
    consequences: Iterable[Consequence],
    cause: str,
    other: Combatant | None = None,
) -> None:
    for consequence in consequences:
        for fighter in _recipients(bout, me, consequence.to, other):
            if fighter.standing:
                consequence.befall(bout, fighter, me, cause)


def _recipients(bout: BoutState, me: Combatant, to: Recipient, other: Combatant | None) -> list[Combatant]:
    match to:
        case "self":
            return [me]
        case "other":
            return [other] if other else []
        case "enemies":
            return bout.enemies(me)
        case "leader":
            return [bout.fighters[me.leader]] if me.is_follower else []
        case "followers":
            return bout.followers(me)


@lru_cache(maxsize=256)
def consequences_of(
    row: Trigger | BossPhase | Omen, field: Literal["do", "foiled"] = "do"
) -> list[Consequence]:
    return [
        read(
            {key: value for key, value in each.items() if key != "effect"},
            CONSEQUENCES[each["effect"]],
            field,
        )
        for each in getattr(row, field)
    ]
