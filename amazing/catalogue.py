"""What a batch's folder holds already, and the names of the files that are added to it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from .errors import MazeError, OptionError, option
from .formats import Hints, reading
from .generate.recipe import Recipe
from .model.glyphs import identity_of
from .support import files
from .support.folders import holds_mazes

_OF_A_BATCH = re.compile(r"(\d+)-(.*seed\d+\..*)")  # Its number, and the rest.


class Catalogue:
    """A file's name is its number, which goes on from earlier batches, and all that remakes it."""

    def __init__(self, folder: str, extension: str, count: int, force: bool) -> None:
        paths = {os.path.join(folder, name): _OF_A_BATCH.match(name) for name in os.listdir(folder)}
        self._paths = [path for path, parts in paths.items() if parts or holds_mazes(path)]
        if self._paths and not force:
            remedy = f"give {option('force')} to add to them"
            raise OptionError(f"{folder} already holds mazes: {remedy}")
        numbers = [parts[1] for parts in paths.values() if parts]
        self._taken, self._extension = {parts[2] for parts in paths.values() if parts}, extension
        self._first = max(map(int, numbers), default=0) + 1
        self._width = max(4, len(str(self._first + count - 1)), *map(len, numbers))

    def has(self, recipe: Recipe, seed: int) -> bool:
        """The same command, run again, is to add new mazes and not copies."""
        return self._unnumbered(recipe, seed) in self._taken

    def name_for(self, at: int, recipe: Recipe, seed: int) -> str:
        return f"{self._first + at:0{self._width}}-{self._unnumbered(recipe, seed)}"

    def _unnumbered(self, recipe: Recipe, seed: int) -> str:
        values = {"r": recipe.rows, "c": recipe.cols, "d": recipe.difficulty, "level": recipe.level}
        options = "".join(f"{flag}{value:.15g}-" for flag, value in values.items() if value)
        return f"{options}seed{seed}.{self._extension}"

    def contents(self) -> Iterator[bytes]:
        """Yield each file's bytes, since a PDF may be all there is, and its mazes' identities."""
        for path in filter(os.path.isfile, self._paths):
            yield (data := bytes(files.read(path)))
            with suppress(MazeError):
                for each in reading.each_maze(iter([data]), None, Hints()):
                    yield identity_of(each.model)
