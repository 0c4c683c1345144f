"""Where a command writes a maze, and in which format."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress

import click

from .. import export
from ..draw.highlights import Highlights
from ..draw.look import Look
from ..formats.files import write_whole
from ..maze import Maze, exported
from . import console


class Target:
    """A file, or standard output. Making one checks the options, before any work is done."""

    def __init__(self, path: str | None, format: str | None, look: Look) -> None:
        self.path = None if path == "-" else path
        self.format = export.choose_format(format, self.path, look)
        self.look = look
        if self.format in export.BINARY and self._is_terminal():
            raise click.UsageError(
                f"{self.format} is binary and would garble the terminal: give -o FILE, or pipe it"
            )

    @property
    def is_stdout(self) -> bool:
        return self.path in (None, "/dev/stdout", "/dev/fd/1")

    def _is_terminal(self) -> bool:
        if self.path is None:
            return os.isatty(1)
        with suppress(OSError):
            if stat.S_ISCHR(os.stat(self.path).st_mode):
                with open(self.path, "wb") as device:
                    return device.isatty()
        return False

    def write(self, chunks: Iterable[bytes]) -> None:
        if self.path is None:
            console.write_bytes(chunks)
        else:
            write_whole(self.path, chunks)

    def save(self, maze: Maze, highlights: Highlights | None = None) -> None:
        self.write(exported(maze, self.format, highlights or Highlights(), self.look))
