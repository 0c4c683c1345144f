"""maze-solver-fill"""

from ...maze import Maze
from ..command import command
from ..solver import Answer, Layers, Wishes, coverage_option, path_answer, run, solver_options
from ..source import Source

EXAMPLES = """
    mazemaker -a kruskal --braid 0.1 | maze-solver-fill --show
    maze-solver-fill mazes/20x20-wilson.maze --animate -o filling.html
"""


@command("maze-solver-fill", EXAMPLES, html_is_h=True)
@coverage_option
@solver_options
def main(source: Source, wishes: Wishes, coverage: bool) -> int:
    """Fill the dead ends of each maze in files and folders, or on standard input.

    What is left holds every way through, and the shortest is printed. The filled cells are drawn
    blue. Exits 0 with a path, 1 with none, 2 on an error.
    """

    def solve(maze: Maze) -> Answer:
        solution = maze.fill_dead_ends()

        def highlights() -> Layers:
            shown = {"path": solution.path} if solution else {"red": maze.coverage()}
            return shown | {"blue": maze.coverage() if coverage else solution.filled}

        return path_answer(maze, solution, coverage)._replace(highlights=highlights)

    return run(source, wishes, solve)
