"""Something that the hero can choose to do outside a bout."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from game.campaign.run import Run
from game.campaign.states import State
from game.rules.decisions import Choice
from game.rules.registry import Registry


class Chance(NamedTuple):
    label: str
    chance: float


class Card(NamedTuple):
    """A choice as any front end shows it."""

    label: str
    group: str
    summary: str = ""
    cost: str = ""
    odds: tuple[Chance, ...] = ()
    warning: str = ""
    shelf: str = ""
    """A heading within the group."""


ACTIVITIES: dict[State, Registry[str, "Activity"]] = {state: Registry("activity") for state in State}
"""By state, then by verb."""


class Activity:
    """A subclass with a `verb` joins the menu of its `state`."""

    verb: ClassVar[str]
    state: ClassVar[State] = State.CAMP
    takes_a_day: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "verb" in vars(cls):
            ACTIVITIES[cls.state][cls.verb] = cls()

    def spends_a_day(self, run: Run) -> bool:
        return self.takes_a_day

    def candidates(self, run: Run) -> Iterable[Choice]:
        return [Choice(self.verb)]

    def spelled(self, run: Run, words: str) -> Choice | None:
        """A choice that is typed out in full, for activities with more of them than a menu can hold."""
        return None

    def recognises(self, run: Run, choice: Choice) -> bool:
        return choice in self.candidates(run) or choice == self.spelled(run, choice.name)

    def refusal(self, run: Run, choice: Choice) -> str | None:
        return None

    def card(self, run: Run, choice: Choice) -> Card:
        raise NotImplementedError

    def changes(self, run: Run, choice: Choice) -> list[str]:
        return []

    def perform(self, run: Run, choice: Choice) -> None:
        raise NotImplementedError
