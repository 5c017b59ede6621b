"""What every action has in common, and the register of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar

from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.tallies import Tally
from game.fighters.profile import Permits
from game.rules.decisions import Choice
from game.rules.ids import DecisionId
from game.rules.registry import Registry

FULL_TURN = -1
FORFEIT = Choice("surrender")
"""Answers any kind of decision."""


@lru_cache(maxsize=4096)
def offered(verb: str, name: str, target: str) -> Choice:
    """Menus list the same choices turn after turn, and one that is found is cheaper than one that is made."""
    return Choice(verb, name, target)


@lru_cache(maxsize=256)
def naming(verb: str, names: tuple[str, ...]) -> tuple[Choice, ...]:
    """A choice for each name, once."""
    return tuple([Choice(verb, name) for name in dict.fromkeys(names)])


class Action:
    """A subclass with a `verb` registers itself."""

    verb: ClassVar[str] = ""
    kinds: ClassVar[tuple[DecisionId, ...]] = (TURN,)
    """The kinds of decision that it answers."""
    actions: ClassVar[int] = 1
    """What it costs; 0 if `cost` can ever be 0."""
    common: ClassVar[bool] = True
    """If not, an effect has to grant it."""
    always: ClassVar[bool] = False
    """No condition can forbid it."""
    listed: ClassVar[bool] = True
    """If not, it is legal but left out of `options`, so that nobody picks it by chance."""
    attacks: ClassVar[bool] = False
    counts_as: ClassVar[str] = ""
    """A condition that allows only some actions lets this one through with that verb."""

    def __init_subclass__(cls) -> None:
        if vars(cls).get("verb"):
            for kind in cls.kinds:
                ACTIONS.setdefault(kind, Registry(f"answer to {kind}"))[cls.verb] = cls()

    def __init__(self) -> None:
        self._alone = (Choice(self.verb),)

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        """The choices that belong on this fighter's menu, legal or not."""
        return self._alone

    def variations(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        """Further choices that it recognises, too many to list, which can still be typed."""
        return ()

    def recognises(self, bout: BoutState, me: Combatant, choice: Choice) -> bool:
        return (choice._replace(extras=()) if choice.extras else choice) in self.candidates(bout, me)

    def extras(self, bout: BoutState, me: Combatant, choice: Choice) -> Iterable[str]:
        """What may follow `with`, legal or not."""
        return ()

    def cost(self, bout: BoutState, me: Combatant, choice: Choice) -> int:
        """In actions, or FULL_TURN. Reactions are not charged."""
        return self.actions

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        """A reason that holds for every candidate."""
        return None

    def refusal(self, bout: BoutState, me: Combatant, choice: Choice) -> str | None:
        return None

    def attack(self, bout: BoutState, me: Combatant, choice: Choice) -> Attack | None:
        """The attack that this choice would make, for previews. Changes nothing."""
        return None

    def success_chance(self, bout: BoutState, me: Combatant, choice: Choice) -> float | None:
        """For a choice that one roll decides, for previews. Changes nothing."""
        return None

    def preview(self, bout: BoutState, me: Combatant, choice: Choice) -> str:
        """The odds of a choice that makes no attack, in a few words, for previews. Changes nothing."""
        return ""

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        raise NotImplementedError


class Targeted(Action):
    """An action aimed at an enemy."""

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        if is_held(bout):
            return [Choice(self.verb, "", bout.fighters[bout.question.other].name)]
        return [offered(self.verb, "", enemy.name) for enemy in bout.enemies(me)]


ACTIONS: dict[DecisionId, Registry[str, Action]] = {}
"""By kind of decision, then by verb."""


def known(kind: DecisionId, permits: Permits) -> list[Action]:
    return [action for verb, action in ACTIONS[kind].items() if action.common or verb in permits.granted]


def is_forbidden(action: Action, permits: Permits) -> bool:
    outside = permits.only is not None and permits.only.isdisjoint((action.verb, action.counts_as))
    return not action.always and (outside or action.verb in permits.forbidden)


@lru_cache(maxsize=1024)
def permitted(kind: DecisionId, permits: Permits, only_free: bool) -> tuple[Action, ...]:
    actions = [each for each in known(kind, permits) if each.listed and not is_forbidden(each, permits)]
    return tuple(each for each in actions if not (only_free and each.actions))


def opens_turn(bout: BoutState, me: Combatant) -> bool:
    """A surprise round starts with `acted` set, since its one action is not a whole turn (p.76)."""
    return not me.acted or (bout.round == 0 and me.actions_left > 0)


def is_held(bout: BoutState) -> bool:
    """Whether the choice now being made is the one that an action was held for."""
    return bout.asking is not None and bout.asking.kind == DecisionKind.TRIGGER


def more_than_was_held(me: Combatant, cost: int) -> str | None:
    return None if cost in (0, 1) or me.count(Tally.HELD_TURN) else "only one action was held"


def short_of_actions(me: Combatant, cost: int) -> str | None:
    if cost == FULL_TURN:
        return "takes a whole turn" if me.acted or not me.actions_left else None
    if cost > me.actions_left:
        return f"takes {cost} actions" if me.actions_left else "no actions left"
    return None
