"""Writing a batch as a folder or as a stream. Each function returns how many have no path."""

import os
import re
from contextlib import closing
from typing import IO

from ..errors import OptionError, option
from ..formats import FORMATS
from ..formats.writing import extension_for
from ..generate.recipe import Recipe
from ..support.drafts import adding_to
from ..support.progress import track
from .making import Batch

_NUMBERED = re.compile(r"(\d+)-(.*seed\d+\..*)")


def write_stream(batch: Batch, stream: IO[bytes]) -> int:
    separator, blocked = FORMATS[batch.format].separator.encode(), 0
    with closing(batch.mazes()) as mazes:
        for at, (_, made) in enumerate(track("Making mazes", mazes, batch.size)):
            stream.write(separator + made.content if at else made.content)
            stream.flush()
            blocked += made.is_blocked
    return blocked


def write_folder(batch: Batch, folder: str, force: bool) -> int:
    """Number the mazes after any that are there, and name each by all that remakes it."""

    def name_of(recipe: Recipe, seed: int) -> str:
        values = {"r": recipe.rows, "c": recipe.cols, "d": recipe.difficulty, "level": recipe.level}
        options = "".join(f"{flag}{value:.15g}-" for flag, value in values.items() if value)
        return f"{options}seed{seed}.{extension_for(FORMATS[batch.format], recipe.grid)}"

    with adding_to(folder) as add:
        earlier = _numbered_mazes(folder, force)
        numbers, taken = [number for number, _ in earlier], {name for _, name in earlier}
        first, blocked = max(map(int, numbers), default=0) + 1, 0
        width = max(4, len(str(first + batch.size - 1)), *map(len, numbers))
        # The same command run again adds new mazes, not copies.
        with closing(batch.mazes(lambda recipe, seed: name_of(recipe, seed) in taken)) as mazes:
            for number, (recipe, made) in enumerate(
                track("Making mazes", mazes, batch.size), first
            ):
                add(f"{number:0{width}}-{name_of(recipe, made.seed)}", made.content)
                blocked += made.is_blocked
    return blocked


def _numbered_mazes(folder: str, force: bool) -> list[tuple[str, ...]]:
    names = os.listdir(folder)
    numbered = [found.groups() for name in names if (found := _NUMBERED.match(name))]
    if not force and (
        numbered or any(name.lower().endswith((".maze", ".maze.json")) for name in names)
    ):
        raise OptionError(f"{folder} already holds mazes: give {option('force')} to add to them")
    return numbered
