"""maze-play"""

import os
import shutil
from collections.abc import Iterator
from typing import Any

import click

from ...errors import MazeError, needing_extra
from ...generate.recipe import Recipe
from ...maze import Maze
from .. import flags, keyboard
from ..command import command, given
from ..source import Source, file_argument, read_as

EXAMPLES = """
    maze-play
    maze-play --level 2
    maze-play --weave 0.5
    maze-play -a backtracker -r 18 -c 60 --directions
    mazemaker -d 4 | maze-play
"""


@command("maze-play", EXAMPLES)
@file_argument
@click.option("--no-path", is_flag=True, help="Hide the trail behind the player.")
@click.option("--directions", is_flag=True, help="Show which ways are open.")
@read_as
@flags.recipe
def main(
    file: str | None, no_path: bool, directions: bool, recipe: Recipe, **reading: Any
) -> int | None:
    """Walk through the mazes in FILE, those piped in, or a new one made as by mazemaker.

    With no size or seed, a new maze fits the terminal. Move with the arrow keys, WASD or hjkl, and
    press v to switch between walls and pipes. The other keys are on the screen.
    """
    for_new = given(*(name for name in Recipe._fields if name not in ("start", "exit", "seed")))
    is_read = file or given(*reading)
    if for_new and is_read:
        raise click.UsageError(f"{for_new[0]} is for a new maze, not for one that is read")
    keyboard.require_terminal()
    with needing_extra("play", "maze-play"):
        from ...tui.dealer import Deal, Dealer
        from ...tui.playing import PlayApp, portions_of

    seed, recipe = recipe.seed, recipe.checked()._replace(ensure_traversable=True, seed=None)
    reading |= {"start": recipe.start, "exit": [recipe.exit], "seed": seed}
    source, unread = Source([file] if file else [], **reading), list[MazeError | OSError]()
    keyboard.set_pipe_aside()
    upcoming: Iterator[Maze] = (maze for _, maze in source.mazes(unread.append))
    first: Deal | None
    if is_read or not (for_new or given("seed") or os.isatty(0)):
        dealer = Dealer(recipe._replace(start=None, exit=None), upcoming=upcoming)
        first = dealer.deal(maze) if (maze := next(upcoming, None)) else None
    elif given("box", "rows", "cols", "seed"):
        dealer = Dealer(recipe)
        first = dealer.deal(Maze.generate(*recipe._replace(seed=seed)))
    else:
        dealer = Dealer(recipe, fits=True)
        first = dealer.fitted(portions_of(*shutil.get_terminal_size()).board)

    status = None
    if first:
        keyboard.take_keyboard()
        app = PlayApp(first, dealer, not no_path, directions)
        app.run()
        status = app.return_code
    for error in unread:
        source.complain(error)
    return status or source.status
