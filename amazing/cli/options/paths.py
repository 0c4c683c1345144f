"""Which files the summary and the book take from their arguments, and in what order."""

from collections.abc import Iterator
from typing import NamedTuple

import click

from ...errors import MazeError
from ...maze import Maze
from ...support.folders import Complain, files_in
from ...support.progress import track
from . import PATH, bundled, read_as
from .source import Source


class Files(NamedTuple):
    paths: tuple[str, ...]
    glob: tuple[str, ...]
    read_as: str | None

    def mazes(self, complain: Complain) -> Iterator[tuple[str, Maze]]:
        """Yield each maze that can be read, with its name."""
        patterns = ["*.maze", *self.glob]
        names = [name for top in self.paths or ["-"] for name in files_in(top, patterns, complain)]
        for name in track("Reading mazes", names, len(names)):
            try:
                maze = Source(name, self.read_as).load()
            except (MazeError, OSError) as error:
                complain(error)
            else:
                yield name, maze


options = bundled(
    "files",
    Files,
    click.argument("paths", nargs=-1, type=PATH, metavar="PATH..."),
    click.option(
        "--glob",
        multiple=True,
        metavar="PATTERN",
        help="In folders, take these names as well as *.maze. May be repeated.",
    ),
    read_as,
)
