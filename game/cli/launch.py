"""Opens a front end on a screen."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.cli.streams import exit_as_signalled, is_terminal, warn
from game.rules.ruleset import Ruleset
from game.rules.seeds import Seed
from game.storage.saves.settings import MEND_IT, read_settings
from game.ui.app import App
from game.ui.dialogs import warning
from game.ui.model import Screen
from game.ui.plain import PlainMode
from game.ui.stack import Stack
from game.ui.text import unstyled


def wants_plain(plain: bool) -> bool:
    """A dumb terminal, a pipe or a file would get escape codes that it cannot use."""
    return (
        plain or os.environ.get("TERM") == "dumb" or not (is_terminal(sys.stdin) and is_terminal(sys.stdout))
    )


def open_screens(
    rules: Ruleset,
    plain: bool,
    first: Callable[[App], Screen],
    *,
    seed: Seed | None = None,
    xp: int = 50,
    warnings: Sequence[str] = (),
) -> None:
    """Returns when the player leaves. A UserError from `first` is raised before the terminal is touched."""
    settings, problems = read_settings()
    if problems:
        warnings = [*warnings, problems[0], MEND_IT]
    app = App(rules, wants_plain(plain), seed, xp, settings)
    stack = Stack(first(app))
    said = [unstyled(stack.notice.text)] if stack.notice else []
    if warnings:
        stack.do(lambda: warning([*warnings, *said]))
    try:
        if app.plain:
            stopped_by = PlainMode(stack, sys.stdin, sys.stdout).run()
        else:
            # What has been imported lives to the end, so collections that walk it only delay frames.
            gc.disable()
            from game.ui.fullscreen import run  # Only here, since prompt_toolkit is slow to import.

            gc.freeze()
            gc.enable()
            stopped_by = run(stack, lambda: app.settings)
    finally:
        for word in stack.rescue():
            with suppress(OSError):  # After a hang-up there is no terminal to say it on.
                warn(word)
    if stopped_by:
        exit_as_signalled(stopped_by)
