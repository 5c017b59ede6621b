"""Shares work out between processes, and neither hangs nor leaves any behind, whatever dies."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import lru_cache
from threading import Thread
from typing import Any, Generic, Self, TypeVar

from game.rules import bot_files
from game.rules.errors import UserError

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

_WAITING_A_JOB = 8
_POLL_SECONDS = 0.2
"""On Windows, Ctrl-C does not interrupt a wait."""
_BROKEN = (
    "a worker process died or could not start, so there is no result. "
    "Memory may have run out, or a bot ended its process; --jobs 1 runs without workers"
)


class Workers(Generic[Shared]):
    """With one job, all is done in this process."""

    def __init__(self, shared: Shared, jobs: int) -> None:
        self._shared, self._jobs = shared, jobs
        self._others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(jobs, initializer=_start) if jobs > 1 else None
        # It goes with each task, since a large start-up message blocks for ever on a worker that is dead.
        self._parcel = pickle.dumps((bot_files.loaded(), shared)) if self._pool else b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._pool is None:
            return
        if failure:
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.terminate()
        self._pool.shutdown()

    def map(self, work: Callable[[Shared, Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """In the order of the tasks."""
        if self._pool is None:
            yield from (work(self._shared, task) for task in tasks)
            return
        waiting: deque[Future[Any]] = deque()
        try:
            for task in tasks:
                with _ctrl_c_put_off():
                    waiting.append(self._pool.submit(_do, work, self._parcel, task))
                if len(waiting) >= _WAITING_A_JOB * self._jobs:
                    yield _result(waiting.popleft())
            yield from map(_result, waiting)
        except BrokenExecutor:
            raise UserError(_BROKEN) from None


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], _POLL_SECONDS)
    return future.result()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so cannot be interrupted while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start() -> None:
    """Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(work: Callable[[Any, Task], Result], parcel: bytes, task: Task) -> Result:
    return work(_unpacked(parcel), task)


@lru_cache(maxsize=1)
def _unpacked(parcel: bytes) -> Any:
    """Once, since the engine's caches hang on the ruleset."""
    bots, shared = pickle.loads(parcel)
    bot_files.adopt(bots)
    return shared
