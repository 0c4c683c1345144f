"""--try: grading somebody's path."""

from collections.abc import Callable

import click

from ..errors import OptionError
from ..formats.text.encoding import decode
from ..maze import Maze
from ..solve.algorithms.walk import parse_steps
from ..support import files
from ..tilings import GRIDS
from .options.source import Source, path_or_stdin
from .solver import Answer


def grader(attempt: str, source: Source) -> Callable[[Maze], Answer]:
    """Read the steps, or the file that `@NAME` names, and return what tries them on a maze."""
    if attempt == "@-" and "-" in source.paths:
        raise click.UsageError("the maze and the path cannot both come from standard input")
    steps = _read(attempt[1:]) if attempt.startswith("@") else _checked(attempt)

    def grade(maze: Maze) -> Answer:
        walk = maze.walk(steps)
        facts = {name: getattr(walk, name) for name in ("verdict", "end", "blocked", "shortest")}
        colour = "path" if walk else "red"
        return Answer(walk, walk.verdict, lambda: {colour: walk.trail}, facts=facts)

    return grade


def _read(name: str) -> str:
    if not name:
        raise click.UsageError("--try needs a file's name after the @")
    with files.naming(file := path_or_stdin(name)):
        return _checked(decode(files.read(file)))


def _checked(steps: str) -> str:
    """Refuse what is no path on any grid once, and not for each maze."""
    refusals = []
    for row in GRIDS.values():
        try:
            parse_steps(steps, row.tiling(2, 2))
        except OptionError as refusal:
            refusals.append(refusal)
        else:
            return steps
    raise refusals[0]
