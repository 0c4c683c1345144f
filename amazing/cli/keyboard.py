"""Giving a full-screen program the terminal, even when a maze came down the pipe."""

import os
import signal
import sys

import click

from ..support import progress
from . import console, windows

_NO_TERMINAL = "this needs a terminal, and there is none"


def require_terminal() -> None:
    if not console.has_screen():
        raise click.UsageError(_NO_TERMINAL)


def set_pipe_aside() -> None:
    """Keep a pipe readable as `sys.stdin`, for the mazes that come after the first."""
    if sys.stdin and not os.isatty(0):
        pipe = open(os.dup(0), encoding="utf-8")  # noqa: SIM115
        pipe.buffer.raw.name = "<stdin>"  # type: ignore[attr-defined]
        sys.stdin = pipe


def take_keyboard() -> None:
    """Point standard input at the terminal, and keep the progress bar off the screen."""
    console.bar.rest()
    progress.listeners.clear()
    if (hang_up := getattr(signal, "SIGHUP", None)) and signal.getsignal(hang_up) != signal.SIG_IGN:
        # A closed terminal needs no restoring, and unwinding Textual without one can hang.
        signal.signal(hang_up, signal.SIG_DFL)
    if not os.isatty(0):
        try:
            os.dup2(os.open(windows.KEYBOARD, os.O_RDWR), 0)
        except OSError:
            raise click.UsageError(_NO_TERMINAL) from None
