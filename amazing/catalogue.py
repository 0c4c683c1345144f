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

# A batch's own file, as its number and the rest; or any other that holds mazes.
_OF_MAZES = re.compile(r"(\d+)-(.*seed\d+\..*)|(?i:.*\.maze(?:\.json)?$)")


class Catalogue:
    """A file's name is its number, which goes on from earlier batches, and all that remakes it."""

    def __init__(self, folder: str, extension: str, count: int, force: bool) -> None:
        self._folder, self._extension = folder, extension
        self._files = [*filter(None, map(_OF_MAZES.match, os.listdir(folder)))]
        if self._files and not force:
            remedy = f"give {option('force')} to add to them"
            raise OptionError(f"{folder} already holds mazes: {remedy}")
        numbers = [file[1] for file in self._files if file[1]]
        self._taken = {file[2] for file in self._files}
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
        for file in self._files:
            if os.path.isfile(path := os.path.join(self._folder, file.string)):
                yield (data := bytes(files.read(path)))
                with suppress(MazeError):
                    for each in reading.each_maze(iter([data]), None, Hints()):
                        yield identity_of(each.model)
