"""A goon squad spends its Menace, die by die, on attacks and on Defense (p.98)."""

from collections.abc import Iterable

from game.combat.actions.attacks import AttackAction
from game.combat.engine.action import Action
from game.combat.model.combatant import Combatant
from game.combat.model.events import Acted
from game.combat.model.move import MOVES, Move, MoveMaker
from game.combat.model.questions import TURN, DecisionKind
from game.combat.model.state import BoutState
from game.combat.model.tallies import RoundMark
from game.fighters.stat_names import Stat
from game.fighters.techniques import Family
from game.rules.decisions import Choice
from game.rules.effects import Effect
from game.rules.parts import Part

MOST_ATTACKS = 3
LEAST_DICE = 2


def _menacing(name: str, family: Family) -> MoveMaker:
    return lambda sheet, rules, dice: Move(
        name, family, 0, (Effect(name="Menace", modifiers={Stat.ATTACK: int(dice)}),)
    )


MOVES["swarm"] = _menacing("Swarm", "physical")
MOVES["volley"] = _menacing("Volley", "energy")


class Swarm(AttackAction):
    """`swarm DICE TARGET`, in melee."""

    verb = "swarm"
    kinds = (TURN,)
    common = False

    def names(self, me: Combatant) -> Iterable[str]:
        return map(str, range(LEAST_DICE, me.menace + 1))

    def barred(self, bout: BoutState, me: Combatant) -> str | None:
        return (
            "at most three attacks a round" if me.this_round.count(RoundMark.ATTACK) >= MOST_ATTACKS else None
        )

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.menace -= int(choice.name)
        me.this_round += (RoundMark.ATTACK,)
        super().perform(bout, me, choice)


class Volley(Swarm):
    """The same, at any range."""

    verb = "volley"


class Brace(Action):
    """Defense against one attack."""

    verb = "brace"
    kinds = (DecisionKind.DEFEND,)
    common = False

    def candidates(self, bout: BoutState, me: Combatant) -> Iterable[Choice]:
        return [Choice(self.verb, str(dice)) for dice in range(1, me.menace + 1)]

    def perform(self, bout: BoutState, me: Combatant, choice: Choice) -> None:
        me.menace -= int(choice.name)
        bout.attacks[-1].guard += (Part("Menace", int(choice.name)),)
        bout.events.append(Acted(me.name, self.verb, choice.name))
