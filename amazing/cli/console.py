"""Standard output, standard error and the progress bar, which must not get in each other's way."""

import os
import sys
import time
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE, _REDRAW = 1.0, 0.1


@cache
def _stdout() -> tuple[BinaryIO, bool]:
    """Return our own buffer on standard output, and whether that is a terminal."""
    return open(1, "wb", closefd=False), os.isatty(1)


def write_bytes(chunks: Iterable[bytes]) -> None:
    stream, is_terminal = _stdout()
    for chunk in chunks:
        if is_terminal:
            bar.rest()
        stream.write(chunk)
        if is_terminal:
            stream.flush()


def write(texts: Iterable[str]) -> None:
    """Write results, as UTF-8 in any locale."""
    write_bytes(map(str.encode, texts))


def flush() -> None:
    if _stdout.cache_info().currsize:
        _stdout()[0].flush()


def say(message: str) -> None:
    """Write a line that is not a result."""
    bar.rest()
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)


class Bar:
    """A progress bar that appears, and loads rich, only once a second has passed in silence."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE
        self._shown: Progress | None = None
        self._items: tuple[str, int, int] | None = None

    def update(self, task: str, done: int, total: int, of_items: bool) -> None:
        # While many items are counted, the work on each one is beneath notice.
        if of_items:
            self._items = (task, done, total) if done < total else None
        task, done, total = self._items or (task, done, total)
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _REDRAW
        shown = self._shown or self._show()
        shown.update(shown.task_ids[0], description=task, completed=done, total=total, refresh=True)

    def _show(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn

        self._shown = Progress(
            "{task.description}",
            BarColumn(),
            TaskProgressColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._shown.add_task("")
        self._shown.start()
        # The next command of a pipeline may kill this one, which would leave the cursor hidden.
        self._shown.console.show_cursor()
        return self._shown

    def rest(self) -> None:
        """Clear the bar and wait another second, because something else is being shown."""
        self._due = time.monotonic() + _PATIENCE
        if self._shown:
            self._shown.stop()
            self._shown = None


bar = Bar()
