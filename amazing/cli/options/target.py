"""Where a command writes, and in which format."""

import os
import stat
from contextlib import suppress
from typing import IO, Any

import click

from ...draw.look import Look
from ...formats import WRITABLE
from ...formats.writing import choose_format
from ...maze import Maze
from .. import console
from . import PATH, Decorator, group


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


class Target:
    """A file, or standard output. Making one checks the options, before any work is done."""

    def __init__(self, path: str | None, format: str | None, look: Look) -> None:
        self.path = None if path == "-" else path
        self.format = choose_format(format, self.path, look)
        self.look = look
        if self.format.binary and self._is_terminal():
            remedy = "give -o FILE, or pipe it"
            raise click.UsageError(
                f"{self.format.name} is binary and would garble the terminal: {remedy}"
            )

    @property
    def is_stdout(self) -> bool:
        return self.path in (None, "/dev/stdout", "/dev/fd/1")

    @property
    def file(self) -> str | IO[Any]:
        return console.stdout if self.path is None else self.path

    def _is_terminal(self) -> bool:
        if self.path is None:
            return os.isatty(1)
        with suppress(OSError):
            if stat.S_ISCHR(os.stat(self.path).st_mode):
                with open(self.path, "wb") as device:
                    return device.isatty()
        return False

    def save(self, maze: Maze, **shown: Any) -> None:
        maze.save(self.file, self.format.name, look=self.look, **shown)
