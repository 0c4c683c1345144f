"""maze-solver-spa, -dfs, -astar, -fill and -wall"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from ...maze import Maze
from ..command import command, refuse_together
from ..flags import PATH
from ..solver import LOST, Answer, Layers, Solving, path_answer, solver_options

if TYPE_CHECKING:
    from ...solve.wall_follower import WallSolution

_coverage = click.option("-c", "--coverage", is_flag=True, help="Draw all that can be reached.")

SPA_EXAMPLES = """
    mazemaker -e | maze-solver-spa --show
    maze-solver-spa mazes/25x25-hard.maze -o answer.svg
    maze-solver-spa mazes/20x20-wilson.maze --animate --versus dfs -o race.html
    maze-solver-spa mazes/5x5-ok.maze --try "SEEESSSE" --show
"""
DFS_EXAMPLES = """
    maze-solver-dfs --crumbs mazes/20x20-wilson.maze
    mazemaker -a prim --animate | maze-solver-dfs --animate
    maze-solver-dfs --seed 3 --json mazes/20x20-wilson.maze
"""
ASTAR_EXAMPLES = """
    mazemaker -e | maze-solver-astar --show
    maze-solver-astar --json mazes/20x20-braided.maze
    maze-solver-astar mazes/20x20-braided.maze --animate --versus spa -o race.html
"""
FILL_EXAMPLES = """
    mazemaker -a kruskal --braid 0.1 | maze-solver-fill --show
    maze-solver-fill mazes/20x20-wilson.maze --animate -o filling.html
"""
WALL_EXAMPLES = """
    mazemaker -e | maze-solver-wall --show
    maze-solver-wall --left --verbose mazes/5x5-ok.maze
"""


@command("maze-solver-spa", SPA_EXAMPLES)
@click.option(
    "--try",
    "attempt",
    type=PATH,
    metavar="PATH",
    help="Check a path, such as SEES, '3E 2S' or @FILE.",
)
@click.option("--heat", is_flag=True, help="Colour the cells by their distance.")
@_coverage
@solver_options
def spa(solving: Solving, attempt: str | None, heat: bool, coverage: bool) -> int:
    """Find the shortest path through each maze in files and folders, or on standard input.

    Searches breadth first, trying E, N, S and W. Exits 0 with a path, 1 with none, 2 on an error.
    """
    refuse_together("attempt", "heat", "coverage")
    if attempt is not None:
        from ..grading import grade

        return grade(attempt, solving)

    def solve(maze: Maze) -> Answer:
        answer = path_answer(maze, solution := maze.shortest_path(), coverage)
        if heat:
            return answer._replace(highlights=lambda: {"path": solution.path, "heat": True})
        return answer

    return solving.run(solve)


@command("maze-solver-dfs", DFS_EXAMPLES)
@click.option(
    "--crumbs", is_flag=True, help="Draw the search as it ended: forward red, abandoned blue."
)
@_coverage
@solver_options
def dfs(solving: Solving, crumbs: bool, coverage: bool) -> int:
    """Explore each maze in files and folders, or on standard input, depth first.

    Tries E, N, S and W, or with --seed a shuffled order, and stops at the exit. Where there are
    loops its path need not be the shortest. Exits 0 with a path, 1 with none, 2 on an error.
    """
    refuse_together("crumbs", "coverage")
    seed = solving.source.reading["seed"]

    def solve(maze: Maze) -> Answer:
        answer = path_answer(maze, found := maze.depth_first(seed), coverage)
        if crumbs:
            return answer._replace(highlights=lambda: {"red": found.path, "blue": found.trail})
        return answer

    return solving.run(solve)


@command("maze-solver-astar", ASTAR_EXAMPLES)
@_coverage
@solver_options
def astar(solving: Solving, coverage: bool) -> int:
    """Find the shortest path by A* through each maze in files and folders, or on standard input.

    Leans towards the nearest exit, and so explores less than maze-solver-spa. Exits 0 with a path,
    1 with none, 2 on an error.
    """
    return solving.run(lambda maze: path_answer(maze, maze.a_star(), coverage))


@command("maze-solver-fill", FILL_EXAMPLES)
@_coverage
@solver_options
def fill(solving: Solving, coverage: bool) -> int:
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

    return solving.run(solve)


@command("maze-solver-wall", WALL_EXAMPLES)
@click.option("-l", "--left", is_flag=True, help="Use the left hand, not the right.")
@solver_options
def wall(solving: Solving, left: bool) -> int:
    """Follow the wall through each maze in files and folders, or on standard input.

    Prints yes, no, or lost if it circles although there is a path, and exits with 0, 1 or 3; with
    2 on an error. --verbose also traces each turn.
    """

    def solve(maze: Maze) -> Answer:
        solution = maze.follow_wall(left)
        lost, colour = solution.lost, "path" if solution else "red"
        line, status = ("yes", 0) if solution else ("lost", LOST) if lost else ("no", 1)
        trace, facts = _trace(maze, solution), {"lost": lost}
        return Answer(solution, line, status, lambda: {colour: solution.trail}, trace, facts)

    return solving.run(solve)


def _trace(maze: Maze, solution: "WallSolution") -> Iterator[str]:
    for cell, (heading, turn, onward) in zip(solution.trail, solution.turns(), strict=False):
        glyph = f"{maze[cell]} " if maze.grid == "square" else ""
        yield (
            f": At [{cell[0]},{cell[1]}]: {glyph}(with directions: {maze.directions(cell)}). "
            f"Heading: {heading}. Turning: {turn} ({onward})\n"
        )
    yield f": Turn: {'left' if solution.left else 'right'}\n"
