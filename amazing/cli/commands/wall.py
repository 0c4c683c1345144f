"""maze-solver-wall"""

from collections.abc import Iterator

import click

from ...draw.look import Look
from ...maze import Maze
from ...solve.wall_follower import WallSolution
from ..command import command, tell
from ..options.source import Source
from ..solver import Run, Wishes, solver_options

EXAMPLES = """
    mazemaker -e | maze-solver-wall --show
    maze-solver-wall --left --verbose mazes/5x5-ok.maze
"""


@command("maze-solver-wall", EXAMPLES, html_is_h=True)
@click.option("-l", "--left", is_flag=True, help="Keep the left hand on the wall, not the right.")
@solver_options
def main(source: Source, wishes: Wishes, look: Look, left: bool) -> int:
    """Follow the wall through the maze in FILE, or on standard input, and print yes or no.

    --verbose also traces each turn. Exits 0 for yes, 1 for no, 2 on an error.
    """
    run = Run(source, wishes, look)
    maze = run.maze
    solution = maze.follow_wall(left)

    answer, colour = ("yes", "path") if solution else ("no", "red")
    trace = _trace(maze, solution, left)
    status = run.finish(solution, answer, lambda: {colour: solution.trail}, trace=trace)
    if not solution and not wishes.quiet and maze.traversable:
        tell("the wall leads round in a circle, but there is a path: maze-solver-spa finds one")
    return status


def _trace(maze: Maze, solution: WallSolution, left: bool) -> Iterator[str]:
    for cell, (heading, turn, onward) in zip(solution.trail, solution.turns(), strict=False):
        yield (
            f": At [{cell[0]},{cell[1]}]: {maze[cell]} (with directions: {maze.directions(cell)}). "
            f"Heading: {heading}. Turning: {turn} ({onward})\n"
        )
    yield f": Turn: {'left' if left else 'right'}\n"
