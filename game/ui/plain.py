"""The plain mode: numbered menus and typed lines, with no escape codes and nothing that is only drawn."""

import signal
from collections.abc import Iterable, Iterator
from typing import TextIO
from weakref import WeakKeyDictionary

from game.ui.model import QUIT, Item, Menu, Screen, Space
from game.ui.screens.help import HelpScreen, look_up
from game.ui.signals import on_stop_signal
from game.ui.stack import Stack, find_item
from game.ui.text import Text, joined, printable, sentence, table, to_ascii, unstyled, wrap

WIDTH = 79
_SPACE = Space(WIDTH + 4, 1_000, plain=True)
_LONGEST_LINE = 1_000
_WELCOME = "Type a number or a name. Enter takes the one marked *. Also: ?, back, quit."


class PlainMode:
    def __init__(self, stack: Stack, source: TextIO, out: TextIO) -> None:
        self.stack = stack
        self.source = source
        self.out = out
        self._screen: Screen | None = None
        self._pages: WeakKeyDictionary[Screen, list[list[Text]]] = WeakKeyDictionary()
        self._explained: set[str] = set()
        self._at_prompt = self._leaving = False
        self._signal: int | None = None

    def run(self) -> int | None:
        """Until the last screen is left or the input ends; or until a signal, whose number is returned."""
        with on_stop_signal(self._interrupt):
            try:
                self._say([_WELCOME])
                while self.stack.screens:
                    self._step()
            except (EOFError, KeyboardInterrupt, OSError) as error:
                self._leaving = True  # Before any call, which is where Python would run a signal's handler.
                self._leave(error)
        return self._signal

    def _interrupt(self, number: int) -> None:
        """A closed window both ends the input and sends a signal, which must not cut the saving short."""
        self._signal = number
        if not self._leaving:
            raise KeyboardInterrupt

    def _leave(self, error: BaseException) -> None:
        # Anywhere but at the prompt a choice may be half made, so the save from before it stands.
        if self._at_prompt:
            self.stack.close()
        if isinstance(error, OSError):
            raise error
        if isinstance(error, KeyboardInterrupt):
            self._signal = self._signal or signal.SIGINT
        self._say([""])

    def _step(self) -> None:
        stack, screen = self.stack, self.stack.top
        self._say(screen.news())
        if stack.notice:
            self._say([stack.notice.text])
            stack.notice = None
        if work := screen.work():
            self._say([work.label] * work.announced)
            stack.do(lambda: work.done(work.run()))
        elif timer := screen.timer():
            stack.do(timer.skip or timer.fire)
        else:
            self._show(screen)
            self._obey(screen, self._read(screen))
        if not stack.screens or stack.top is not screen:
            self._say(screen.news())

    def _show(self, screen: Screen) -> None:
        """Only what has changed is said again, but the heading and the menu always come back."""
        heading: list[Text] = [f"== {unstyled(joined([screen.title, screen.status()]))} =="]
        panels: list[list[Text]] = [
            [*([f"{unstyled(panel.title)}:"] if panel.title else []), *map(_content, panel.lines)]
            for row in screen.body(_SPACE)
            for panel in row
        ]
        page: list[list[Text]] = [heading, *panels, list(_menu_lines(screen, screen.menu()))]
        before, arrived = self._pages.get(screen, []), screen is not self._screen
        if arrived or page != before:
            for part in page[:-1]:
                fresh = part not in before or (arrived and part is heading)
                self._say(["", *part] if part and fresh else [])
            self._say(["", *_menu_lines(screen, screen.menu(), self._explained)])
        self._screen, self._pages[screen] = screen, page

    def _read(self, screen: Screen) -> str:
        entry = screen.entry()
        default = f" [{entry.default}]" if entry and entry.default else ""
        self._at_prompt = True
        self.out.write(_plainly(f"{entry.prompt if entry else ''}{default}> "))
        self.out.flush()
        if not (typed := self.source.readline()):
            raise EOFError
        self._at_prompt = False
        typed = typed.strip().removeprefix("\ufeff")[:_LONGEST_LINE]
        if not self.source.isatty():
            self.out.write(f"{printable(typed)}\n")
        return typed

    def _obey(self, screen: Screen, typed: str) -> None:
        stack, entry, items = self.stack, screen.entry(), screen.menu().items
        word, _, rest = typed.casefold().partition(" ")
        if typed.casefold() in ("back", "\x1b"):
            stack.back()
        elif typed.casefold() in ("quit", "exit"):
            stack.do(lambda: QUIT)
        elif typed.casefold() == "look":
            self._pages.pop(screen, None)
        elif typed.casefold() in ("?", "help"):
            self._say(HelpScreen(screen).lines(plain=True))
        elif typed.startswith("?") or (word in ("help", "rules") and rest and not entry):
            self._explain(screen, typed[1:].strip() if typed.startswith("?") else rest)
        elif entry and not (items and (typed.isdecimal() or not (typed or entry.default))):
            stack.do(lambda: entry.submit(typed or entry.default))
        elif typed:
            stack.type(typed)
        elif items:
            stack.pick(items[min(screen.cursor, len(items) - 1)])

    def _explain(self, screen: Screen, term: str) -> None:
        """What a full screen shows under the selected item, or else the rule of that name."""
        item = find_item(term, screen.menu().items)
        told = [*item.details(), *([sentence(item.refusal)] if item.refusal else [])] if item else []
        if told or item:
            self._say(told or ["There is no more to say about that one."])
        else:
            self.stack.do(lambda: look_up(screen, term))

    def _say(self, texts: Iterable[Text]) -> None:
        for text in texts:
            if _is_command(text):
                self.out.write(f"{printable(unstyled(text))}\n")
                continue
            words = _plainly(unstyled(text)).rstrip()
            margin = len(words) - len(words.lstrip(" *0123456789.")) if words[:1] in " *" else 0
            self.out.writelines(f"{unstyled(row)}\n" for row in wrap(words, WIDTH, min(margin, 8)))


def _is_command(text: Text) -> bool:
    """One that is there to be pasted, so it is neither wrapped nor respelt in ASCII."""
    return not isinstance(text, str) and [style for style, _ in text] == ["command"]


def _content(text: Text) -> Text:
    """Without the styles that make no difference here, so that a change of colour is not said again."""
    return text if _is_command(text) else unstyled(text)


def _plainly(text: str) -> str:
    return to_ascii(printable(text).replace("…", "...").replace(" · ", "; "))


def _menu_lines(screen: Screen, menu: Menu, explained: set[str] | None = None) -> Iterator[str]:
    """With `explained`, an item's short description is added the first time that it is seen."""
    if menu.title:
        yield f"{unstyled(menu.title)}:"
    rows = [[_plainly(unstyled(item.label)), *([] if item.refusal else item.columns)] for item in menu.items]
    laid = [unstyled(row).rstrip() for row in table([["", *menu.headings], *rows], 1_000)]
    if menu.headings and rows:
        yield f"      {laid[0]}"
    for number, (item, row) in enumerate(zip(menu.items, laid[1:], strict=True), 1):
        mark = "*" if number == screen.cursor + 1 else " "
        yield f"{mark}{number:>3}. {row}" + (f" (no: {item.refused_row})" if item.refusal else "")
        if explained is not None and not callable(item.detail) and not item.refusal:
            fresh = [text for text in map(unstyled, item.detail) if text not in explained]
            explained.update(fresh)
            yield from (f"        {text}" for text in fresh)
    if shortcuts := [_shortcut(item) for item in screen.shortcuts() if not item.refusal]:
        yield f"  Or type: {', '.join(shortcuts)}"


def _shortcut(item: Item) -> str:
    label = unstyled(item.label).lower()
    return f"{label} ({item.key})" if len(item.key) == 1 else label
