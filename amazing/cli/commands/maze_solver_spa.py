"""maze-solver-spa"""

import click

from ...maze import Maze
from ..command import command, refuse_together
from ..flags import PATH
from ..solver import Answer, Wishes, coverage_option, path_answer, run, solver_options
from ..source import Source

EXAMPLES = """
    mazemaker -e | maze-solver-spa --show
    maze-solver-spa mazes/25x25-hard.maze -o answer.svg
    maze-solver-spa mazes/20x20-wilson.maze --animate --versus dfs -o race.html
    maze-solver-spa mazes/5x5-ok.maze --try "SEEESSSE" --show
"""


@command("maze-solver-spa", EXAMPLES, html_is_h=True)
@click.option(
    "--try",
    "attempt",
    type=PATH,
    metavar="PATH",
    help="Check a path, such as SEES, '3E 2S' or @FILE.",
)
@click.option("--heat", is_flag=True, help="Colour the cells by their distance.")
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, attempt: str | None, heat: bool, coverage: bool) -> int:
    """Find the shortest path through each maze in files and folders, or on standard input.

    Searches breadth first, trying E, N, S and W. Exits 0 with a path, 1 with none, 2 on an error.
    """
    refuse_together("attempt", "heat", "coverage")
    if attempt is not None:
        from ..grading import grade

        return grade(attempt, source, wishes)

    def solve(maze: Maze) -> Answer:
        answer = path_answer(maze, solution := maze.shortest_path(), coverage)
        if heat:
            return answer._replace(highlights=lambda: {"path": solution.path, "heat": True})
        return answer

    return run(source, wishes, solve)
