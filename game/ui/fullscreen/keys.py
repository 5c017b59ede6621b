"""From prompt_toolkit's keys to the controller's names for them."""

import signal
from collections.abc import Callable
from functools import partial

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

_SAME = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "tab", "s-tab", "f1")
_NAMES = {
    **{key: key for key in (*_SAME, "enter", "escape", "space", "backspace")},
    "c-j": "enter",
    "c-u": "clear",
    "c-n": "down",
    "c-p": "up",
    "<scroll-up>": "up",
    "<scroll-down>": "down",
}


def bindings(
    press: Callable[[str], None], paste: Callable[[str], None], stop: Callable[[int | None], None]
) -> KeyBindings:
    """Every binding is eager, so that Escape does not wait to be the start of something longer."""
    keys = KeyBindings()

    def named(name: str, event: KeyPressEvent) -> None:
        press(name)

    def character(event: KeyPressEvent) -> None:
        if len(event.data) == 1 and event.data.isprintable():
            press(event.data)

    for key, name in _NAMES.items():
        keys.add(key, eager=True)(partial(named, name))
    keys.add(Keys.Any)(character)
    keys.add(Keys.BracketedPaste)(lambda event: paste(event.data))
    keys.add("c-l")(lambda event: event.app.renderer.clear())
    keys.add("c-z")(lambda event: event.app.suspend_to_background())
    keys.add("c-d")(lambda event: stop(None))
    for key in ("c-c", Keys.SIGINT):
        keys.add(key)(lambda event: stop(signal.SIGINT))
    return keys
