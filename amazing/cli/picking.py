"""Which files the summary and the book take from their arguments, and in what order."""

import os
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

import click

from ..errors import MazeError
from ..maze import Maze
from ..progress import track
from . import options
from .source import Source

Complain = Callable[[MazeError | OSError], None]


class Pick(NamedTuple):
    paths: tuple[str, ...]
    glob: tuple[str, ...]
    read_as: str | None

    def mazes(self, complain: Complain) -> Iterator[tuple[str, Maze]]:
        """Yield each maze that can be read, with its name."""
        names = [name for path in self.paths or ["-"] for name in self._names(path, complain)]
        for name in track("Reading mazes", names, len(names)):
            try:
                maze = Source(name, self.read_as).load()
            except (MazeError, OSError) as error:
                complain(error)
            else:
                yield name, maze

    def _names(self, path: str, complain: Complain) -> list[str]:
        if path == "-" or not os.path.isdir(path):
            return [path]
        return sorted(_walk(path, [pattern.lower() for pattern in self.glob], complain))


def _walk(top: str, patterns: Sequence[str], complain: Complain) -> Iterator[str]:
    """Yield the mazes under a folder. Links are followed, except to a folder that they are in."""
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
            name = entry.name.lower()
            is_link = entry.is_symlink()
            if os.path.isdir(entry) if is_link else entry.is_dir():
                pending.append((entry.path, (*above, real)))
            elif name.endswith(".maze") or any(fnmatchcase(name, each) for each in patterns):
                # A pipe or a device would make us wait. A broken link is reported when it is read.
                is_file = os.path.isfile(entry) if is_link else entry.is_file()
                if is_file or not os.path.exists(entry):
                    yield entry.path


pick = options.bundled(
    "pick",
    Pick,
    click.argument("paths", nargs=-1, type=options.PATH, metavar="PATH..."),
    click.option(
        "--glob",
        multiple=True,
        metavar="PATTERN",
        help="In folders, take these names as well as *.maze. May be repeated.",
    ),
    options.read_as,
)
