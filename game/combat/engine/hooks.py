"""The moments at which an effect's named hooks run."""

from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, ParamSpec

from game.combat.engine.action import Action
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.state import BoutState
from game.rules.decisions import Choice

P = ParamSpec("P")

HOOK_NAMES: set[str] = set()


class Moment(Generic[P]):
    """A hook is given the bout, the fighter who has the effect, and the moment's own arguments."""

    def __init__(self) -> None:
        self._hooks: dict[str, Callable[Concatenate[BoutState, Combatant, P], None]] = {}

    def hook(
        self, name: str
    ) -> Callable[[Callable[Concatenate[BoutState, Combatant, P], None]], Callable[..., None]]:
        HOOK_NAMES.add(name)
        return lambda run: self._hooks.setdefault(name, run)

    def fire(self, bout: BoutState, fighter: Combatant, *args: P.args, **kwargs: P.kwargs) -> None:
        for name in fighter.profile.hooks:
            if name in self._hooks:
                self._hooks[name](bout, fighter, *args, **kwargs)

    def fire_named(
        self, names: Iterable[str], bout: BoutState, fighter: Combatant, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """For hooks that belong to a move, not to the fighter."""
        for name in names:
            if name in self._hooks:
                self._hooks[name](bout, fighter, *args, **kwargs)


ENTERED: Moment[[]] = Moment()
ROUND_BEGAN: Moment[[]] = Moment()
ROUND_ENDED: Moment[[]] = Moment()
TURN_BEGAN: Moment[[]] = Moment()
TURN_ENDED: Moment[[]] = Moment()
ACTING: Moment[[Action, Choice]] = Moment()
WALKED: Moment[[]] = Moment()
FATIGUED: Moment[[]] = Moment()
REACHED_THRESHOLD: Moment[[str]] = Moment()
ENTERED_FORM: Moment[[str]] = Moment()
LEFT_FORM: Moment[[str]] = Moment()

# These two may change only the draft, since previews run them too.
AIMING: Moment[[Draft]] = Moment()
TARGETED: Moment[[Draft]] = Moment()

MISSED: Moment[[Attack]] = Moment()
EVADED: Moment[[Attack]] = Moment()
SOAKING: Moment[[Attack]] = Moment()
"""The target's last word on `attack.damage`."""
LANDED: Moment[[Attack]] = Moment()
STRUCK: Moment[[Attack]] = Moment()
