"""From prompt_toolkit's keys to the controller's names for them."""

import signal
from collections.abc import Callable
from functools import partial

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from game.ui.fullscreen.editor import EDITING_KEYS

_SAME = ("up", "down", "pageup", "pagedown", "tab", "s-tab", "f1", "enter", "escape")
_NAMES = {
    **{key: key for key in (*_SAME, *EDITING_KEYS)},
    "c-j": "enter",
    "c-n": "down",
    "c-p": "up",
    "<scroll-up>": "up",
    "<scroll-down>": "down",
}
_TOOLKITS_OWN = (Keys.Any, Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)


def bindings(
    press: Callable[[str], None],
    paste: Callable[[str], None],
    stop: Callable[[int | None], None],
    has_text: Callable[[], bool],
) -> KeyBindings:
    """Named keys are eager, so that Escape does not wait to be the start of something. The last one wins."""
    keys = KeyBindings()
    add = partial(keys.add, eager=True)

    def named(name: str, event: KeyPressEvent) -> None:
        press(name)

    def character(event: KeyPressEvent) -> None:
        if len(event.data) == 1 and event.data.isprintable():
            press(event.data)

    # While the editor has the focus, the toolkit would give spare keys to searches, macros and selections.
    for spare in Keys:
        if spare not in _TOOLKITS_OWN:
            add(spare)(lambda event: None)
    for key, name in _NAMES.items():
        add(key)(partial(named, name))
    keys.add(Keys.Any)(character)
    add(Keys.BracketedPaste)(lambda event: paste(event.data))
    add("c-l")(lambda event: event.app.renderer.clear())
    add("c-z")(lambda event: event.app.suspend_to_background())
    add("c-d", filter=~Condition(has_text))(lambda event: stop(None))
    for key in ("c-c", Keys.SIGINT):
        add(key)(lambda event: stop(signal.SIGINT))
    return keys
