"""Ending on a signal or a closed pipe: first clean up, and then die of it."""

import os
import signal
from typing import NoReturn

from ..support import signals
from . import windows

CLOSED_PIPE = getattr(signal, "SIGPIPE", 13)


class Stopped(KeyboardInterrupt):
    """Raised by each signal that asks us to stop, so that all of them unwind as Ctrl-C does."""

    def __init__(self, number: int) -> None:
        self.number = number


def _raise_stopped(number: int, _: object) -> NoReturn:
    raise Stopped(number)


def listen() -> None:
    for number in signals.STOPPING:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _raise_stopped)


def die_of(number: int) -> NoReturn:
    """End by the signal itself: only then does a shell's loop stop too."""
    if not windows.IS_HERE:  # Where that would give the signal's number as the status.
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
    os._exit(128 + number)
