"""--try: grading somebody's path."""

from collections.abc import Callable

import click

from ..errors import OptionError, describe
from ..maze import Maze
from ..support import files
from ..support.text import decode
from .options import path_or_stdin
from .options.source import Source
from .solver import Answer


def grader(attempt: str, source: Source) -> Callable[[Maze], Answer]:
    """Read the steps, or the file that `@NAME` names, and return what tries them on a maze."""
    if attempt == "@-" and "-" in source.paths:
        raise click.UsageError("the maze and the path cannot both come from standard input")
    steps = _read(attempt[1:]) if attempt.startswith("@") else attempt

    def grade(maze: Maze) -> Answer:
        try:
            walk = maze.walk(steps)
        except OptionError as error:  # What is no path is refused once, and not for each maze.
            error.source = attempt[1:] if attempt.startswith("@") else None
            raise click.UsageError(describe(error)) from None
        facts = {name: getattr(walk, name) for name in ("verdict", "end", "blocked", "shortest")}
        colour = "path" if walk else "red"
        return Answer(walk, walk.verdict, lambda: {colour: walk.trail}, facts=facts)

    return grade


def _read(name: str) -> str:
    if not name:
        raise click.UsageError("--try needs a file's name after the @")
    with files.naming(file := path_or_stdin(name)):
        return decode(files.read(file))
