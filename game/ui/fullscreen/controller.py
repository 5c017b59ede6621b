"""What the keys and the mouse do to the open screens."""

from collections.abc import Callable, Sequence

from game.storage.saves.settings import Settings
from game.ui.fullscreen.editor import LineEditor
from game.ui.model import Entry, Item, Menu, Screen
from game.ui.screens.help import HelpScreen
from game.ui.stack import Stack

_FAR = 1_000_000
_DIGITS = "1234567890"
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = ("йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ")
"""What a Russian and a Greek keyboard have on those keys."""
_SAME_PLACE = {
    ord(letter): latin
    for layout in _LAYOUTS
    for row in (layout.upper(), layout)
    for letter, latin in zip(row, _LATIN, strict=True)
}
_VI = {"j": "down", "k": "up"}


def key_of(item: Item, index: int) -> str:
    return item.key or _DIGITS[index : index + 1]


class Controller:
    """Keys come by name: one character, or `up`, `enter`, `escape` and so on."""

    def __init__(self, stack: Stack, settings: Callable[[], Settings]) -> None:
        self.stack = stack
        self.settings = settings
        self.editor = LineEditor()
        self.commanding = False
        """Typing a choice, after a colon."""
        self.scroll: int | None = None
        """The first row of body in view; None until the player or the layout has chosen it."""
        self.menu_top = 0
        self.page = 0
        """Rows of body in view, if some are not; else 0. The layout keeps it up to date."""
        self.busy = ""
        """What is being waited for."""
        self._screen: Screen | None = None
        self._menu: Menu | None = None

    @property
    def screen(self) -> Screen:
        return self.stack.top

    @property
    def menu(self) -> Menu:
        """Asked for once after each action, and not on every move of the selection."""
        if self._menu is None:
            self._menu = self.screen.menu()
        if self._menu.items:
            self.screen.cursor = max(0, min(self.screen.cursor, len(self._menu.items) - 1))
        return self._menu

    @property
    def entry(self) -> Entry | None:
        return Entry("Type a choice", lambda text: None) if self.commanding else self.screen.entry()

    def act(self, change: Callable[[], None]) -> None:
        """Every change to the stack goes through here."""
        change()
        self._menu = None
        if self.stack.screens and self.screen is not self._screen:
            self._screen = self.screen
            self.scroll, self.menu_top = None, 0
            self._stop_typing()

    def pick(self, item: Item) -> None:
        self.screen.cursor = next(
            (n for n, each in enumerate(self.menu.items) if each is item), self.screen.cursor
        )
        self.act(lambda: self.stack.pick(item))

    def press(self, key: str) -> None:
        self.stack.notice = None
        timer = self.screen.timer()
        if timer and (skip := timer.skip):
            self.act(lambda: self.stack.do(skip))
        elif key == "escape":
            self._escape()
        elif not (self.entry and (self._submit() if key == "enter" else self.editor.press(key))):
            self._obey(key.translate(_SAME_PLACE))

    def click(self, means: int | str | None) -> None:
        """On an item, on the name of a key, or on nothing, which still skips an animation."""
        if isinstance(means, int) and means < len(self.menu.items):
            self.pick(self.menu.items[means])
        else:
            self.press(means if isinstance(means, str) else "click")

    def paste(self, text: str) -> None:
        if self.entry:
            self.editor.paste(text)

    def _stop_typing(self) -> None:
        self.editor.buffer.reset()
        self.commanding = False

    def _escape(self) -> None:
        if self.commanding:
            self._stop_typing()
        else:
            self.act(self.stack.back)

    def _submit(self) -> bool:
        """Whether Enter belonged to the line being typed."""
        entry, text = self.entry, self.editor.buffer.text.strip()
        assert entry is not None
        if self.commanding or (text.isdecimal() and self.menu.items):
            self._stop_typing()
            self.act(lambda: self.stack.type(text) if text else None)
        elif text or entry.default or not self.menu.items:
            self.act(lambda: self.stack.do(lambda: entry.submit(text or entry.default)))
            # A refused line stays, to be mended.
            if not (self.stack.notice and self.stack.notice.style == "bad"):
                self._stop_typing()
        else:
            return False
        return True

    def _obey(self, key: str) -> None:
        items = self.menu.items
        shortcuts = self.screen.shortcuts()
        if item := _keyed(key, items, shortcuts) or _keyed(_VI.get(key, key), (), shortcuts):
            self.pick(item)
        elif key == "enter" and items:
            self.pick(items[self.screen.cursor])
        elif key in ("?", "f1") and not isinstance(self.screen, HelpScreen):
            self.act(lambda: self.stack.do(lambda: HelpScreen(self.screen)))
        elif key == ":":
            self.commanding = True
        elif key == "backspace":
            self._escape()
        else:
            self._move(_VI.get(key, key))

    def _move(self, key: str) -> None:
        items, cursor = self.menu.items, self.screen.cursor
        paging = {"pageup": -1, "pagedown": 1}.get(key, 0)
        step = {"up": -1, "down": 1, "left": -1, "right": 1, "tab": 1, "s-tab": -1}.get(key, 0)
        one_row = len(items) <= 1 or all(item.inline for item in items)
        if self.page and (paging or (one_row and key in ("up", "down", "home", "end"))):
            rows = {"home": -_FAR, "end": _FAR}.get(key, step + paging * max(1, self.page - 1))
            self.scroll = (self.scroll or 0) + rows
        elif not items:
            return
        elif step and (key not in ("left", "right") or items[cursor].inline):
            self.screen.cursor = _neighbour(items, cursor, step, across=key not in ("up", "down"))
        elif paging or key in ("home", "end"):
            self.screen.cursor = {"home": 0, "end": len(items)}.get(key, max(0, cursor + 8 * paging))


def _keyed(key: str, items: Sequence[Item], shortcuts: Sequence[Item]) -> Item | None:
    keys = {key_of(item, n): item for n, item in reversed([*enumerate(items)])}
    keys = {item.key: item for item in shortcuts} | keys
    return keys.get(key) or keys.get(key.lower())


def _neighbour(items: Sequence[Item], cursor: int, step: int, across: bool) -> int:
    """Up leaves a row of inline items in one move; down walks along it, so that every item can be reached."""
    if step < 0 and not across and items[cursor].inline and not all(item.inline for item in items):
        while cursor > 0 and items[cursor - 1].inline:
            cursor -= 1
    return (cursor + step) % len(items)
