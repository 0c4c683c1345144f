"""maze-solver-astar"""

from ..command import command
from ..solver import Wishes, coverage_option, path_answer, run, solver_options
from ..source import Source

EXAMPLES = """
    mazemaker -e | maze-solver-astar --show
    maze-solver-astar --json mazes/20x20-braided.maze
    maze-solver-astar mazes/20x20-braided.maze --animate --versus spa -o race.html
"""


@command("maze-solver-astar", EXAMPLES, html_is_h=True)
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, coverage: bool) -> int:
    """Find the shortest path by A* through each maze in files and folders, or on standard input.

    Leans towards the nearest exit, and so explores less than maze-solver-spa. Exits 0 with a path,
    1 with none, 2 on an error.
    """
    return run(source, wishes, lambda maze: path_answer(maze, maze.a_star(), coverage))
