"""What the solvers share: their options, and everything after the search."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import click

from ..errors import as_unicode, printable
from ..formats import FORMATS
from ..maze import Maze
from ..solve import OTHER_NAMES, SOLVERS
from ..solve.solution import Solution
from . import animation, console, flags, source, target
from .command import given, refuse_together, tell
from .source import Named, Source

Written = target.Target | target.Folder
Layers = dict[str, Any]  # The `path`, `red` and `blue` of `Maze.show`.


LOST = 3


class Wishes(NamedTuple):
    show: bool
    html: bool
    color: str | None
    verbose: bool
    quiet: bool
    json: bool
    where: target.Where
    animate: bool
    duration: float | None
    versus: tuple[str, ...]


coverage_option = click.option(
    "-c", "--coverage", is_flag=True, help="Draw all that can be reached."
)
solver_options = flags.group(
    target.gathered,  # First, to become one of the wishes.
    flags.bundled(
        "wishes",
        Wishes,
        click.option("-s", "--show", is_flag=True, help="Draw the answer on the maze."),
        click.option("-h", "--html", is_flag=True, help="Colour with HTML spans, not ANSI."),
        click.option(
            "--color",
            type=click.Choice(("always", "auto", "never")),
            metavar="WHEN",
            help="always (unless NO_COLOR is set), auto or never.",
        ),
        click.option("-v", "--verbose", is_flag=True, help="First print the maze's size and rows."),
        click.option("-q", "--quiet", is_flag=True, help="Print nothing: the status tells."),
        click.option("--json", is_flag=True, help="Print the result as one JSON object."),
        target.options("-o", "--output", help="Also write the maze and its answer.", is_brief=True),
        target.folder_options,
        animation.options,
        click.option(
            "--versus",
            type=click.Choice((*SOLVERS, *OTHER_NAMES)),
            multiple=True,
            metavar="SOLVER",
            help=f"Draw another beside it: {', '.join(SOLVERS)}.",
        ),
    ),
    source.files_briefly,
    target.look_and_tiles,
)


class Answer(NamedTuple):
    """A solution, its line, and what to draw.

    `trace` is for --verbose, and `facts` are more keys for --json. Without a `status`, that is 0
    if the solution reached an exit, and else 1.
    """

    solution: Solution
    line: str
    highlights: Callable[[], Layers]
    trace: Iterable[str] = ()
    facts: Mapping[str, object] = {}
    status: int | None = None


def run(
    source: Source, wishes: Wishes, solve: Callable[[Maze], Answer], mazes: Iterable[Named] = ()
) -> int:
    """Solve each maze, write and print all that was asked for, and return the exit status."""
    written = None if wishes.where == target.Where() else wishes.where.destination()
    report, mazes = _Report(source, wishes, written), mazes or source.mazes()

    def work(name: str, maze: Maze) -> int:
        report.add(name, maze, answer := solve(maze))
        return int(not answer.solution) if answer.status is None else answer.status

    return written.run(source, mazes, work, answers=True) if written else source.each(mazes, work)


class _Report:
    def __init__(self, source: Source, wishes: Wishes, written: Written | None) -> None:
        self.wishes, self.written = wishes, written
        self.in_file = written is not None and written.format.plays
        # These ask for a picture, which is printed even without --show unless it goes to a file.
        self.has_own_picture = bool(given("coverage", "crumbs", "heat"))
        self.shows = wishes.show or (self.has_own_picture and not written)
        self.is_named, self.count = source.has_several_files, 0
        refuse_together("json", "show coverage crumbs heat verbose")
        if wishes.versus and not (written and written.format.is_picture):
            raise click.UsageError("--versus needs a picture to draw on: add -o FILE.png or .html")
        if written and written.is_stdout and (printed := given("json", "verbose")):
            raise click.UsageError(f"{printed[0]} needs standard output: give -o FILE as well")
        self.seconds = animation.seconds_to_play(wishes.animate, wishes.duration, self.in_file)

    def add(self, name: str, maze: Maze, answer: Answer) -> None:
        wishes, written = self.wishes, self.written
        if self.has_own_picture:  # All that draw it share one search for the coverage.
            answer = answer._replace(highlights=cache(answer.highlights))
        if self.seconds and not self.in_file:
            animation.play(maze, answer.solution, self.seconds, wishes.color, self._ending(answer))
        if written:
            written.save(name, maze, **self._shown(written, maze, answer))
        if not (wishes.quiet or (written and written.is_stdout)):
            self._print(name, maze, answer)

    def _shown(self, written: Written, maze: Maze, answer: Answer) -> dict[str, Any]:
        if written.format_for(maze.grid, maze.labels).is_data and not self.has_own_picture:
            return {"path": answer.solution.path}
        seconds = self.seconds if self.in_file else None
        if not (seconds or self.wishes.versus or written.format.name == "html"):
            return answer.highlights()
        rivals = map(maze.solve, self.wishes.versus)
        shown = self._ending(answer) if self.seconds or self.wishes.versus else answer.highlights()
        return {"race": [answer.solution, *rivals], "duration": seconds, **shown}

    def _ending(self, answer: Answer) -> Layers:
        """An animation or a race ends on what was explored, unless a flag asks for a picture."""
        return answer.highlights() if self.has_own_picture else {}

    def _print(self, name: str, maze: Maze, answer: Answer) -> None:
        wishes = self.wishes
        if self.shows and self.count:
            console.stdout.write(FORMATS["maze"].separator)  # So that it reads back as a stream.
        elif wishes.html and not (self.shows or self.count):
            tell("--html colours the drawn maze, and so needs --show")
        self.count += 1
        if wishes.verbose:
            console.write(answer.trace)
            console.write([f": Rows: {maze.rows}\n: Cols: {maze.cols}\n"])
            console.write(f": Row: {row}\n" for row in str(maze).split("\n"))
        if wishes.json:
            console.stdout.write(_as_json(name, maze, answer) + "\n")
        else:
            line = f"{printable(name)}:{answer.line}" if self.is_named else answer.line
            console.stdout.write((_as_html(line) if wishes.html else line) + "\n")
        if self.shows:
            plain = "ansi" if console.wants_colour(wishes.color, 1) else "plain"
            style = "html" if wishes.html else plain
            maze.show(**answer.highlights(), style=style, file=console.stdout)


def _as_html(text: str) -> str:
    import html

    return html.escape(text)


def _as_json(name: str, maze: Maze, answer: Answer) -> str:
    import json

    solution = answer.solution
    record = {
        "file": as_unicode(name),
        "solver": solution.solver,
        **({} if maze.grid == "square" else {"grid": maze.grid}),
        "rows": maze.rows,
        "cols": maze.cols,
        "entrance": maze.entrance,
        "exit": solution.exit,
        "found": bool(solution),
        "path": solution.directions if solution else None,
        "length": solution.length,
        "explored": solution.explored,
        **answer.facts,
    }
    return json.dumps(record)


def path_answer(maze: Maze, solution: Solution, coverage: bool) -> Answer:
    """Draw the path in green, over the coverage if that is wanted; with no path, that in red."""
    if not solution:
        return Answer(solution, "No path", lambda: {"red": solution.trail})
    return Answer(
        solution,
        f"Path: {solution.directions} (with length {solution.length})",
        lambda: {"path": solution.path, "blue": maze.coverage() if coverage else ()},
    )
