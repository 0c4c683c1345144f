"""What the solvers share: their options, and everything after the search."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from typing import Any, NamedTuple

import click

from ..errors import as_unicode, printable
from ..formats import FORMATS
from ..maze import Maze
from ..solve import OTHER_NAMES, SOLVERS
from ..solve.solution import Solution
from ..support.options import declare, declaring
from . import animation, console, flags, source, target
from .command import Function, given, refuse_together, tell
from .source import Named, Source

Written = target.Target | target.Folder
Layers = dict[str, Any]  # The `path`, `red` and `blue` of `Maze.show`.

LOST = 3


@declaring
class Wishes(NamedTuple):
    """What is to be printed."""

    show: bool = declare("Draw the answer on the maze.", "-s")
    html: bool = declare("Colour with HTML spans, not ANSI.", "-h")
    color: str | None = declare(
        "always (unless NO_COLOR is set), auto or never.",
        "WHEN",
        choices=("always", "auto", "never"),
    )
    verbose: bool = declare("First print the maze's size and rows.", "-v")
    quiet: bool = declare("Print nothing: the status tells.", "-q")
    json: bool = declare("Print the result as one JSON object.")


class Answer(NamedTuple):
    """A solution and what to say of it. `trace` is for --verbose, and `facts` for --json."""

    solution: Solution
    line: str
    status: int
    highlights: Callable[[], Layers]
    trace: Iterable[str] = ()
    facts: Mapping[str, object] = {}


class Solving:
    """One run of a solver's command."""

    FIELDS = ("source", "wishes", "where", "animate", "duration", "versus")

    def __init__(
        self,
        source: Source,
        wishes: Wishes,
        where: target.Where,
        animate: bool,
        duration: float | None,
        versus: tuple[str, ...],
    ) -> None:
        self.source, self.wishes, self.versus = source, wishes, versus
        written = self.written = None if where == target.Where() else where.destination()
        self.in_file = written is not None and written.format.plays
        # These ask for a picture, which is printed even without --show unless it goes to a file.
        self.has_own_picture = bool(given("coverage", "crumbs", "heat"))
        self.shows = wishes.show or (self.has_own_picture and not written)
        self.is_named, self.count = source.has_several_files, 0
        refuse_together("json", "show coverage crumbs heat verbose")
        if versus and not (written and written.format.is_picture):
            raise click.UsageError("--versus needs a picture to draw on: add -o FILE.png or .html")
        if written and written.is_stdout and (printed := given("json", "verbose")):
            raise click.UsageError(f"{printed[0]} needs standard output: give -o FILE as well")
        self.seconds = animation.seconds_to_play(animate, duration, self.in_file)

    def run(self, solve: Callable[[Maze], Answer], mazes: Iterable[Named] = ()) -> int:
        """Solve each maze, write and print all that was asked for, and return the exit status."""

        def work(name: str, maze: Maze) -> int:
            self._report(name, maze, answer := solve(maze))
            return answer.status

        mazes = mazes or self.source.mazes()
        if self.written:
            return self.written.run(self.source, mazes, work, answers=True)
        return self.source.each(mazes, work)

    def _report(self, name: str, maze: Maze, answer: Answer) -> None:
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
        if not (seconds or self.versus or written.format.name == "html"):
            return answer.highlights()
        rivals = map(maze.solve, self.versus)
        shown = self._ending(answer) if self.seconds or self.versus else answer.highlights()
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


@flags.bundled("wishes", Wishes, flags.of(Wishes))
@target.options("-o", "--output", help="Also write the maze and its answer.", is_brief=True)
@target.folder_options
@animation.options
@click.option(
    "--versus",
    type=click.Choice((*SOLVERS, *OTHER_NAMES)),
    multiple=True,
    metavar="SOLVER",
    help=f"Draw another beside it: {', '.join(SOLVERS)}.",
)
@source.files_briefly
@target.look_and_tiles
@flags.bundled("solving", Solving, fields=Solving.FIELDS)
def _gathered(**values: Any) -> dict[str, Any]:
    return values


def solver_options(function: Function) -> Function:
    """Give a command those options, as `solving`. To build them for each would slow the start."""
    call = wraps(function)(lambda **values: function(**_gathered(**values)))
    vars(call)["__click_params__"] = [*vars(_gathered)["__click_params__"]]
    return call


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
        return Answer(solution, "No path", 1, lambda: {"red": solution.trail})
    return Answer(
        solution,
        f"Path: {solution.directions} (with length {solution.length})",
        0,
        lambda: {"path": solution.path, "blue": maze.coverage() if coverage else ()},
    )
