"""From prompt_toolkit's keys to the controller's names for them."""

import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.keys import Keys

from game.ui.fullscreen.editor import EDITING_KEYS
from game.ui.fullscreen.stray_sequences import StraySequence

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

    stray = StraySequence()
    (toolkits_mouse,) = load_mouse_bindings().get_bindings_for_keys((Keys.Vt100MouseEvent,))

    # These two leave the redrawing to `press`, which knows when the frame would be the same.
    def named(name: str, event: KeyPressEvent) -> object:
        stray.end()
        if name == "escape":
            stray.escape()
            if (queue := event.key_processor.input_queue) and queue[0].key in ("[", "O"):
                return NotImplemented
        press(name)
        return NotImplemented

    def character(event: KeyPressEvent) -> object:
        if len(event.data) == 1 and not stray.swallows(event.data) and event.data.isprintable():
            press(event.data)
        return NotImplemented

    def mouse(event: KeyPressEvent) -> None:
        with suppress(KeyError, ValueError):  # A button or a report that the toolkit has no entry for.
            toolkits_mouse.call(event)

    # While the editor has the focus, the toolkit would give spare keys to searches, macros and selections.
    for spare in Keys:
        if spare not in _TOOLKITS_OWN:
            add(spare)(lambda event: None)
    for key, name in _NAMES.items():
        add(key)(partial(named, name))
    keys.add(Keys.Any)(character)
    add(Keys.Vt100MouseEvent)(mouse)
    add(Keys.BracketedPaste)(lambda event: paste(event.data))
    add("c-l")(lambda event: event.app.renderer.clear())
    add("c-z")(lambda event: event.app.suspend_to_background())
    add("c-d", filter=~Condition(has_text))(lambda event: stop(None))
    for key in ("c-c", Keys.SIGINT):
        add(key)(lambda event: stop(signal.SIGINT))
    return keys
