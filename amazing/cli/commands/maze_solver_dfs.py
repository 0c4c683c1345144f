"""maze-solver-dfs"""

import click

from ...maze import Maze
from ..command import command, refuse_together
from ..solver import Answer, Wishes, coverage_option, path_answer, run, solver_options
from ..source import Source

EXAMPLES = """
    maze-solver-dfs --crumbs mazes/20x20-wilson.maze
    mazemaker -a prim --animate | maze-solver-dfs --animate
    maze-solver-dfs --seed 3 --json mazes/20x20-wilson.maze
"""


@command("maze-solver-dfs", EXAMPLES, html_is_h=True)
@click.option(
    "--crumbs", is_flag=True, help="Draw the search as it ended: forward red, abandoned blue."
)
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, crumbs: bool, coverage: bool) -> int:
    """Explore each maze in files and folders, or on standard input, depth first.

    Tries E, N, S and W, or with --seed a shuffled order, and stops at the exit. Where there are
    loops its path need not be the shortest. Exits 0 with a path, 1 with none, 2 on an error.
    """
    refuse_together("crumbs", "coverage")

    def solve(maze: Maze) -> Answer:
        solution = maze.depth_first(source.reading["seed"])
        answer = path_answer(maze, solution, coverage)
        if crumbs:
            return answer._replace(
                highlights=lambda: {"red": solution.path, "blue": solution.trail}
            )
        return answer

    return run(source, wishes, solve)
