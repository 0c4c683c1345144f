"""Standard output, standard error and the progress bar, which must not get in each other's way."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import IO, Any, BinaryIO, cast

from ..support import files

_PATIENCE, _REDRAW = 1.0, 0.1
_BAR_WIDTH = 40
_CLEAR = "\x1b[K"


def has_screen(descriptor: int = 2) -> bool:
    """Say whether a stream, by default standard error, is a terminal that can be drawn on."""
    return os.isatty(descriptor) and os.environ.get("TERM") != "dumb"


def wants_colour(choice: str | None, descriptor: int) -> bool:
    """Say whether to colour a stream. Without a choice, only NO_COLOR says no."""
    if choice in ("always", "never"):
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    return (
        choice is None
        or os.environ.get("FORCE_COLOR", "") not in ("", "0")
        or has_screen(descriptor)
    )


class _Results:
    """Standard output, which takes bytes, or text to write as UTF-8 in any locale."""

    @cached_property
    def _stream(self) -> BinaryIO:
        self._is_terminal = os.isatty(1)
        return open(1, "wb", closefd=False)

    def write(self, piece: str | bytes) -> None:
        stream = self._stream
        if self._is_terminal:
            bar.rest()
        stream.write(piece.encode() if isinstance(piece, str) else piece)
        if self._is_terminal:
            stream.flush()

    def writelines(self, pieces: Iterable[str | bytes]) -> None:
        for piece in pieces:
            self.write(piece)

    def flush(self) -> None:
        if "_stream" in vars(self):  # A command that prints nothing needs no standard output.
            self._stream.flush()


stdout = cast(IO[Any], _Results())
write, flush = stdout.writelines, stdout.flush
files.before_reading.append(flush)


def say(message: str) -> None:
    """Write a line that is not a result, after the results so far."""
    with suppress(OSError):
        flush()
    bar.rest()
    _aside(message + "\n")


def _aside(text: str) -> None:
    """Write to standard error, whose failure must not change the exit status."""
    try:
        if sys.stderr:
            print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        discard(2)


def discard(descriptor: int) -> None:
    """Give up on a stream, so that Python does not fail on it again as it ends."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


class Bar:
    """A progress bar that appears, and loads rich, only once a second has passed in silence.

    It is one line, drawn over itself. rich's own live display hides the cursor and keeps state,
    which Ctrl-C or a kill at the wrong moment would leave behind.
    """

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE
        self._shown = False
        self._items: tuple[str, int, int] | None = None

    def update(self, task: str, done: int, total: int, of_items: bool) -> None:
        # While many items are counted, the work on each one is beneath notice.
        if of_items:
            self._items = (task, done, total) if done < total else None
        if time.monotonic() >= self._due:
            self._draw(*self._items or (task, done, total))
            self._due = time.monotonic() + _REDRAW

    def _draw(self, task: str, done: int, total: int) -> None:
        from rich.console import Console
        from rich.progress_bar import ProgressBar

        screen = Console(stderr=True)
        label = f"{task} {done / max(total, 1):4.0%} "
        width = max(1, min(_BAR_WIDTH, screen.width - len(label) - 1))
        with screen.capture() as line:
            screen.print(ProgressBar(total, done, width))
        self._shown = True
        _aside(f"\r{label}{line.get().strip()}{_CLEAR}")

    def rest(self) -> None:
        """Clear the bar and wait another second, because something else is being shown."""
        self._due = time.monotonic() + _PATIENCE
        if self._shown:
            _aside(f"\r{_CLEAR}")
            self._shown = False

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Keep off the screen while something else has all of it."""
        self.rest()
        self._due = float("inf")
        try:
            yield
        finally:
            self.rest()


bar = Bar()
