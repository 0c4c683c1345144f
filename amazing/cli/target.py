"""Where a command writes, and in which format."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import click

from ..draw.look import Look, Tiles
from ..errors import MazeError
from ..formats import WRITABLE, writing
from ..maze import Maze
from ..support import files
from . import console
from .command import ERROR, refuse_together, refuse_without
from .flags import PATH, Decorator, bundled, group, of

if TYPE_CHECKING:  # mazemaker reads no maze, and starts sooner without the readers.
    from .source import Named, Source

Work = Callable[[str, Maze], int | None]


def options(
    *spellings: str,
    formats: tuple[str, ...] = WRITABLE,
    help: str = "Write to a file, not standard output.",
    is_brief: bool = False,
) -> Decorator:
    listed = "this format" if is_brief else ", ".join(formats)
    return group(
        click.option(*spellings, "output", type=PATH, metavar="FILE", help=help),
        click.option(
            "--to",
            type=click.Choice(formats, case_sensitive=False),
            metavar="FORMAT",
            help=f"Write {listed}. [default: by the extension]",
        ),
    )


folder_options = group(
    click.option(
        "--out-dir", type=PATH, metavar="DIR", help="Write each maze to a file of its own here."
    ),
    click.option("--force", is_flag=True, help="Replace files that are in that folder."),
)


class Where(NamedTuple):
    """The options that say where mazes are written, and how."""

    output: str | None = None
    to: str | None = None
    out_dir: str | None = None
    force: bool = False
    look: Look = Look()
    tiles: Tiles = Tiles()

    def destination(self) -> "Target | Folder":
        refuse_together("output", "out_dir")
        refuse_without("out_dir", "force")
        return Target(self) if self.out_dir is None else Folder(self, self.out_dir)


# It also passes them, with whichever of the options above a command has, as one argument: `where`.
look_and_tiles = group(
    bundled("look", Look, of(Look)), bundled("tiles", Tiles, of(Tiles)), bundled("where", Where)
)


class Target(writing.Output):
    """A file, or standard output."""

    def __init__(self, where: Where) -> None:
        super().__init__(where.to, where.output, where.look, where.tiles)
        self.path = None if where.output == "-" else where.output
        self.is_stdout = self.path in (None, "/dev/stdout", "/dev/fd/1")
        self.file: str | IO[Any] = self.path or console.stdout
        self._separator: str | None = None
        if self.format.companion and self.is_stdout:
            cause = f"{self.format.name} needs {self.format.companion} beside it"
            raise click.UsageError(f"{cause}: give -o FILE")
        if self.format.binary and self._is_terminal():
            cause = f"{self.format.name} is binary and would garble the terminal"
            raise click.UsageError(f"{cause}: give -o FILE, or pipe it")

    def _is_terminal(self) -> bool:
        if self.path is None:
            return os.isatty(1)
        with suppress(OSError):
            if stat.S_ISCHR(os.stat(self.path).st_mode):
                with open(self.path, "wb") as device:
                    return device.isatty()
        return False

    def run(
        self, source: "Source", mazes: Iterable["Named"], work: Work, answers: bool = False
    ) -> int:
        """Do work that calls `save` on each maze. A run that fails leaves an old file as it was."""
        if self.path is None:
            return source.each(self._fitting(mazes), work)
        inputs, named = source.inputs(self.look), None if self.is_open else self.format
        writing.spare_inputs(self.path, inputs, named, answers, as_stream=True)
        is_old = not self.is_stdout and os.path.isfile(self.path)
        source.consequence = f"; {self.path} is left as it was" * is_old
        with files.writing(self.path) as self.file:
            status = source.each(self._fitting(mazes), work)
            if self._separator is None or (is_old and status == ERROR):
                raise click.exceptions.Exit(status)
        writing.add_companion(self.format, self.path)
        return status

    def _fitting(self, mazes: Iterable["Named"]) -> Iterable["Named"]:
        """Refuse a second maze for a picture before the first is written."""
        if self.format.holds_one_maze and len(mazes := [*islice(mazes, 2)]) > 1:
            self.check_streams()
        return mazes

    def save(self, name: str, maze: Maze, **shown: Any) -> None:
        format = self.format_for(maze.grid, maze.labels)
        if self._separator is not None and not isinstance(self.file, str):
            self.file.write((self._separator or format.separator).encode())
        if format.is_data and self.is_open and not self.path and os.isatty(1):
            maze.show(shown.get("path") or (), style="plain", file=console.stdout)  # For a person.
        else:
            maze.save(self.file, format.name, look=self.look, tiles=self.tiles, **shown)
        self._separator = format.separator


class Folder(writing.Output):
    """A file for each maze, named after its source, in the same subfolders."""

    is_stdout = False

    def __init__(self, where: Where, path: str) -> None:
        super().__init__(where.to, None, where.look, where.tiles)
        self.path, self.force = path, where.force
        self._written: set[str] = set()
        self._has_more = False

    def run(
        self, source: "Source", mazes: Iterable["Named"], work: Work, answers: bool = False
    ) -> int:
        self._tops = [os.path.join(top, "") for top in source.paths if os.path.isdir(top)]
        self._inputs = source.inputs(self.look)
        return source.each(self._looking_ahead(mazes) if self.format.is_picture else mazes, work)

    def _looking_ahead(self, mazes: Iterable["Named"]) -> Iterator["Named"]:
        """Learn whether a maze starts a stream before its picture is named."""
        for named, following in pairwise(chain(mazes, [None])):
            assert named
            self._has_more = following is not None and files.split_number(following[0])[1] > 1
            yield named

    def save(self, name: str, maze: Maze, **shown: Any) -> None:
        path = self._path_for(name, self.extension_for(maze.grid, maze.labels))
        if os.path.normcase(path) in self._written:
            raise MazeError(f"{path} was just written for another maze of the same name")
        if (old := files.stamp(path)) and old in self._inputs:
            raise MazeError(f"{path} is one of the files being read: choose another folder")
        if os.path.lexists(path) and not self.force:
            raise MazeError(f"{path} exists: give --force to replace it")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        format = self.format_for(maze.grid, maze.labels)
        maze.save(path, format.name, look=self.look, tiles=self.tiles, **shown)
        self._written.add(os.path.normcase(path))

    def _path_for(self, name: str, extension: str) -> str:
        file, number = files.split_number(name)
        top = next((top for top in self._tops if file.startswith(top)), None)
        inside = file[len(top) :] if top else "maze" if file == "-" else os.path.basename(file)
        stem = os.path.splitext(inside)[0].removesuffix(".maze")
        if number > 1 or self._has_more:  # Pictures sort, as the files of a data set must.
            stem += f"-{number:06}" if self.format.is_picture else f"#{number}"
        return os.path.join(self.path, f"{stem}.{extension}")
