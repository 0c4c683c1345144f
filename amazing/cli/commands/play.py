"""maze-play"""

import os
from typing import Any

import click

from ...errors import needing_extra
from ...generate.ramp import recipes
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
    read_as: str | None,
    wanted: dict[str, Any],
    seed: int | None,
) -> int | None:
    """Walk through the maze in FILE, one piped in, or a new one made as by mazemaker.

    Move with the arrow keys, WASD or hjkl; the other keys are on the screen.
    """
    for_new = given(*(name for name in new_maze.FIELDS if name not in ("start", "exit")))
    if for_new and (file or read_as):
        raise click.UsageError(f"{for_new[0]} is for a new maze, not for one that is read")
    keyboard.require_terminal()
    with needing_extra("play", "maze-play"):
        from ...tui.play import PlayApp

    recipe = recipes(wanted, 1)[0]._replace(ensure_traversable=True)
    if file or read_as or not (for_new or given("seed") or os.isatty(0)):
        maze = Source(file, read_as, recipe.start, recipe.exit, seed).load()
        recipe = recipe._replace(start=None, exit=None)
    else:
        maze = Maze.generate(**recipe._asdict(), seed=seed)

    def make(rows: int, cols: int) -> Maze:
        resized = recipe._replace(rows=rows, cols=None if recipe.text else cols)
        return Maze.generate(**resized._asdict())

    keyboard.take_keyboard()
    app = PlayApp(maze, make, shows_trail=not no_path, shows_directions=directions)
    app.run()
    return app.return_code
