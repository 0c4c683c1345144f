"""Reading the mazes that a command is given: files, folders, streams and standard input."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import click

from ..catalogue import files_in, sifted
from ..draw.look import Look
from ..errors import Complain, MazeError
from ..formats import Hints
from ..formats.writing import MAZES, Inputs, inputs_of
from ..maze import Maze
from ..solve.ends import Place
from ..support.files import Stamp, name_error, stamp
from ..support.progress import track
from . import console, windows
from .command import ERROR, elsewhere, heading, report, tell
from .flags import PATH, bundled, ends, group, of, path_or_stdin, seed

_GRAVITY = (0, 3, 1, ERROR)  # A solver that is lost has less to report than one with no path.
Named = tuple[str, Maze]
read_as = of(Hints)


class Source:
    """A maze that cannot be read is reported and sets `status`, and the rest go on."""

    FIELDS = ("paths", "glob", "format", "wall", "marks", "start", "exit", "seed")

    def __init__(
        self,
        paths: Sequence[str] = (),
        glob: Sequence[str] = (),
        exit: Sequence[Place | None] = (),
        **reading: Any,
    ) -> None:
        """`reading` is the other options of `Maze.load_all`."""
        reading["exit"], *self._more_exits = exit or [None]
        self.is_named = bool(paths)
        self.paths = [each for path in paths for each in windows.expanded(path)] or ["-"]
        self.reading, self._globs = reading, glob
        self.other_inputs: dict[Stamp | None, str] = {}  # That must not be written over either.
        self.status = 0
        self.consequence = ""  # Of an error, to be said with the first.

    @property
    def has_several_files(self) -> bool:
        return len(self.paths) > 1 or (self.paths[0] != "-" and os.path.isdir(self.paths[0]))

    def of(self, path: str) -> "Source":
        """Return a source of just one of the paths, read in the same way."""
        from copy import copy

        part = copy(self)
        part.paths = [path]
        return part

    def inputs(self, look: Look) -> Inputs:
        names = (
            name for path in self.paths for name in files_in(path, self._globs, lambda _: None)
        )
        return dict.fromkeys(map(_stamp, names), MAZES) | self.other_inputs | inputs_of(look)

    def one(self) -> Maze:
        return self.finished(Maze.load(path_or_stdin(self.paths[0]), **self.reading))

    def mazes(self, complain: Complain | None = None, is_survey: bool = False) -> Iterator[Named]:
        """Yield each maze with its name, in which standard input is `-`.

        A survey tells what it passes over, and needs mazes in only one of its folders.
        """
        complain = complain or self.complain
        found = [(path, *sifted(path, self._globs, complain)) for path in self.paths]
        names = [name for _, taken, _ in found for name in taken]
        for path, taken, others in found:
            if not taken and not (names and is_survey):
                complain(MazeError(_passed_over(path, taken, others)))
            elif not taken or (is_survey and others and not self._globs):
                tell(_passed_over(path, taken, others))
        _refuse_to_feed_on_output(names)
        for name in track("Reading mazes", names, len(names)):
            file = path_or_stdin(name)
            before_number = len(getattr(file, "name", name))
            for maze in Maze.load_all(file, on_error=complain, **self.reading):
                try:
                    yield name + (maze.name or "")[before_number:], self.finished(maze)
                except MazeError as error:
                    complain(name_error(error, maze.name))

    def finished(self, maze: Maze) -> Maze:
        """Tell what had to be assumed, and add the exits after the first."""
        if maze.note:
            tell(f"{maze.name}: {maze.note}")
        seed = self.reading.get("seed")
        for number, place in enumerate(self._more_exits, 1):
            earlier = maze.exits
            maze.move_ends(exit=place, seed=None if seed is None else seed + number)
            maze.exits += earlier
        return maze

    def complain(self, error: MazeError | OSError) -> None:
        self.status = ERROR
        console.flush()  # If the fault is in standard output, this ends the run.
        report(error, self.consequence)
        self.consequence = ""

    def each(self, mazes: Iterable[Named], work: Callable[[str, Maze], int | None]) -> int:
        """Do the work on each maze, and return the worst status."""
        for name, maze in mazes:
            try:
                self.status = max(work(name, maze) or 0, self.status, key=_GRAVITY.index)
            except MazeError as error:
                error.source = error.source or self.label(name, maze)
                self.complain(error)
        return self.status

    def label(self, name: str, maze: Maze) -> str | None:
        """Return the name for a message about a maze, unless it may be the only one."""
        return None if [name] == self.paths else maze.name

    def tell(self, name: str, maze: Maze, message: str) -> None:
        tell(": ".join(filter(None, (self.label(name, maze), message))))


def _passed_over(folder: str, taken: list[str], others: list[str]) -> str:
    cause = f"there are no mazes in {folder}"
    if others:
        some = f"{len(others):,} other files, such as {others[0]}" if others[1:] else others[0]
        cause = f"{folder}: passed over {some}" if taken else f"{cause}, only {some}"
    return f"{cause}: --glob takes other names"


def _stamp(name: str) -> Stamp | None:
    return stamp(sys.stdin if name == "-" else name)


def _refuse_to_feed_on_output(names: list[str]) -> None:
    """As cat does: `maze-transform a.maze >> a.maze` would never end."""
    if (output := stamp(sys.stdout)) and os.fstat(1).st_size:
        for name in names:
            if _stamp(name) == output:
                raise click.UsageError(f"{name}: the input file is also standard output")


file_argument = click.argument("file", required=False, type=PATH)
_files = group(
    heading("Reading"),
    click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]..."),
    click.option(
        "--glob",
        multiple=True,
        metavar="PATTERN",
        help="In folders, take these names as well as *.maze and our JSON. May be repeated.",
    ),
    read_as,
)
files = bundled("source", Source, _files, ends, fields=Source.FIELDS)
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
# For a solver, whose --help explains only the ends.
files_briefly = bundled("source", Source, ends, seed, elsewhere, _files, fields=Source.FIELDS)
