"""The signals that, like Ctrl-C, ask the game to save and stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK, for Ctrl-Break.
_STOPPING = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def on_stop_signal(stop: Callable[[int], object]) -> Iterator[None]:
    """`stop` takes the signal's number. One that is being ignored, as under nohup, stays so."""
    with ExitStack() as undo:
        for each in _STOPPING:
            if signal.getsignal(each) != signal.SIG_IGN:
                undo.callback(signal.signal, each, signal.signal(each, lambda number, frame: stop(number)))
        yield
