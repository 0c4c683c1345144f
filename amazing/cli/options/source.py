"""Reading the mazes that a command is given: files, folders, streams and standard input."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Any, BinaryIO

import click

from ...errors import Complain, MazeError, describe
from ...maze import Maze
from ...support.folders import files_in
from ...support.progress import track
from .. import console, windows
from ..command import ERROR, heading, report, tell
from . import PATH, bundled, ends, group, read_as, seed

Named = tuple[str, Maze]


def path_or_stdin(name: str) -> str | BinaryIO:
    if name != "-":
        return name
    if os.isatty(0) or not sys.stdin:
        raise click.UsageError("give a maze file, or pipe one in; --help shows how")
    return sys.stdin.buffer


class Source:
    """A maze that cannot be read is reported and sets `status`, and the rest go on."""

    FIELDS = ("paths", "glob", "format", "wall", "marks", "start", "exit", "seed")

    def __init__(self, paths: Sequence[str] = (), glob: Iterable[str] = (), **reading: Any) -> None:
        """`reading` is the options of `Maze.load_all`."""
        self.is_named = bool(paths)
        self.paths = [each for path in paths for each in windows.expanded(path)] or ["-"]
        self.reading, self._patterns = reading, ["*.maze", "*.maze.json", *glob]
        self.files: list[str] = []
        self.status = 0

    @property
    def has_several_files(self) -> bool:
        return len(self.paths) > 1 or (self.paths[0] != "-" and os.path.isdir(self.paths[0]))

    @cached_property
    def _real_paths(self) -> set[str]:
        return {os.path.realpath(name) for name in self.files}

    def of(self, path: str) -> "Source":
        """Return a source of just one of the paths, read in the same way."""
        part = copy(self)
        part.paths, part.files = [path], []
        return part

    def reads(self, path: str) -> bool:
        """Say whether a file is among the inputs, once reading has begun."""
        return os.path.isfile(path) and os.path.realpath(path) in self._real_paths

    def one(self) -> Maze:
        return _noted(Maze.load(path_or_stdin(self.paths[0]), **self.reading))

    def mazes(self, complain: Complain | None = None, may_be_none: bool = False) -> Iterator[Named]:
        """Yield each maze with its name, in which standard input is `-`."""
        complain = complain or self.complain
        for path in self.paths:
            self.files += (found := files_in(path, self._patterns, complain))
            if not found:
                nothing = MazeError(f"there are no mazes in {path}: --glob takes other names")
                tell(describe(nothing)) if may_be_none else complain(nothing)
        for name in track("Reading mazes", self.files, len(self.files)):
            file = path_or_stdin(name)
            for maze in Maze.load_all(file, on_error=complain, **self.reading):
                yield name + (maze.name or "")[len(getattr(file, "name", name)) :], _noted(maze)

    def complain(self, error: MazeError | OSError) -> None:
        self.status = ERROR
        console.flush()
        report(error)

    def each(self, mazes: Iterable[Named], work: Callable[[str, Maze], int | None]) -> int:
        """Do the work on each maze, showing its result at once, and return the worst status."""
        for name, maze in mazes:
            try:
                self.status = max(work(name, maze) or 0, self.status)
            except MazeError as error:
                error.source = error.source or self.label(name, maze)
                self.complain(error)
            console.flush()
        return self.status

    def label(self, name: str, maze: Maze) -> str | None:
        """Return the name for a message about a maze, unless it may be the only one."""
        return None if [name] == self.paths else maze.name

    def tell(self, name: str, maze: Maze, message: str) -> None:
        tell(": ".join(filter(None, (self.label(name, maze), message))))


def _noted(maze: Maze) -> Maze:
    if maze.note:
        tell(f"{maze.name}: {maze.note}")
    return maze


file_argument = click.argument("file", required=False, type=PATH)
_files = group(
    heading("Reading"),
    click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]..."),
    click.option(
        "--glob",
        multiple=True,
        metavar="PATTERN",
        help="In folders, take these names as well as *.maze and *.maze.json. May be repeated.",
    ),
    read_as,
)
files = bundled("source", Source, _files, fields=Source.FIELDS)
one_file = bundled(
    "source",
    lambda file, **reading: Source([] if file is None else [file], **reading),
    heading("Reading"),
    file_argument,
    read_as,
    ends,
    seed,
    fields=("file", *Source.FIELDS),
)
files_with_ends = bundled("source", Source, _files, ends, seed, fields=Source.FIELDS)
