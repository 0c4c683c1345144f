"""Reading the maze that a command is given."""

import os
import sys
from typing import BinaryIO, NamedTuple

import click

from ...maze import Maze
from ...solve.ends import Place
from ..command import tell
from . import PATH, bundled, ends, read_as, seed


def path_or_stdin(name: str) -> str | BinaryIO:
    if name != "-":
        return name
    if os.isatty(0) or not sys.stdin:
        raise click.UsageError("give a maze file, or pipe one in; --help shows how")
    return sys.stdin.buffer


class Source(NamedTuple):
    file: str | None = None
    read_as: str | None = None
    start: Place | None = None
    exit: Place | None = None
    seed: int | None = None

    @property
    def name(self) -> str:
        return "-" if self.file is None else self.file

    def load(self) -> Maze:
        source = path_or_stdin(self.name)
        maze = Maze.load(source, self.read_as, start=self.start, exit=self.exit, seed=self.seed)
        if maze.note:
            tell(f"{maze.name}: {maze.note}")
        return maze


file_argument = click.argument("file", required=False, type=PATH)
options = bundled("source", Source, file_argument, read_as, ends, seed)
