"""What the solvers share: their options, and everything after the search."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import click

from ..draw.look import Look
from ..errors import as_unicode
from ..maze import Maze
from ..solve import SOLVERS
from ..solve.solution import Solution
from . import console, options
from .command import given, refuse_together
from .options import animation, source, target
from .options.source import Source

Highlights = dict[str, Any]  # The `path`, `red` and `blue` of `Maze.show`.


class Wishes(NamedTuple):
    show: bool
    html: bool
    color: str | None
    verbose: bool
    quiet: bool
    json: bool
    output: str | None
    to: str | None
    animate: bool
    duration: float | None
    versus: tuple[str, ...]


coverage_option = click.option(
    "-c", "--coverage", is_flag=True, help="Draw all that can be reached: blue, or red if no path."
)
solver_options = options.group(
    options.bundled(
        "wishes",
        Wishes,
        click.option("-s", "--show", is_flag=True, help="Draw the answer on the maze."),
        click.option("-h", "--html", is_flag=True, help="Colour with HTML spans, not ANSI."),
        click.option(
            "--color",
            type=click.Choice(("always", "auto", "never")),
            help="Without colour the answer is in heavy glyphs. [default: always, unless NO_COLOR]",
        ),
        click.option("-v", "--verbose", is_flag=True, help="First print the maze's size and rows."),
        click.option("-q", "--quiet", is_flag=True, help="Print nothing: the status tells."),
        click.option("--json", is_flag=True, help="Print the result as one JSON object."),
        target.options("-o", "--output", help="Also write the maze, with its answer, to a file."),
        animation.options,
        click.option(
            "--versus",
            type=click.Choice(tuple(SOLVERS)),
            multiple=True,
            help="Put another solver beside this one on an .html page. May be repeated.",
        ),
    ),
    source.options,
    options.look(),
)


class Run:
    """One run of a solver. Making it checks the options and reads the maze."""

    def __init__(self, origin: Source, wishes: Wishes, look: Look) -> None:
        self.name, self.wishes = origin.name, wishes
        writes = wishes.output is not None or wishes.to or any(look)
        self.target = target.Target(wishes.output, wishes.to, look) if writes else None
        self.on_page = self.target is not None and self.target.format.plays
        refuse_together("json", "show coverage crumbs verbose")
        if wishes.versus and not self.on_page:
            raise click.UsageError("--versus needs a page to draw on: add -o FILE.html")
        printed = given("json", "verbose")
        if self.target and self.target.is_stdout and printed:
            raise click.UsageError(f"{printed[0]} needs standard output: give -o FILE as well")
        self.maze = origin.load()
        self.seconds = animation.seconds_to_play(wishes.animate, wishes.duration, self.on_page)

    def finish(
        self,
        solution: Solution,
        answer: str,
        highlights: Callable[[], Highlights],
        shows: bool = False,
        trace: Iterable[str] = (),
    ) -> int:
        """Write and print all that was asked for, and return the exit status.

        With `shows`, the maze is drawn even without --show, unless it goes to a file.
        """
        wishes, maze = self.wishes, self.maze
        highlights = cache(highlights)  # A file and --show share one search for the coverage.
        if self.seconds and not self.on_page:
            animation.play(maze, solution, self.seconds, wishes.color)
        if self.target:
            self._write(self.target, solution, highlights())
        if wishes.quiet or (self.target and self.target.is_stdout):
            return int(not solution)
        if wishes.verbose:
            console.write(trace)
            console.write(self._rows())
        console.write([self._as_json(solution) if wishes.json else answer, "\n"])
        if wishes.show or (shows and not self.target):
            plain = "ansi" if console.wants_colour(wishes.color, 1) else "plain"
            maze.show(**highlights(), style="html" if wishes.html else plain, file=console.stdout)
        return int(not solution)

    def _rows(self) -> Iterator[str]:
        yield f": Rows: {self.maze.rows}\n: Cols: {self.maze.cols}\n"
        yield from (f": Row: {row}\n" for row in str(self.maze).split("\n"))

    def _as_json(self, solution: Solution) -> str:
        import json

        maze = self.maze
        record = {
            "file": as_unicode(self.name),
            "solver": solution.solver,
            "rows": maze.rows,
            "cols": maze.cols,
            "entrance": maze.entrance,
            "exit": solution.exit,
            "found": bool(solution),
            "path": solution.directions if solution else None,
            "length": solution.length,
            "explored": solution.explored,
        }
        return json.dumps(record)

    def _write(self, written: target.Target, solution: Solution, highlights: Highlights) -> None:
        if written.format.plays:
            race = [solution, *map(self.maze.solve, self.wishes.versus)]
            written.save(self.maze, race=race, duration=self.seconds, **highlights)
        else:
            written.save(
                self.maze, **{"path": solution.path} if written.format.is_data else highlights
            )


def path_line(solution: Solution) -> str:
    return f"Path: {solution.directions} (with length {solution.length})" if solution else "No path"


def path_highlights(maze: Maze, solution: Solution, coverage: bool) -> Highlights:
    """Return the path in green, over the coverage if that is wanted; with no path, that in red."""
    if not solution:
        return {"red": solution.trail}
    return {"path": solution.path, "blue": maze.coverage() if coverage else ()}
