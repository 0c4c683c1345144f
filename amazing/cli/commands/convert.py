"""maze-convert"""

import click

from ...draw.look import Look
from .. import options
from ..command import command, tell
from ..options import source, target
from ..options.source import Source

EXAMPLES = """
    maze-convert --to ascii mazes/20x20-wilson.maze
    maze-convert mazes/20x20-wilson.maze -o puzzle.pdf
    maze-convert mazes/20x20-wilson.maze --solution -o answer.png
    mazemaker -a prim | maze-convert --style pixels -o blocks.png
"""


@command("maze-convert", EXAMPLES)
@target.options("-o", "--output")
@click.option("--solution", is_flag=True, help="Include the shortest path.")
@source.options
@options.look()
def main(source: Source, output: str | None, to: str | None, solution: bool, look: Look) -> None:
    """Write the maze in FILE, or on standard input, in another format; by default as .maze."""
    written = target.Target(output, to, look)
    maze = source.load()
    path = maze.shortest_path().path if solution else None
    written.save(maze, path=path)
    if solution and not path:
        tell("there is no path, so no solution is included")
