"""Where a command writes, and in which format."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, pairwise
from typing import IO, Any

import click

from ...draw.look import Look
from ...draw.tiles import Tiles
from ...errors import MazeError
from ...formats import FORMATS, WRITABLE, Format
from ...formats.writing import (
    check_streams,
    choose_format,
    extension_for,
    is_left_open,
    photo_format,
    usual_format,
)
from ...maze import Maze
from ...support import files
from .. import console
from ..command import ERROR, given, refuse_together
from . import PATH, Decorator, group
from .source import Named, Source

Work = Callable[[str, Maze], int | None]


def options(
    *spellings: str,
    formats: tuple[str, ...] = WRITABLE,
    help: str = "Write to a file, not standard output.",
) -> Decorator:
    return group(
        click.option(*spellings, "output", type=PATH, metavar="FILE", help=help),
        click.option(
            "--to",
            type=click.Choice(formats, case_sensitive=False),
            metavar="FORMAT",
            help=f"Write {', '.join(formats)}. [default: by the file's extension]",
        ),
    )


folder_options = group(
    click.option(
        "--out-dir", type=PATH, metavar="DIR", help="Write each maze to a file of its own here."
    ),
    click.option("--force", is_flag=True, help="Replace files that are in that folder."),
)


class Target:
    """A file, or standard output. Making one checks the options, before any work is done.

    An `answer` may be drawn on a photo, which is not known until the maze has been read.
    """

    def __init__(
        self,
        path: str | None,
        format: str | None,
        look: Look,
        tiles: Tiles | None = None,
        grid: str = "square",
        answer: bool = False,
    ) -> None:
        self.path = None if path == "-" else path
        self._to, self._on_photo = format, photo_format(format, self.path, look) if answer else None
        self.format = self._on_photo or choose_format(
            format, self.path, look, tiles=tiles, grid=grid
        )
        self._is_open = not self._on_photo and is_left_open(format, self.path, look)
        self._separator = ""
        self.look, self.tiles = look, tiles or Tiles()
        self._stream: IO[Any] | None = console.stdout if self.path is None else None
        self._opened, self._saved = ExitStack(), 0
        if self.format.binary and self._is_terminal():
            cause = f"{self.format.name} is binary and would garble the terminal"
            raise click.UsageError(f"{cause}: give -o FILE, or pipe it")

    @property
    def is_stdout(self) -> bool:
        return self.path in (None, "/dev/stdout", "/dev/fd/1")

    @property
    def file(self) -> str | IO[Any]:
        return self._stream or self.path or ""

    def _is_terminal(self) -> bool:
        if self.path is None:
            return os.isatty(1)
        with suppress(OSError):
            if stat.S_ISCHR(os.stat(self.path).st_mode):
                with open(self.path, "wb") as device:
                    return device.isatty()
        return False

    def run(self, source: Source, mazes: Iterable[Named], work: Work) -> int:
        """Do work that calls `save` on each maze. A file is written whole, or not at all."""
        with self._opened:
            is_plain = self.is_stdout and not self.format.is_picture and self.path is None
            status = source.each(mazes if is_plain else self._looking_ahead(source, mazes), work)
            if self._stream and self.path:
                self._spare_input(source)
                if not self._saved:
                    raise click.exceptions.Exit(status)
        return status

    def _looking_ahead(self, source: Source, mazes: Iterable[Named]) -> Iterator[Named]:
        """Learn whether a second maze follows the first, which makes the file a stream."""
        for named, following in pairwise(chain(mazes, [None])):
            if following:
                check_streams(self.format)
                if self.path and not self._stream:
                    self._stream = self._opened.enter_context(files.writing(self.path))
            self._spare_input(source)
            assert named
            yield named

    def _spare_input(self, source: Source) -> None:
        if source.status == ERROR and self.path and source.reads(self.path):
            raise click.UsageError(f"{self.path} is left as it was, so that nothing is lost")

    def format_for(self, maze: Maze) -> Format:
        return FORMATS[usual_format(maze.grid)] if self._is_open else self.format

    def save(self, name: str, maze: Maze, **shown: Any) -> None:
        format = self.format_for(maze)
        if self._saved and self._stream:
            self._stream.write((self._separator or format.separator).encode())
        if self._is_open and format.is_data and self.path is None and os.isatty(1):
            maze.show(shown.get("path") or (), style="plain", file=console.stdout)  # For a person.
        else:
            to = self._to if self._on_photo else format.name
            maze.save(self.file, to, look=self.look, tiles=self.tiles, **shown)
        self._separator = format.separator
        self._saved += 1


class Folder:
    """A file for each maze, named after its source, in the same subfolders."""

    def __init__(
        self, path: str, format: str | None, look: Look, tiles: Tiles, force: bool
    ) -> None:
        self.path, self.look, self.tiles, self.force = path, look, tiles, force
        self.format = choose_format(format, None, look, tiles=tiles)
        self._is_open = is_left_open(format, None, look)
        self._written: set[str] = set()

    def run(self, source: Source, mazes: Iterable[Named], work: Work) -> int:
        self._tops = [os.path.join(top, "") for top in source.paths if os.path.isdir(top)]
        self._source = source
        return source.each(mazes, work)

    def save(self, name: str, maze: Maze, **shown: Any) -> None:
        format = FORMATS[usual_format(maze.grid)] if self._is_open else self.format
        path = self._path_for(name, extension_for(format, maze.grid))
        if os.path.normcase(path) in self._written:
            raise MazeError(f"{path} was just written for another maze of the same name")
        if self._source.reads(path):
            raise MazeError(f"{path} is one of the files being read: choose another folder")
        if os.path.lexists(path) and not self.force:
            raise MazeError(f"{path} exists: give --force to replace it")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        maze.save(path, format.name, look=self.look, tiles=self.tiles, **shown)
        self._written.add(os.path.normcase(path))

    def _path_for(self, name: str, extension: str) -> str:
        file, number = files.split_number(name)
        top = next((top for top in self._tops if file.startswith(top)), None)
        inside = file[len(top) :] if top else "maze" if file == "-" else os.path.basename(file)
        stem = os.path.splitext(inside)[0].removesuffix(".maze") + (
            f"#{number}" if number > 1 else ""
        )
        return os.path.join(self.path, f"{stem}.{extension}")


def file_or_folder(
    output: str | None,
    to: str | None,
    look: Look,
    tiles: Tiles,
    out_dir: str | None,
    force: bool,
    answer: bool = False,
) -> Target | Folder:
    refuse_together("output", "out_dir")
    if out_dir is None and given("force"):
        raise click.UsageError("--force needs --out-dir")
    if out_dir is None:
        return Target(output, to, look, tiles, answer=answer)
    return Folder(out_dir, to, look, tiles, force)
