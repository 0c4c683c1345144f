"""The mazes that a folder holds, and the names of those that a batch adds to it."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from itertools import chain, pairwise, starmap, zip_longest
from operator import eq

from .errors import Complain, MazeError, OptionError, option
from .formats import Hints, reading
from .generate.recipe import Recipe
from .model.glyphs import identity_of
from .support import files

_MAZE_NAMES = (".maze", ".maze.json")
_JSON_NAMES = (".json", ".jsonl", ".ndjson")
_OUR_JSON = rb'"format"\s*:\s*"amazing-maze"'
_OF_A_BATCH = r"(\d+)-(.*seed\d+\..*)"  # Its number, and the rest.


def files_in(path: str, globs: Iterable[str], complain: Complain) -> list[str]:
    """Return a file itself, or those under a folder that hold mazes or fit one of the `globs`."""
    return sifted(path, globs, complain)[0]


def sifted(path: str, globs: Iterable[str], complain: Complain) -> tuple[list[str], list[str]]:
    """Return those files, and the others that were not looked into, unless they are hidden."""
    if path == "-" or not os.path.isdir(path):
        return [path], []
    top, taken, others = path.rstrip(os.sep), [], []
    for file in sorted(_walk(path, complain)):
        fits = (fnmatch(os.path.basename(file).lower(), glob.lower()) for glob in globs)
        if _holds_mazes(file) or any(fits):
            taken.append(file)
        elif not (file.lower().endswith(_JSON_NAMES) or f"{os.sep}." in file[len(top) :]):
            others.append(file)
    return taken, others


def _walk(top: str, complain: Complain) -> Iterator[str]:
    """Yield the files under a folder. Links are followed, except to a folder that they are in."""
    pending: list[tuple[str, tuple[str, ...]]] = [(top, ())]
    while pending:
        folder, above = pending.pop()
        if (real := os.path.realpath(folder)) in above:
            continue
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            complain(error)
            continue
        for entry in entries:
            if entry.is_file(follow_symlinks=False):
                yield entry.path
            elif os.path.isdir(entry):
                pending.append((entry.path, (*above, real)))
            # A pipe or a device would make us wait. A broken link is reported when it is read.
            elif os.path.isfile(entry) or not os.path.exists(entry):
                yield entry.path


def _holds_mazes(path: str) -> bool:
    """Go by the name, in any letter case. Most JSON is something else, so look inside that."""
    if (name := path.lower()).endswith(_MAZE_NAMES):
        return True
    if not (name.endswith(_JSON_NAMES) and os.path.isfile(path)):
        return False
    narrow = (chunk.replace(b"\0", b"") for chunk in files.chunks_of(path))  # It may be UTF-16.
    with suppress(MazeError, OSError):  # What cannot be read is taken, and so reported.
        if not any(re.search(_OUR_JSON, b"".join(two)) for two in pairwise(chain([b""], narrow))):
            return False
        # The same mazes under the same name were converted, and would count twice.
        namesakes = filter(os.path.isfile, (os.path.splitext(path)[0] + end for end in _MAZE_NAMES))
        pairs = (zip_longest(_mazes_in(path), _mazes_in(other)) for other in namesakes)
        return not any(all(starmap(eq, each)) for each in pairs)
    return True


def _mazes_in(path: str) -> Iterator[tuple[bytes, dict[int, str]]]:
    """Yield each maze's identity and labels."""
    for read in reading.each_maze(files.chunks_of(path), None, Hints()):
        yield identity_of(read.model), read.model.labels


class Catalogue:
    """A file's name is its number, which goes on from earlier batches, and all that remakes it."""

    def __init__(self, folder: str, extension: str, count: int, force: bool) -> None:
        names = os.listdir(folder)
        paths = {os.path.join(folder, name): re.match(_OF_A_BATCH, name) for name in names}
        self._paths = [path for path, parts in paths.items() if parts or _holds_mazes(path)]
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
            yield bytes(files.read(path))
            with suppress(MazeError):
                yield from (identity for identity, _ in _mazes_in(path))
