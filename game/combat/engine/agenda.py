"""Which function runs each kind of step."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.combat.model.attack import Attack
from game.combat.model.combatant import Combatant
from game.combat.model.state import BoutState
from game.combat.model.steps import AttackStep, FighterStep, Step
from game.rules.registry import Registry

S = TypeVar("S", bound=Step)
F = TypeVar("F", bound=FighterStep)
Run = Callable[[BoutState, S], None]
FighterRun = Callable[[BoutState, Combatant, F], None]
AttackRun = Callable[[BoutState, Attack, Combatant, Combatant], None]

RUNNERS: Registry[type[Step], Run[Any]] = Registry("runner of the step")


def bout_step(kind: type[S]) -> Callable[[Run[S]], Run[S]]:
    return lambda run: RUNNERS.add(kind, run)


def fighter_step(kind: type[F]) -> Callable[[FighterRun[F]], FighterRun[F]]:
    def register(run: FighterRun[F]) -> FighterRun[F]:
        @bout_step(kind)
        def if_standing(bout: BoutState, step: F) -> None:
            fighter = bout.fighters[step.who]
            if fighter.standing:
                run(bout, fighter, step)

        return run

    return register


def attack_step(kind: type[AttackStep]) -> Callable[[AttackRun], AttackRun]:
    """The function is given the attack, the attacker and the target."""

    def register(run: AttackRun) -> AttackRun:
        @bout_step(kind)
        def unless_over(bout: BoutState, step: AttackStep) -> None:
            attack = bout.attacks[-1]
            if not attack.over:
                run(bout, attack, bout.fighters[attack.by], bout.fighters[attack.at])

        return run

    return register
