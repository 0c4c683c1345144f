"""maze-edit"""

import os

import click

from ...errors import needing_extra
from ...formats.rewriting import loss
from ...maze import Maze
from .. import keyboard, source
from ..command import command, given
from ..source import Source

EXAMPLES = """
    maze-edit mazes/10x10-fail.maze
    maze-edit -r 8 -c 30 new.maze
    mazemaker -b 12 | maze-edit
"""
_SIZE = click.IntRange(1)


@command("maze-edit", EXAMPLES)
@click.option(
    "-b",
    "--box",
    type=_SIZE,
    default=15,
    metavar="N",
    help="Rows and columns of a blank maze. [default: 15]",
)
@click.option("-r", "--rows", type=_SIZE, metavar="N", help="Its rows. [default: box]")
@click.option("-c", "--cols", type=_SIZE, metavar="N", help="Its columns. [default: box]")
@source.one_file
def main(source: Source, box: int, rows: int | None, cols: int | None) -> int | None:
    """Edit the maze in FILE, one piped in, or a blank one.

    A FILE that does not exist is made when you save. The keys are on the screen.
    """
    keyboard.require_terminal()
    with needing_extra("play", "maze-edit"):
        from ...tui.editor import EditApp

    name, sizes = None if source.paths == ["-"] else source.paths[0], given("box", "rows", "cols")
    is_blank = (
        not os.path.lexists(name) if name else not source.is_named and (os.isatty(0) or sizes)
    )
    if is_blank:
        maze, reading = Maze(rows or box, cols or box), source.reading
        maze.move_ends(reading["start"], reading["exit"], seed=reading["seed"])
        source.finished(maze)
    elif sizes:
        raise click.UsageError(f"{sizes[0]} is for a blank maze, not for one that is read")
    else:
        maze = source.one()
    keyboard.take_keyboard()
    app = EditApp(maze, name, in_place=bool(name and (is_blank or _holds_only_glyphs(name, maze))))
    app.run()
    return app.return_code


def _holds_only_glyphs(name: str, maze: Maze) -> bool:
    """Say whether saving over a file would keep its format, and lose no title or note."""
    is_glyphs = maze.format == "maze" and os.path.isfile(name)
    return is_glyphs and not loss(name, None, answers=False, as_stream=False)
