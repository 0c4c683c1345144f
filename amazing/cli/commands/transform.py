"""maze-transform"""

import click

from ...draw.look import Look
from ...transform import OPERATIONS
from .. import options
from ..command import command
from ..options import source, target
from ..options.source import Source

EXAMPLES = """
    maze-transform mazes/5x5-ok.maze 180
    mazemaker -b 8 | maze-transform H
    maze-transform --corners mazes/5x5-ok.maze -o turned.maze
"""


@command("maze-transform", EXAMPLES)
@click.option(
    "-c", "--corners", is_flag=True, help="Put the ends back at top left and bottom right."
)
@target.options("-o", "--output")
@source.options
@click.argument(
    "operation",
    required=False,
    type=click.Choice(OPERATIONS, case_sensitive=False),
    metavar="[90|180|270|R|D|L|H|V]",
)
@options.look()
def main(
    source: Source,
    operation: str | None,
    corners: bool,
    output: str | None,
    to: str | None,
    look: Look,
) -> None:
    """Rotate or flip the maze in FILE, or on standard input.

    90 (the default), 180 and 270, or R, D and L, rotate clockwise. H flips left to right, and V
    top to bottom. The ends move with their cells.
    """
    if operation is None and source.name.upper() in OPERATIONS:
        source, operation = source._replace(file=None), source.file
    written = target.Target(output, to, look)
    written.save(source.load().transform(operation or 90, corners=corners))
