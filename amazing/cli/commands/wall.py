"""maze-solver-wall"""

from collections.abc import Iterator

import click

from ...draw.look import Look
from ...maze import Maze
from ...solve.wall_follower import WallSolution
from ..command import command
from ..options.source import Source
from ..solver import Answer, Wishes, run, solver_options

EXAMPLES = """
    mazemaker -e | maze-solver-wall --show
    maze-solver-wall --left --verbose mazes/5x5-ok.maze
"""
_MISSED = "the wall leads round in a circle, but there is a path: maze-solver-spa finds one"


@command("maze-solver-wall", EXAMPLES, html_is_h=True)
@click.option("-l", "--left", is_flag=True, help="Keep the left hand on the wall, not the right.")
@solver_options
def main(source: Source, wishes: Wishes, look: Look, left: bool) -> int:
    """Follow the wall through each maze in files and folders, or on standard input.

    Prints yes or no; --verbose also traces each turn. Exits 0 for yes, 1 for no, 2 on an error.
    """

    def solve(maze: Maze) -> Answer:
        solution = maze.follow_wall(left)
        line, colour = ("yes", "path") if solution else ("no", "red")
        remark = _MISSED if not (solution or wishes.quiet) and maze.traversable else ""
        trace = _trace(maze, solution, left)
        return Answer(solution, line, lambda: {colour: solution.trail}, trace, remark)

    return run(source, wishes, look, solve)


def _trace(maze: Maze, solution: WallSolution, left: bool) -> Iterator[str]:
    for cell, (heading, turn, onward) in zip(solution.trail, solution.turns(), strict=False):
        glyph = f"{maze[cell]} " if maze.grid == "square" else ""
        yield (
            f": At [{cell[0]},{cell[1]}]: {glyph}(with directions: {maze.directions(cell)}). "
            f"Heading: {heading}. Turning: {turn} ({onward})\n"
        )
    yield f": Turn: {'left' if left else 'right'}\n"
