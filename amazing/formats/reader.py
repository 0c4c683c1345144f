"""Reading a maze in any format. A clean .maze file never waits for the other readers."""

from ..errors import one_of
from ..grid import Bytes
from . import READABLE, passages
from .drawing import Reading
from .files import check_length


def read(data: Bytes, format: str | None, has_start: bool, has_exit: bool) -> Reading:
    """Read a maze. The flags say which ends the caller will place itself."""
    check_length(len(data))
    if format in (None, "maze") and (grid := passages.read_clean(data)):
        return Reading(grid, "maze")
    if format is not None:
        one_of("the format", format, READABLE)
    from .detect import read_any

    return read_any(data, format, has_start, has_exit)
