"""What the readers of other people's formats find: a grid, and whatever may show its ends."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..draw.terminal.drawing import Drawing
from ..errors import FormatError
from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes, packed


class Things(NamedTuple):
    """The tiles that stand on the floor: how many there are of each, in reading order, and where.

    `place` gives the line and column of a tile's first, second or later occurrence.
    """

    counts: Mapping[str, int] = {}
    cells: Callable[[str], list[int]] = lambda tile: []
    place: Callable[[str, int], tuple[int, int] | tuple[()]] = lambda tile, number: ()


class Stated(NamedTuple):
    """Ends that a file gives in figures, and how those were taken."""

    entrance: int
    exits: Sequence[int]
    note: str | None = None


class Sketch(NamedTuple):
    """A grid whose ends are yet to be chosen. `gaps` are the cells behind its outer openings.

    `stated` has each way to take the file's figures, and `doubt` says why they fit in none.
    `walls` are the tiles that were read as wall, which go without saying if `is_usual`.
    It `may_be_cut` if nothing shows that its last row is the last.
    """

    model: Model
    gaps: Sequence[int] = ()
    things: Things = Things()
    stated: Sequence[Stated] = ()
    doubt: str | None = None
    walls: Sequence[str] = ()
    is_usual: bool = True
    drawing: Drawing | None = None
    notes: Sequence[str] = ()
    may_be_cut: bool = False

    def noting(self, *notes: str | None) -> "Sketch":
        return self._replace(notes=[*self.notes, *filter(None, notes)])


def sketch_floor(floor: Bytes, tiling: Tiling) -> Sketch:
    """Make a cell of every byte, floor (1) or wall. A wide opening is one gap, at its middle."""
    if 1 not in floor:
        raise FormatError("there is only wall, and no floor")
    floor, cells = without_empty_corners(floor, tiling), range(tiling.count)
    gaps = {
        cells[side][(run.start() + run.end() - 1) // 2]
        for side in tiling.sides().values()
        for run in re.finditer(b"\1+", floor[side])
    }
    model = Model(tiling, tiling.room(floor), floor)
    return Sketch(model, sorted(gaps) if _has_outer_wall(floor, tiling) else ())


def without_empty_corners(floor: Bytes, tiling: Tiling) -> Bytes:
    """Fill each corner that an outer wall leaves out, since it leads nowhere."""
    corners = {0, tiling.cols - 1, tiling.count - tiling.cols, tiling.count - 1}
    empty = [
        at for at in corners if floor[at] > any(floor[n] for n in tiling.neighbours(at).values())
    ]
    if not empty:
        return floor
    filled = bytearray(floor)
    for corner in empty:
        filled[corner] = 0
    is_ring = (
        1 in filled and min(tiling.rows, tiling.cols) > 2 and _has_outer_wall(filled, tiling, 8)
    )
    return bytes(filled) if is_ring else floor


def _has_outer_wall(floor: Bytes, tiling: Tiling, one_gap_in: int = 2) -> bool:
    """Leave the bottom out of the test, so that a grid that was cut short is still known."""
    top, _, left, right = (floor[side] for side in tiling.sides().values())
    arch = left[:0:-1] + top + right[1:]
    has_corners = not (top[0] or top[-1])
    return one_gap_in * (1 if has_corners else 2) * arch.count(1) <= len(arch)


def sketch_walls(across: list[bytes], upright: list[bytes]) -> Sketch:
    """Make cells of the openings (1) in each line of walls across, and each row of uprights."""
    rows, cols = len(upright), len(across[0])
    east = packed(b"".join(row[1:-1] + b"\0" for row in upright))
    south = packed(b"".join(across[1:-1]))
    gaps = [col for col in range(cols) if across[0][col]]
    for row, walls in enumerate(upright):
        gaps += [row * cols] * walls[0] + [row * cols + cols - 1] * walls[-1]
    gaps += [(rows - 1) * cols + col for col in range(cols) if across[-1][col]]
    tiling = Tiling(rows, cols)
    return Sketch(Model(tiling, tiling.joined(east, south)), gaps)
