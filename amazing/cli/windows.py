"""What Windows does in its own way."""

import errno
import os
import sys

IS_HERE = sys.platform == "win32"
KEYBOARD = "CONIN$" if IS_HERE else "/dev/tty"
_UNDERSTANDS_ANSI = 4


def expanded(path: str) -> list[str]:
    """Expand `*.maze`, which its shells leave to the program."""
    if not IS_HERE or os.path.exists(path):
        return [path]
    from glob import glob

    return sorted(glob(path)) or [path]


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        IS_HERE and error.errno == errno.EINVAL and error.filename is None
    )


def turn_on_ansi() -> None:
    """The classic console shows escape codes as text until it is asked not to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        for descriptor in filter(os.isatty, (1, 2)):
            handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
            if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)):
                ctypes.windll.kernel32.SetConsoleMode(handle, mode.value | _UNDERSTANDS_ANSI)
