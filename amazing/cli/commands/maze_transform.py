"""maze-transform"""

import os

import click

from ...errors import one_of
from ...maze import Maze
from ...model.transform import OPERATIONS
from .. import flags, source, target
from ..command import command, heading
from ..source import Source

EXAMPLES = """
    maze-transform mazes/5x5-ok.maze 180
    mazemaker -b 8 | maze-transform H
    maze-transform --corners mazes/5x5-ok.maze -o turned.maze
    maze-transform mazes V --out-dir flipped
"""


@command("maze-transform", EXAMPLES, usage="[PATH]... [90|180|270|R|D|L|H|V]")
@click.option(
    "-c", "--corners", is_flag=True, help="Put the ends back at top left and bottom right."
)
@heading("Writing")
@target.options("-o", "--output")
@target.folder_options
@source.files
@flags.seed
@target.look_and_tiles
def main(source: Source, corners: bool, where: target.Where) -> int:
    """Rotate or flip the mazes in files and folders, or on standard input.

    90 (the default), 180 and 270, or R, D and L, rotate clockwise. H flips left to right, and V
    top to bottom. The ends move with their cells.
    """
    operation, written = _take_operation(source), where.destination()

    def transform(name: str, maze: Maze) -> None:
        written.save(name, maze.transform(operation, corners=corners))

    return written.run(source, source.mazes(), transform)


def _take_operation(source: Source) -> str:
    """Take the last argument if it is an operation, or is a bare word that names no file."""
    *paths, last = source.paths
    is_file = os.path.exists(last)
    if last.upper() in OPERATIONS:
        is_operation = paths or not (is_file and os.isatty(0))  # Or nothing would be left to read.
    else:
        is_operation = paths and last.isalnum() and not is_file
    if not is_operation:
        return "90"
    one_of("the operation", last.upper(), OPERATIONS)
    source.paths = paths or ["-"]
    return last
