"""Adding files to a folder: all or none, and never in another's place."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from ..errors import warn
from . import signals
from .files import naming


@contextmanager
def adding_to(folder: str) -> Iterator[Callable[[str, bytes], None]]:
    """Make the folder and have it to ourselves; give a function that takes a name and content."""
    import shutil  # It imports three compressors, which start-up does without.

    drafts = os.path.join(folder, f".amazing-{os.urandom(6).hex()}")
    names: list[str] = []

    def add(name: str, content: bytes) -> None:
        # Without its name, so that what a kill leaves behind is not taken for a maze.
        with naming(folder), open(os.path.join(drafts, f"{len(names)}.tmp"), "wb") as file:
            file.write(content)
        names.append(name)

    new_folders = list(_missing(folder))
    with ExitStack() as lock:
        try:
            with naming(folder):
                os.makedirs(drafts)  # First, so that a writer who fails cannot remove the folder.
            _wait_for_turn(folder, lock)
            yield add
            with signals.held():
                _publish(drafts, folder, names)
        finally:
            with signals.held(), suppress(OSError):
                shutil.rmtree(drafts, ignore_errors=True)
                for each in new_folders:
                    os.rmdir(each)  # Which succeeds only if nothing was added.


def _missing(folder: str) -> Iterator[str]:
    path = os.path.abspath(folder)
    while not os.path.lexists(path) and path != os.path.dirname(path):
        yield path
        path = os.path.dirname(path)


def _wait_for_turn(folder: str, lock: ExitStack) -> None:
    # Where a folder cannot be locked, publishing still replaces nothing.
    with suppress(ImportError, OSError):
        import fcntl

        lock.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            warn(f"waiting for another batch that is being written to {folder}")
            fcntl.flock(descriptor, fcntl.LOCK_EX)


def _publish(drafts: str, folder: str, names: list[str]) -> None:
    moved = 0
    try:
        for name in names:
            if os.path.lexists(path := os.path.join(folder, name)):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), path)
            os.rename(os.path.join(drafts, f"{moved}.tmp"), path)
            moved += 1
    except BaseException:
        for name in names[:moved]:
            os.unlink(os.path.join(folder, name))
        raise
