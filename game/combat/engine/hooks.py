"""The moments of a bout at which an effect's hooks run, and its triggers go off."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec

from game.combat.engine.action import Action
from game.combat.engine.triggers import go_off
from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.draft import Draft
from game.combat.model.move import Move
from game.combat.model.state import BoutState
from game.rules.decisions import Choice
from game.rules.effects import OwnedTrigger
from game.rules.ids import ConditionId
from game.rules.registry import Registry

P = ParamSpec("P")
Hook = Callable[Concatenate[BoutState, Combatant, P], None]

HOOK_MOMENTS: "Registry[str, Moment[...]]" = Registry("moment")


class Moment(Generic[P]):
    """A hook is given the bout, the fighter who has the effect, and the moment's own arguments."""

    def __init__(self, name: str, has_triggers: bool = True) -> None:
        self.name, self.has_triggers = name, has_triggers
        self.hooks: Registry[str, Hook[P]] = Registry(f"{name} hook")
        HOOK_MOMENTS[name] = self

    def hook(self, name: str) -> Callable[[Hook[P]], Callable[..., None]]:
        return lambda run: self.hooks.add(name, run)

    def fire(self, bout: BoutState, fighter: Combatant, *args: P.args, **kwargs: P.kwargs) -> None:
        profile = fighter.profile
        for name in profile.hooks:
            if name in self.hooks:
                self.hooks[name](bout, fighter, *args, **kwargs)
        if profile.triggers:
            self._set_off(profile.triggers, bout, fighter, args)

    def fire_for(
        self, move: Move, bout: BoutState, fighter: Combatant, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Those of a move that the fighter is making."""
        for name in move.hooks:
            if name in self.hooks:
                self.hooks[name](bout, fighter, *args, **kwargs)
        if move.triggers:
            self._set_off(move.triggers, bout, fighter, args)

    def _set_off(
        self,
        triggers: tuple[OwnedTrigger, ...],
        bout: BoutState,
        fighter: Combatant,
        args: tuple[object, ...],
    ) -> None:
        for owned in triggers:
            if owned.trigger.on == self.name:
                go_off(bout, fighter, owned, next((each for each in args if isinstance(each, Attack)), None))


ENTERED: Moment[[]] = Moment("entered")
ROUND_BEGAN: Moment[[]] = Moment("round-began")
ROUND_ENDED: Moment[[]] = Moment("round-ended")
TURN_BEGAN: Moment[[]] = Moment("turn-began")
READY: Moment[[]] = Moment("ready")
"""The action phase opens: whatever was due has landed, and nothing has been chosen."""
TURN_ENDED: Moment[[]] = Moment("turn-ended")
WALKED: Moment[[]] = Moment("walked")
FATIGUED: Moment[[]] = Moment("fatigued")
HURT: Moment[[]] = Moment("hurt")
FELL: Moment[[]] = Moment("fell")
REACHED_THRESHOLD: Moment[[ConditionId]] = Moment("reached-threshold")
ENTERED_FORM: Moment[[str]] = Moment("entered-form")
LEFT_FORM: Moment[[str]] = Moment("left-form")
MISSED: Moment[[Attack]] = Moment("missed")
EVADED: Moment[[Attack]] = Moment("evaded")
LANDED: Moment[[Attack]] = Moment("landed")
STRUCK: Moment[[Attack]] = Moment("struck")

# These come in the middle of a rule, where only code knows what is safe to change.
ACTING: Moment[[Action, Choice]] = Moment("acting", has_triggers=False)
ACTING_HELD: Moment[[Action, Choice]] = Moment("acting-held", has_triggers=False)
WOUNDING: Moment[[Combatant]] = Moment("wounding", has_triggers=False)
"""It has taken Life from this fighter, by any means, and left them standing."""
ATTACK_ENDED: Moment[[Attack]] = Moment("attack-ended", has_triggers=False)
"""However it went: landed, missed, stopped, cancelled or beaten in a clash."""
SOAKING: Moment[[Attack]] = Moment("soaking", has_triggers=False)
"""The target's last word on `attack.damage`."""
# These two may change only the draft, since previews run them too.
AIMING: Moment[[Draft]] = Moment("aiming", has_triggers=False)
TARGETED: Moment[[Draft]] = Moment("targeted", has_triggers=False)
