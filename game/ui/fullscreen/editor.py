"""The line being typed: prompt_toolkit's buffer, under its own editing bindings."""

from functools import cached_property

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyPress, merge_key_bindings
from prompt_toolkit.key_binding.bindings.basic import load_basic_bindings
from prompt_toolkit.key_binding.bindings.emacs import load_emacs_bindings
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Window
from prompt_toolkit.layout.processors import AfterInput

from game.ui.text import printable

_LONGEST_LINE = 1_000
_MOVING = ("left", "right", "home", "end", "c-left", "c-right", "c-a", "c-e", "c-b", "c-f")
_CHANGING = ("delete", "c-delete", "c-d", "c-w", "c-u", "c-k", "c-y", "c-t", "c-_")
_EDITING: dict[str, Keys | str] = {
    **{key: Keys(key) for key in (*_MOVING, *_CHANGING)},
    "backspace": Keys.Backspace,
    "space": " ",
}
EDITING_KEYS = tuple(_EDITING)


class LineEditor:
    """It is handed its keys, so that those typed ahead of a slow screen still arrive in their turn."""

    def __init__(self) -> None:
        self.buffer = Buffer(multiline=False)
        self.placeholder = ""
        hint = AfterInput(lambda: "" if self.buffer.text else printable(self.placeholder), "class:dim")
        self.window = Window(BufferControl(self.buffer, [hint]), height=1, style="class:page class:strong")

    @cached_property
    def _keys(self) -> KeyProcessor:
        return KeyProcessor(merge_key_bindings([load_basic_bindings(), load_emacs_bindings()]))

    def press(self, key: str) -> bool:
        """Whether the key belonged to the line. An empty one leaves the arrows to the menu."""
        if not (len(key) == 1 or key in _EDITING) or (key in _MOVING and not self.buffer.text):
            return False
        # The bindings edit whichever buffer has the focus, and refuse one with a selection.
        focus(self.window)
        self.buffer.exit_selection()
        self._keys.feed(KeyPress(_EDITING.get(key, key)))
        self._keys.process_keys()
        self._trim()
        return True

    def paste(self, text: str) -> None:
        one_line = text if text.isprintable() else " ".join(text.split())
        self.buffer.insert_text(printable(one_line[:_LONGEST_LINE]))
        self._trim()

    def _trim(self) -> None:
        """What goes is what was just put in."""
        self.buffer.delete_before_cursor(max(0, len(self.buffer.text) - _LONGEST_LINE))


def focus(window: Window) -> None:
    layout = get_app().layout
    if not layout.has_focus(window):
        layout.focus(window)
