"""The unfinished steps of a bout. They are plain data, so a bout can pause, clone and save anywhere."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.combat.engine.bout import Bout
    from game.combat.model.combatant import Combatant


class Step(NamedTuple):
    name: str
    """Saves hold this name, so it is part of their format."""
    who: int = -1
    other: int = -1
    amount: int = 0
    text: str = ""


Run = Callable[["Bout", Step], None]
FighterRun = Callable[["Bout", "Combatant", Step], None]
MakeStep = Callable[..., Step]

STEPS: dict[str, Run] = {}


def step(name: str) -> Callable[[Run], MakeStep]:
    """Register a step. The decorated name then makes the record that `Bout.push` takes."""

    def register(run: Run) -> MakeStep:
        STEPS[name] = run
        return partial(Step, name)

    return register


def fighter_step(name: str) -> Callable[[FighterRun], MakeStep]:
    """A step of one fighter's, which is dropped if they have fallen by then."""

    def register(run: FighterRun) -> MakeStep:
        def if_standing(bout: "Bout", todo: Step) -> None:
            fighter = bout.fighters[todo.who]
            if fighter.standing:
                run(bout, fighter, todo)

        return step(name)(if_standing)

    return register
