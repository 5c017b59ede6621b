"""The one door into a bout or a campaign: whose decision it is, what is legal, and what follows."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple, Protocol, Self, runtime_checkable

from attrs import frozen

from game.rules.dice import Dice
from game.rules.errors import IllegalChoice, unknown
from game.rules.ids import DecisionId


class Choice(NamedTuple):
    """As text: `verb name target with extra, extra`."""

    verb: str
    name: str = ""
    target: str = ""
    extras: tuple[str, ...] = ()

    def __str__(self) -> str:
        name = f'"{self.name}"' if " " in self.name or self.name != self.name.lower() else self.name
        words = " ".join(word for word in (self.verb, name, self.target) if word)
        return f"{words} with {', '.join(self.extras)}" if self.extras else words

    def plus(self, *extras: str) -> "Choice":
        return Choice(self.verb, self.name, self.target, self.extras + extras)


DECLINE = Choice("decline")


class Decision(NamedTuple):
    who: str
    kind: DecisionId
    optional: bool = False
    """A reaction, which `decline` answers."""


class Offer(NamedTuple):
    """A line of a menu."""

    choice: Choice
    refusal: str | None = None


@frozen
class Event:
    """Something that happened. Files name an event by its class, so class names are part of the format."""

    types: ClassVar[dict[str, type["Event"]]] = {}

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        Event.types[cls.__name__] = cls


class Game(Protocol):
    """A bout or a campaign. Neither prints, prompts, sleeps or reads a clock."""

    dice: Dice

    @property
    def decision(self) -> Decision | None:
        """None once it is over."""

    def options(self) -> Sequence[Choice]:
        """The legal choices, without extras."""

    def menu(self) -> Sequence[Offer]:
        """The options, along with those that are unavailable and why."""

    def refusal(self, choice: Choice) -> str | None: ...

    def read(self, text: str) -> Choice: ...

    def apply(self, choice: Choice) -> Sequence[Event]:
        """Raises IllegalChoice, and changes nothing, if the choice is refused."""

    def view(self, dice: Dice) -> Self:
        """A playable clone, without what the one deciding cannot know, that throws `dice`."""


class Player(Protocol):
    """Keeps no state between decisions and draws only on `view.dice`, so a resumed game plays the same."""

    def choose(self, view: Game) -> Choice: ...


class Advice(NamedTuple):
    choice: Choice
    reason: str


@runtime_checkable
class Adviser(Protocol):
    """A player that can say why, which makes it a source of hints."""

    def advise(self, view: Game) -> Advice: ...


def _words(text: str) -> list[str]:
    return text.casefold().translate({ord(c): " " for c in '"“”_-,'}).split()


def read_choice(text: str, known: Iterable[Choice], also: Iterable[tuple[str, Choice]] = ()) -> Choice:
    """Match typed text to one of the `known` choices, whatever its case, quotes or hyphens.

    The end may be left off, as in a duel's `strike`, if only one choice begins that way.
    `also` holds other ways to say some of them.
    """
    known = list(known)
    spelled = [(_words(f"{c.verb} {c.name} {c.target}"), c) for c in known]
    spelled += [(_words(other), choice) for other, choice in also]
    pieces = " ".join(text.split()).casefold().split(" with ")
    # A name may itself hold "with", so the longest reading is tried first.
    for cut in range(len(pieces), 0, -1):
        typed = _words(" with ".join(pieces[:cut]))
        listed = ",".join(pieces[cut:]).replace(" and ", ",").split(",")
        extras = ["-".join(_words(extra)) for extra in listed if _words(extra)]
        exact = [choice for words, choice in spelled if words == typed]
        begun = exact[:1] or [choice for words, choice in spelled if typed and words[: len(typed)] == typed]
        begun = list(dict.fromkeys(begun))
        if len(begun) == 1:
            return begun[0].plus(*extras)
        if begun:
            raise IllegalChoice(f"say which: {', '.join(map(str, begun[:8]))}")
    raise IllegalChoice(unknown("choice", text.strip()[:80], map(str, known)))
