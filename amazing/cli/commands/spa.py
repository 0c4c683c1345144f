"""maze-solver-spa"""

from ...draw.look import Look
from ...maze import Maze
from ..command import command
from ..options.source import Source
from ..solver import Answer, Wishes, coverage_option, path_answer, run, solver_options

EXAMPLES = """
    mazemaker -e | maze-solver-spa --show
    maze-solver-spa --coverage --color never mazes/10x10-fail.maze
    maze-solver-spa mazes/*-ok.maze
    maze-solver-spa mazes/25x25-hard.maze -o answer.svg
    maze-solver-spa mazes/20x20-wilson.maze --animate --versus dfs -o race.html
"""


@command("maze-solver-spa", EXAMPLES, html_is_h=True)
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, look: Look, coverage: bool) -> int:
    """Find the shortest path through each maze in files and folders, or on standard input.

    Searches breadth first, trying E, N, S and W. Exits 0 with a path, 1 with none, 2 on an error.
    """

    def solve(maze: Maze) -> Answer:
        return path_answer(maze, maze.shortest_path(), coverage)

    return run(source, wishes, look, solve, shows=coverage)
