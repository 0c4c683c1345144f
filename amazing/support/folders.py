"""Finding files in folders."""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import translate

from ..errors import Complain


def files_in(path: str, patterns: Sequence[str], complain: Complain) -> list[str]:
    """Return a file itself, or those under a folder that fit a pattern in any letter case."""
    if path == "-" or not os.path.isdir(path):
        return [path]
    wanted = re.compile("|".join(translate(pattern.lower()) for pattern in patterns))
    return sorted(_walk(path, wanted, complain))


def _walk(top: str, wanted: re.Pattern[str], complain: Complain) -> Iterator[str]:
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
            elif wanted.match(entry.name.lower()):
                # A pipe or a device would make us wait. A broken link is reported when it is read.
                is_file = os.path.isfile(entry) if is_link else entry.is_file()
                if is_file or not os.path.exists(entry):
                    yield entry.path
