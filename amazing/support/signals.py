"""The signals that ask a program to stop."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

STOPPING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Stopped(KeyboardInterrupt):
    """Raised by each of them, so that all unwind as Ctrl-C does."""

    def __init__(self, number: int) -> None:
        self.number = number


def _raise_stopped(number: int, _: object) -> NoReturn:
    raise Stopped(number)


def _raise_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops what is raised in a finaliser, as after an import. So stop at the next call."""
    if isinstance(stop := lost.exc_value, Stopped):
        sys.settrace(lambda *_: _raise_stopped(stop.number, None))
    else:
        sys.__unraisablehook__(lost)


def listen() -> None:
    sys.unraisablehook = _raise_again
    for number in STOPPING:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _raise_stopped)


@contextmanager
def held() -> Iterator[None]:
    """Make those signals wait, where the system can, while work that must not be halved is done."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, STOPPING)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
