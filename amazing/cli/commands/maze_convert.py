"""maze-convert"""

import click

from ...maze import Maze
from .. import flags, source, target
from ..command import command, heading
from ..source import Source

EXAMPLES = """
    maze-convert --to ascii mazes/20x20-wilson.maze
    maze-convert mazes/20x20-wilson.maze --solution -o answer.png
    maze-convert mazes --to svg --out-dir pictures
    mazemaker -a prim | maze-convert --style pixels -o blocks.png
"""


@command("maze-convert", EXAMPLES)
@heading("Writing")
@target.options("-o", "--output")
@target.folder_options
@click.option("--solution", is_flag=True, help="Include the shortest path.")
@source.files
@flags.seed
@target.look_and_tiles
def main(source: Source, solution: bool, where: target.Where) -> int:
    """Write the mazes in files and folders, or on standard input, in another format.

    The default is .maze. Several mazes make a stream, or with --out-dir a file each.
    """
    written = where.destination()

    def convert(name: str, maze: Maze) -> None:
        path = maze.shortest_path().path if solution else None
        written.save(name, maze, path=path)
        if solution and not path:
            source.tell(name, maze, "there is no path, so no solution is included")

    return written.run(source, source.mazes(), convert, answers=solution)
