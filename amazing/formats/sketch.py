"""What the readers of other people's formats find: a grid, and whatever may show its ends."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..draw.terminal.drawing import Drawing
from ..errors import FormatError
from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes

CellTest = Callable[[int], bool]


class Things(NamedTuple):
    """The tiles that stand on the floor: how many there are of each, in reading order, and where.

    `fault` puts a cause at a tile's first, second or later occurrence.
    """

    counts: Mapping[str, int] = {}
    cells: Callable[[str], list[int]] = lambda tile: []
    fault: Callable[[str, int, str], FormatError] = lambda tile, number, cause: FormatError(cause)


class Stated(NamedTuple):
    """Ends that a file gives in figures, and how those were taken."""

    entrance: int
    exits: Sequence[int]
    note: str | None = None


class Sketch(NamedTuple):
    """A grid whose ends are yet to be chosen. `gaps` are the cells behind its outer openings.

    `stated` has each way to take the file's figures. It `has_numbers` even if they fit in none.
    `walls` are the tiles that were read as wall, which go without saying if `is_usual`.
    It `may_be_cut` if nothing shows that its last row is the last.
    """

    model: Model
    gaps: Sequence[int] = ()
    things: Things = Things()
    stated: Sequence[Stated] = ()
    has_numbers: bool = False
    walls: Sequence[str] = ()
    is_usual: bool = True
    drawing: Drawing | None = None
    notes: Sequence[str] = ()
    may_be_cut: bool = False

    @property
    def bottom_gaps(self) -> set[int]:
        return {gap for gap in self.gaps if gap >= len(self.model.arms) - self.model.tiling.cols}

    def noting(self, *notes: str | None) -> "Sketch":
        return self._replace(notes=[*self.notes, *filter(None, notes)])


def sketch_floor(floor: Bytes, tiling: Tiling, is_marked: CellTest = lambda cell: False) -> Sketch:
    """Make a cell of every byte, floor (1) or wall. A wide opening is one gap, at its middle."""
    if 1 not in floor:
        raise FormatError("there is only wall, and no floor")
    floor, cells = without_empty_corners(floor, tiling, is_marked), range(tiling.count)
    gaps = {
        cells[side][(run.start() + run.end() - 1) // 2]
        for side in tiling.sides().values()
        for run in re.finditer(b"\1+", floor[side])
    }
    model = Model(tiling, tiling.room(floor), floor)
    return Sketch(model, sorted(gaps) if has_outer_wall(floor, tiling) else ())


def without_empty_corners(floor: Bytes, tiling: Tiling, is_marked: CellTest) -> Bytes:
    """Fill each corner that an outer wall leaves out, since it leads nowhere."""
    filled = bytearray(floor)
    for corner in (0, tiling.cols - 1, tiling.count - tiling.cols, tiling.count - 1):
        beside = tiling.neighbours(corner).values()
        filled[corner] &= is_marked(corner) or any(floor[cell] for cell in beside)
    is_ring = min(tiling.rows, tiling.cols) > 2 and has_outer_wall(filled, tiling, 8)
    return bytes(filled) if is_ring and 1 in filled else floor


def arch_of(floor: Bytes, tiling: Tiling) -> Bytes:
    """Return the rim but for its bottom, which a file that was cut short has lost."""
    top, _, left, right = (floor[side] for side in tiling.sides().values())
    return left[:0:-1] + top + right[1:]


def has_outer_wall(floor: Bytes, tiling: Tiling, one_gap_in: int = 2) -> bool:
    arch, has_corners = arch_of(floor, tiling), not (floor[0] or floor[tiling.cols - 1])
    return one_gap_in * (1 if has_corners else 2) * arch.count(1) <= len(arch)
