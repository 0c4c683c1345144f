"""Sharing work among processes, none of which can make another wait for ever.

Each worker has a pipe of its own, so the death of either side shows as the end of that pipe. Other
pools share one, and hang if a worker is killed while it sends a result: with results of 3 MB,
concurrent.futures did so after 2 kills in 10, and loky after 4.
"""

from __future__ import annotations

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from ..errors import MazeError, option
from . import progress, signals

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Result = TypeVar("Result")

_SECONDS_WORTH_A_POOL = 0.25
_SECONDS_A_SHARE, _LARGEST_SHARE = 0.02, 500


def cores() -> int:
    """Count those that this process may use, which in a container or a job is not all there are."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_shares(
    work: Callable[[list[Task]], Result], tasks: Iterator[Task], count: int, processes: int | None
) -> Generator[Result, None, None]:
    """Do the first two tasks here, and let the time that the second took plan the rest."""
    for task in islice(tasks, 2):
        started = time.perf_counter()
        result = work([task])
        seconds = time.perf_counter() - started + 1e-6
        yield result
    if (left := count - 2) <= 0:
        return
    usual = cores() if seconds * left > _SECONDS_WORTH_A_POOL else 1
    processes = min(processes or usual, left, 4 * cores())
    size = 1 + min(int(_SECONDS_A_SHARE / seconds), _LARGEST_SHARE, left // processes)
    shares = iter(lambda: list(islice(tasks, size)), [])
    yield from map(work, shares) if processes == 1 else _in_order(work, shares, processes)


def _in_order(
    work: Callable[[Task], Result], tasks: Iterator[Task], processes: int
) -> Generator[Result, None, None]:
    """Yield each task's result. Closing the generator ends the workers."""
    with ExitStack() as workers:
        busy = deque(workers.enter_context(_worker(work)) for _ in range(processes))
        busy = deque(pipe for pipe in busy if _assign(pipe, tasks))
        while busy:
            with _noticing_death():
                result = busy[0].recv()
            if isinstance(result, Exception):
                raise result
            if _assign(pipe := busy.popleft(), tasks):
                busy.append(pipe)
            yield result


def _assign(pipe: Connection, tasks: Iterator[Task]) -> bool:
    if (task := next(tasks, None)) is not None:
        with _noticing_death():
            pipe.send(task)
    return task is not None


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        cause = "a worker process was killed, perhaps for its use of memory or time"
        raise MazeError(f"{cause}: try fewer {option('jobs')} or smaller mazes") from None


@contextmanager
def _worker(work: Callable[[Task], Result]) -> Iterator[Connection]:
    import multiprocessing

    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=_serve, args=(work, theirs, ours), daemon=True)
    if multiprocessing.get_start_method() != "fork" and hasattr(signal, "pthread_sigmask"):
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Or it would start below, and let the signals through.
    try:
        with signals.held(), theirs:  # A worker is born deaf, and leaves Ctrl-C to us.
            process.start()
        yield ours
    finally:
        with signals.held(), ours:
            if process.pid:
                process.kill()
                process.join()


def _serve(work: Callable[[Task], Result], pipe: Connection, parents_end: Connection) -> None:
    parents_end.close()
    progress.listeners.clear()
    for number in signals.STOPPING:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_IGN if number == signal.SIGINT else signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, signals.STOPPING)
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                pipe.send(work(task))
            except Exception as error:
                pipe.send(error)
