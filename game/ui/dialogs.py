"""The small screens that others are made from: a page of text, a list, a question, a warning."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.errors import UserError
from game.ui.model import BACK, Action, Entry, Go, Item, Menu, Notice, Panel, Row, Screen, Space, Swap, Work
from game.ui.text import Style, Text, cells, sentence, styled

T = TypeVar("T")
_FITS_A_ROW = 40


def prose(lines: Sequence[Text], title: Text = "", style: Style = "") -> list[Row]:
    """A body of one panel, or of none if there is nothing to say."""
    return [[Panel(title, lines, style=style)]] if lines else []


class Page(Screen):
    """Text, and by default one way out."""

    def __init__(self, title: Text, lines: Sequence[Text], *items: Item) -> None:
        self.title = title
        self.lines = lines
        self.items = items or (Item("Back", lambda: BACK),)

    def body(self, space: Space) -> Sequence[Row]:
        return prose(self.lines)

    def menu(self) -> Menu:
        return Menu(self.items, detail_rows=2 * any(item.detail for item in self.items))


class Picker(Screen):
    """A list that is made afresh after every action."""

    def __init__(
        self,
        title: Text,
        items: Callable[[], Sequence[Item]],
        headings: Sequence[str] = (),
        *,
        intro: Sequence[Text] = (),
        cursor: int = 0,
        detail_rows: int = 2,
    ) -> None:
        self.title = title
        self.items = items
        self.headings = headings
        self.intro = self.help = intro
        self.cursor = cursor
        self.detail_rows = detail_rows

    def body(self, space: Space) -> Sequence[Row]:
        return prose(self.intro)

    def menu(self) -> Menu:
        return Menu(self.items(), headings=self.headings, detail_rows=self.detail_rows)


class Question(Screen):
    """Asks for one line of text, until `submit` accepts it."""

    def __init__(
        self,
        title: Text,
        prompt: str,
        submit: Callable[[str], Go],
        default: str = "",
        intro: Sequence[Text] = (),
    ) -> None:
        self.title = title
        self.intro = self.help = intro
        self._entry = Entry(prompt, submit, default)

    def body(self, space: Space) -> Sequence[Row]:
        return prose(self.intro)

    def entry(self) -> Entry:
        return self._entry


class Waiting(Screen):
    """Stands in while a screen that is slow to make is made, and then gives way to it."""

    def __init__(self, title: Text, label: str, make: Callable[[], Screen]) -> None:
        self.title = title
        self._work = Work(label, self._attempt, Swap, announced=True)
        self._make = make

    def _attempt(self) -> Screen:
        try:
            return self._make()
        except UserError as error:
            return Page(self.title, [[("bad", sentence(problem))] for problem in error.problems])

    def work(self) -> Work:
        return self._work


def summarised(label: str, act: Action, summary: str, word: str, refusal: str | None = None) -> Item:
    """A summary that its row may cut short is given whole underneath. The plain mode cuts nothing."""

    def detail() -> list[Text]:
        return [summary] * (cells(summary) > _FITS_A_ROW)

    return Item(label, act, [styled(summary, "dim")], refusal=refusal, detail=detail, words=[word])


def confirm(title: Text, warning: str, label: str, act: Action) -> Page:
    """The safe answer is the selected one."""
    return Page(title, [warning], Item("No, go back", lambda: BACK, key="n"), Item(label, act, key="y"))


def warning(problems: Sequence[str], then: Go = None) -> Go:
    """Goes on to `then`, with a notice if there is anything to say."""
    return Notice(" ".join(map(sentence, problems)), "bad", then) if problems else then


def on_off(on: bool) -> Text:
    return [("good", "on")] if on else [("dim", "off")]


def whole_number(typed: str, least: int, most: int) -> int:
    if not (typed.strip().isdecimal() and len(typed) < 20 and least <= int(typed) <= most):
        raise UserError(f"type a whole number from {least:,} to {most:,}")
    return int(typed)


def after(value: T, values: Sequence[T]) -> T:
    """The next of `values`, round and round."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]
