"""Reading the maze that a command is given."""

import os
import sys
from typing import NamedTuple

import click

from ..maze import Maze
from ..solve.ends import Place
from . import options
from .command import tell


class Source(NamedTuple):
    file: str | None = None
    read_as: str | None = None
    start: Place | None = None
    exit: Place | None = None

    @property
    def name(self) -> str:
        return self.file or "-"

    def load(self, seed: int | None = None) -> Maze:
        piped = self.file in (None, "-")
        if piped and (os.isatty(0) or not sys.stdin):
            raise click.UsageError("give a maze file, or pipe one in; --help shows how")
        source = sys.stdin.buffer if piped else str(self.file)
        maze = Maze.load(source, self.read_as, start=self.start, exit=self.exit, seed=seed)
        if maze.note:
            tell(f"{'<stdin>' if piped else self.file}: {maze.note}")
        return maze


file_argument = click.argument("file", required=False, type=options.PATH)
source = options.bundled("source", Source, file_argument, options.read_as, options.ends)
