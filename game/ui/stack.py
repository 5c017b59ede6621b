"""The open screens, and everything that a front end can do to them."""

from collections.abc import Sequence

from game.rules.errors import UserError
from game.ui.model import BACK, HOME, Action, Anyway, BackTo, Go, Item, Leave, Notice, Screen, Stake, Swap
from game.ui.text import sentence, unstyled


class Stack:
    """The game is over when `screens` is empty."""

    def __init__(self, *screens: Screen) -> None:
        self.screens = list(screens)
        self.notice: Notice | None = None
        self._objection: Screen | None = None
        self._cut_short: list[Stake] = []
        self.do(self.top.shown)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def do(self, action: Action) -> None:
        """Run an action and follow it. A user's mistake becomes the notice."""
        self.notice = None
        try:
            go = action()
            while self._follow(go) and self.screens:
                go = self.top.shown()
        except UserError as error:
            self.notice = Notice(" ".join(map(sentence, error.problems)), "bad")

    def pick(self, item: Item) -> None:
        if item.refusal:
            self.notice = Notice(sentence(item.refusal), "bad")
        else:
            self.do(item.act)

    def back(self) -> None:
        self.do(self.top.back)

    def type(self, text: str) -> None:
        """A typed line: an item's number, key or name, or else whatever the screen makes of it."""
        items = self.top.menu().items
        item = find_item(text, items, self.top.shortcuts())
        if item is None:
            self.do(lambda: self.top.typed(text))
            return
        if not item.refusal:
            self.top.cursor = next((n for n, other in enumerate(items) if other is item), self.top.cursor)
        self.pick(item)

    def close(self) -> None:
        """Leave every screen, which saves whatever is being played."""
        self._cut_short += _stakes(self.screens)
        self._drop(len(self.screens))

    def rescue(self) -> list[str]:
        """Once the front end has stopped: what must be said of any game that was still open."""
        stakes = [*self._cut_short, *_stakes(self.screens)]
        return [said for stake in stakes if (said := stake.rescue())]

    def _follow(self, go: Go) -> bool:
        """Whether another screen is now on top."""
        match go:
            case Notice():
                self.notice = go
                return self._follow(go.then)
            case Screen():
                self.screens.append(go)
            case Swap():
                self._drop(go.count)
                self.screens.append(go.screen)
            case BackTo():
                self._drop(self.screens[::-1].index(go.screen))
            case Leave():
                self._leave(go)
            case Anyway():
                self._drop(1)
                self._drop(self._count(go.way))
        return go is not None

    def _count(self, way: Leave) -> int:
        away = sum(not screen.is_home for screen in self.screens)
        return {BACK: 1, HOME: away}.get(way, len(self.screens))

    def _leave(self, way: Leave) -> None:
        """Unless that would let go of a game that objects."""
        if way is not BACK and self._objection and self._objection in self.screens:
            # Asked again, it replaces the earlier question.
            self._drop(len(self.screens) - self.screens.index(self._objection))
        staying = _stakes(self.screens[: len(self.screens) - self._count(way)])
        for stake in _stakes(self.screens):
            if stake not in staying and (objection := stake.objection(way)):
                self._objection = objection
                self.screens.append(objection)
                return
        self._drop(self._count(way))

    def _drop(self, count: int) -> None:
        for _ in range(min(count, len(self.screens))):
            self.screens.pop().close()


def _stakes(screens: Sequence[Screen]) -> list[Stake]:
    return list(dict.fromkeys(filter(None, (screen.stake() for screen in screens))))


def find_item(text: str, items: Sequence[Item], shortcuts: Sequence[Item] = ()) -> Item | None:
    """By key, by number, by name, or by the start of one label."""
    typed = _plainly(text)
    everything = [*items, *shortcuts]
    if keyed := [item for item in everything if item.key and item.key == text.strip()]:
        return keyed[0]
    if numbered := [item for number, item in enumerate(items, 1) if str(number) == text.strip().rstrip(".")]:
        return numbered[0]
    if not typed or typed.isdecimal():
        return None
    labels = [(_plainly(unstyled(item.label)), item) for item in everything]
    named = [item for label, item in labels if typed in (label, item.key, *map(_plainly, item.words))]
    begun = [item for label, item in labels if len(typed) > 2 and label.startswith(typed)]
    return named[0] if named else begun[0] if len(begun) == 1 else None


def _plainly(text: str) -> str:
    return " ".join(text.casefold().translate({ord(char): " " for char in '"“”_-….,:'}).split())
