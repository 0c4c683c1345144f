"""maze-solver-wall"""

from collections.abc import Iterator

import click

from ...maze import Maze
from ...solve.wall_follower import WallSolution
from ..command import command
from ..solver import LOST, Answer, Wishes, run, solver_options
from ..source import Source

EXAMPLES = """
    mazemaker -e | maze-solver-wall --show
    maze-solver-wall --left --verbose mazes/5x5-ok.maze
"""


@command("maze-solver-wall", EXAMPLES, html_is_h=True)
@click.option("-l", "--left", is_flag=True, help="Use the left hand, not the right.")
@solver_options
def main(source: Source, wishes: Wishes, left: bool) -> int:
    """Follow the wall through each maze in files and folders, or on standard input.

    Prints yes, no, or lost if it circles although there is a path, and exits with 0, 1 or 3; with
    2 on an error. --verbose also traces each turn.
    """

    def solve(maze: Maze) -> Answer:
        solution = maze.follow_wall(left)
        lost, colour = solution.lost, "path" if solution else "red"
        line, status = ("yes", 0) if solution else ("lost", LOST) if lost else ("no", 1)
        trace, facts = _trace(maze, solution, left), {"lost": lost}
        return Answer(solution, line, lambda: {colour: solution.trail}, trace, facts, status)

    return run(source, wishes, solve)


def _trace(maze: Maze, solution: WallSolution, left: bool) -> Iterator[str]:
    for cell, (heading, turn, onward) in zip(solution.trail, solution.turns(), strict=False):
        glyph = f"{maze[cell]} " if maze.grid == "square" else ""
        yield (
            f": At [{cell[0]},{cell[1]}]: {glyph}(with directions: {maze.directions(cell)}). "
            f"Heading: {heading}. Turning: {turn} ({onward})\n"
        )
    yield f": Turn: {'left' if left else 'right'}\n"
