"""What a trigger can do."""

from typing import Annotated

from attrs import frozen

from game.combat.engine.triggers import Consequence
from game.combat.fighter.conditions import gain_rank, lose, set_timer
from game.combat.fighter.forms import enter
from game.combat.fighter.meters import hurt, lose_ki, recover, tire
from game.combat.fighter.thresholds import gain_rush
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.rules.ids import ConditionId
from game.rules.schema import Count, IdIn, Percent, Positive


@frozen(kw_only=True)
class Gain(Consequence):
    effect = "gain"
    condition: Annotated[str, IdIn("conditions")]
    turns: Count = 0
    """Of the fighter's own; 0 for the rest of the bout."""
    ranks: Positive = 1
    """The most that it can be gained; each rank adds its modifiers again."""

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        gain_rank(bout, fighter, ConditionId(self.condition), self.ranks)
        if self.turns:
            set_timer(fighter, ConditionId(self.condition), "end", self.turns)


@frozen(kw_only=True)
class Lose(Consequence):
    effect = "lose"
    condition: Annotated[str, IdIn("conditions")]

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        lose(bout, fighter, ConditionId(self.condition))


@frozen(kw_only=True)
class Recover(Consequence):
    effect = "recover"
    life: Count = 0
    share: Percent = 0
    """Of full Life, on top of `life`."""
    ki: Count = 0

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        recover(bout, fighter, cause, self.life + fighter.max_life * self.share // 100, self.ki)


@frozen(kw_only=True)
class Hurt(Consequence):
    """Direct damage, and Ki off the meter."""

    effect = "hurt"
    life: Count = 0
    share: Percent = 0
    ki: Count = 0

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        lose_ki(bout, fighter, self.ki, cause)
        life = self.life + fighter.max_life * self.share // 100
        hurt(bout, fighter, life, cause, None if fighter.team == owner.team else owner)


@frozen(kw_only=True)
class Tire(Consequence):
    effect = "tire"
    fatigue: Positive = 1

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        tire(bout, fighter, self.fatigue)


@frozen(kw_only=True)
class GainRush(Consequence):
    effect = "rush"

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        gain_rush(bout, fighter)


@frozen(kw_only=True)
class EnterForm(Consequence):
    """Into a form that the fighter knows, for no action and no Ki. Its upkeep is as usual."""

    effect = "transform"
    form: Annotated[str, IdIn("forms")]

    def befall(self, bout: BoutState, fighter: Combatant, owner: Combatant, cause: str) -> None:
        if self.form in fighter.loadout.forms and self.form not in fighter.active.forms:
            enter(bout, fighter, self.form)
