"""What every reader of other people's text proposes: a grid, and whatever may show its ends."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..draw.terminal.drawing import Drawing
from ..errors import FormatError
from ..model import Model
from ..model.tiling import Tiling
from ..solve.ends import gaps_in_rim
from ..support.bytewise import Bytes
from .excerpt import Excerpt

GRAMMAR = 34  # The points for keeping the strict rules of a format, such as posts and walls.
_LINES_ARE = {"maze": "    # the lines are passages", "walls": "    # the lines are walls"}


class Sketch(NamedTuple):
    """A grid whose ends are yet to be chosen."""

    model: Model
    gaps: Sequence[int] = ()  # The cells behind its outer openings.
    things: Mapping[str, list[int]] = {}  # The tiles that stand on the floor, and their cells.
    stated: Sequence[tuple[list[int], str | None]] = ()  # Ends that figures may mean, with a note.
    has_numbers: bool = False  # Some may give an end, even if they fit in no way.
    walls: Sequence[str] = ()  # The tiles that were read as wall,
    is_usual: bool = True  # which may go without saying.
    drawing: Drawing | None = None
    excerpt: Excerpt = Excerpt("", 0)
    notes: Sequence[str | None] = ()
    may_be_cut: bool = False  # Nothing shows that the last row is the last.
    has_ends: bool = False  # Its format has settled them.

    def fault(self, cause: str, tile: str, number: int = 0) -> FormatError:
        """Make an error at a tile's first occurrence, or at a later one."""
        found = [each.start() for each in re.finditer(re.escape(tile), self.excerpt.text)]
        return self.excerpt.fault_at(cause, found[number]) if found[number:] else FormatError(cause)


class Candidate(NamedTuple):
    """One way to read a text. `flags` are what a user would give to choose it."""

    format: str
    excerpt: Excerpt
    points: float
    build: Callable[[], Model | Sketch]
    flags: str = ""


def drawn_in_lines(
    format: str, excerpt: Excerpt, read: Callable[[Excerpt], Model | Sketch], *fits: float
) -> Candidate:
    """Weigh a drawing by how much its grammar says: where it is whole, and where it is not."""
    try:
        is_whole = not excerpt.flaw and len(getattr(found := read(excerpt), "gaps", ())) <= 2
    except FormatError as fault:
        is_whole, excerpt = False, excerpt._replace(flaw=fault)
    flags = f"--from {format}" + _LINES_ARE.get(format, "")
    return Candidate(format, excerpt, GRAMMAR * fits[not is_whole], lambda: found, flags)


def sketch_floor(floor: Bytes, tiling: Tiling) -> Sketch:
    """Make a cell of every byte, floor (1) or wall."""
    gaps = gaps_in_rim(floor, tiling)
    model = Model(tiling, tiling.room(floor), floor)
    return Sketch(model, gaps if ring_round(floor, tiling) > 0 else ())


def without_empty_corners(floor: Bytes, tiling: Tiling, bare: Bytes) -> bytes:
    """Fill each corner that an outer wall leaves out, if it is `bare` (1) of any mark."""
    filled = bytearray(floor)
    for corner in (0, tiling.cols - 1, tiling.count - tiling.cols, tiling.count - 1):
        beside = tiling.neighbours(corner).values()
        filled[corner] &= not bare[corner] or any(floor[cell] for cell in beside)
    is_ring = min(tiling.rows, tiling.cols) > 3 and ring_round(filled, tiling) > 0.7
    return bytes(filled if is_ring and 1 in filled else floor)


def ring_round(floor: Bytes, tiling: Tiling) -> float:
    """Say how well wall rings a grid. The bottom counts less, since the file may be cut short."""

    def closed(rim: Bytes) -> float:
        is_whole = len(re.findall(b"\1+", rim)) <= 2 and 4 * rim.count(1) <= len(rim)
        return 1 if is_whole else max(0, 1 - 3.3 * rim.count(1) / len(rim))

    top, bottom, left, right = (floor[side] for side in tiling.sides().values())
    arch, corners = left[:0:-1] + top + right[1:], floor[0] + floor[tiling.cols - 1]
    ring = max(closed(arch + bottom[-2:0:-1]), 0.7 * closed(arch))
    return ring * (1 - 0.2 * corners) * (min(tiling.rows, tiling.cols) > 2)
