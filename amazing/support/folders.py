"""Finding files in folders, and adding files to one: all or none, and never in another's place."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from fnmatch import fnmatch
from itertools import chain, pairwise

from ..errors import Complain, warn
from . import signals
from .files import chunks_of, naming

_MAZE_NAMES = (".maze", ".maze.json")
_OUR_JSON = rb'"format"\s*:\s*"amazing-maze"'


def files_in(path: str, globs: Iterable[str], complain: Complain) -> list[str]:
    """Return a file itself, or those under a folder that hold mazes or fit one of the `globs`."""
    if path == "-" or not os.path.isdir(path):
        return [path]
    return sorted(_walk(path, [glob.lower() for glob in globs], complain))


def holds_mazes(path: str) -> bool:
    """Go by the name, in any letter case. Most JSON is something else, so look inside that."""
    if (name := path.lower()).endswith(_MAZE_NAMES):
        return True
    if not (name.endswith(".json") and os.path.isfile(path)):
        return False
    if any(os.path.exists(path[: -len(".json")] + each) for each in _MAZE_NAMES):
        return False  # It is that file converted, and would count twice.
    narrow = (chunk.replace(b"\0", b"") for chunk in chunks_of(path))  # It may be UTF-16.
    try:
        return any(re.search(_OUR_JSON, b"".join(two)) for two in pairwise(chain([b""], narrow)))
    except OSError:
        return True  # So that it is reported, and not passed over.


def _walk(top: str, globs: list[str], complain: Complain) -> Iterator[str]:
    """Yield the files under a folder. Links are followed, except to a folder that they are in."""
    pending: list[tuple[str, tuple[str, ...]]] = [(top, ())]
    while pending:
        folder, above = pending.pop()
        real = os.path.realpath(folder)
        if real in above:
            continue
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            complain(error)
            continue
        for entry in entries:
            is_link = entry.is_symlink()
            if os.path.isdir(entry) if is_link else entry.is_dir():
                pending.append((entry.path, (*above, real)))
            elif holds_mazes(entry.path) or any(fnmatch(entry.name.lower(), it) for it in globs):
                # A pipe or a device would make us wait. A broken link is reported when it is read.
                is_file = os.path.isfile(entry) if is_link else entry.is_file()
                if is_file or not os.path.exists(entry):
                    yield entry.path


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
