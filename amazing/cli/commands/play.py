"""maze-play"""

import os
from collections.abc import Iterator
from typing import Any

import click

from ...batch.ramp import recipes
from ...errors import MazeError, needing_extra
from ...maze import Maze
from .. import keyboard, options
from ..command import command, given
from ..options import new_maze
from ..options.source import Source, file_argument

EXAMPLES = """
    maze-play
    maze-play -a backtracker -r 18 -c 60 --directions
    mazemaker -d 4 | maze-play
"""


@command("maze-play", EXAMPLES)
@file_argument
@click.option("--no-path", is_flag=True, help="Hide the trail behind the player.")
@click.option("--directions", is_flag=True, help="Show which ways are open.")
@options.read_as
@new_maze.options
def main(
    file: str | None,
    no_path: bool,
    directions: bool,
    format: str | None,
    wall: str | None,
    marks: str | None,
    wanted: dict[str, Any],
    seed: int | None,
) -> int | None:
    """Walk through the mazes in FILE, those piped in, or a new one made as by mazemaker.

    Move with the arrow keys, WASD or hjkl; the other keys are on the screen.
    """
    for_new = given(*(name for name in new_maze.FIELDS if name not in ("start", "exit")))
    is_read = file or given("format", "wall", "marks")
    if for_new and is_read:
        raise click.UsageError(f"{for_new[0]} is for a new maze, not for one that is read")
    keyboard.require_terminal()
    with needing_extra("play", "maze-play"):
        from ...tui.play import PlayApp

    recipe = next(recipes(wanted, 1))._replace(ensure_traversable=True)
    reading: dict[str, Any] = {
        "format": format,
        "wall": wall,
        "marks": marks,
        "start": recipe.start,
        "exit": recipe.exit,
        "seed": seed,
    }
    source, unread = Source([file] if file else [], **reading), list[MazeError | OSError]()
    keyboard.set_pipe_aside()
    upcoming: Iterator[Maze] = (maze for _, maze in source.mazes(unread.append))
    if is_read or not (for_new or given("seed") or os.isatty(0)):
        maze, recipe = next(upcoming, None), recipe._replace(start=None, exit=None)
    else:
        maze, upcoming = Maze.generate(**recipe._asdict(), seed=seed), iter(())

    def make(rows: int, cols: int) -> Maze:
        resized = recipe._replace(rows=rows, cols=None if recipe.text else cols)
        return Maze.generate(**resized._asdict())

    status = None
    if maze:
        keyboard.take_keyboard()
        app = PlayApp(maze, make, not no_path, directions, upcoming)
        app.run()
        status = app.return_code
    for error in unread:
        source.complain(error)
    return status or source.status
