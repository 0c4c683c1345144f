"""Reading a maze in any format. A clean .maze file never waits for the other readers."""

from typing import IO, Any, NamedTuple

from ..draw.text.drawing import Drawing
from ..errors import one_of, option
from ..grid import Grid
from ..support import files
from ..tiling import Bytes
from . import READABLE, maze


class Reading(NamedTuple):
    """A maze that was read, with a note if its ends had to be guessed."""

    grid: Grid
    format: str
    drawing: Drawing | None = None
    note: str | None = None


def read(data: Bytes, format: str | None, has_start: bool, has_exit: bool) -> Reading:
    """Read a maze. The flags say which ends the caller will place itself."""
    files.check_length(len(data))
    if format in (None, "maze") and (grid := maze.read_clean(data)):
        return Reading(grid, "maze")
    if format is not None:
        one_of(option("format", "--from"), format, READABLE)
    from .detect import read_any
    from .sketch import choose_ends

    format, found = read_any(data, format)
    if isinstance(found, Grid):
        return Reading(found, format)
    return Reading(found.grid, format, found.drawing, choose_ends(found, has_start, has_exit))


def load_mask(source: files.Path | IO[Any]) -> list[str]:
    from .detect import read_mask

    with files.naming(source):
        return read_mask(files.read(source))
