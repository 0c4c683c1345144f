"""maze-solver-spa"""

from ...draw.look import Look
from ..command import command
from ..options.source import Source
from ..solver import Run, Wishes, coverage_option, path_highlights, path_line, solver_options

EXAMPLES = """
    mazemaker -e | maze-solver-spa --show
    maze-solver-spa --coverage --color never mazes/10x10-fail.maze
    maze-solver-spa mazes/25x25-hard.maze -o answer.svg
    maze-solver-spa mazes/20x20-wilson.maze --animate --versus dfs -o race.html
"""


@command("maze-solver-spa", EXAMPLES, html_is_h=True)
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, look: Look, coverage: bool) -> int:
    """Find the shortest path through the maze in FILE, or on standard input.

    Searches breadth first, trying E, N, S and W. Exits 0 with a path, 1 with none, 2 on an error.
    """
    run = Run(source, wishes, look)
    solution = run.maze.shortest_path()
    return run.finish(
        solution,
        path_line(solution),
        lambda: path_highlights(run.maze, solution, coverage),
        coverage,
    )
