"""Makes the standard streams behave alike everywhere, and turns failures into messages and exit codes."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

import click

from game.play.hidden_packages import naming_hidden_packages
from game.rules import tracebacks
from game.rules.errors import UserError
from game.rules.spelling import printable

# As a shell reports SIGINT and SIGPIPE. Click would exit 1, which here means a failed expectation.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def prepare_streams() -> None:
    """UTF-8 whatever the locale. A stream that the caller closed reads as empty and drops what is written."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_terminal(stream: TextIO) -> bool:
    """On Windows, `isatty` holds for NUL too, where nobody can type and no screen can be drawn."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def warn(warning: str) -> None:
    click.echo(f"kiclash: {warning}", err=True)


def exit_as_signalled(number: int) -> None:
    """Once the command has finished, since it may still have a result to print or a replay to write."""
    click.get_current_context().find_root().call_on_close(lambda: _stop(128 + number))


@contextmanager
def reporting_failures() -> Iterator[None]:
    try:
        with naming_hidden_packages():
            yield
    except UserError as error:
        _stop(2, *error.problems)
    except KeyboardInterrupt:
        _stop(_INTERRUPTED)
    except OSError as error:
        if _is_closed_pipe(error):
            _stop(_PIPE_CLOSED)
        _stop(2, printable(f"{error.filename or 'cannot go on'}: {error.strerror or error}"))
    finally:
        # Only now, since a full screen would have drawn over it.
        if trace := tracebacks.take_noted():
            with suppress(OSError):
                warn(trace)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument, as it does a bad file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _stop(status: int, *problems: str) -> NoReturn:
    with suppress(OSError):
        for problem in problems:
            warn(problem)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python flushes again as it exits, and would print that failure.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
