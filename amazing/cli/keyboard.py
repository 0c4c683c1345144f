"""Giving a full-screen program the terminal, even when a maze came down the pipe."""

import os

import click

from ..support import progress
from . import console

_NO_TERMINAL = "this needs a terminal, and there is none"


def require_terminal() -> None:
    if not console.has_screen():
        raise click.UsageError(_NO_TERMINAL)


def take_keyboard() -> None:
    """Point standard input at the terminal, and keep the progress bar off the screen."""
    console.bar.rest()
    progress.listeners.clear()
    if not os.isatty(0):
        try:
            os.dup2(os.open("/dev/tty", os.O_RDWR), 0)
        except OSError:
            raise click.UsageError(_NO_TERMINAL) from None
