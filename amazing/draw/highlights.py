"""Which cells are coloured."""

from itertools import pairwise
from typing import NamedTuple

from ..glyphs import BLUE, GLYPH_BITS, GREEN, RED
from ..grid import Grid
from ..solve.state import stamp
from ..support.memory import Ints
from ..tiling import LAST_ARM


class Highlights(NamedTuple):
    """Cells to colour. The path, in green, lies over red, and red over blue."""

    path: Ints | None = None
    red: Ints | None = None
    blue: Ints | None = None

    @property
    def empty(self) -> bool:
        return not any(self)

    def paint(self, codes: bytearray) -> bytearray:
        for cells, colour in ((self.blue, BLUE), (self.red, RED), (self.path, GREEN)):
            if cells:
                stamp(codes, cells, GLYPH_BITS, colour)
        return codes

    def path_arms(self, grid: Grid) -> bytearray:
        """Return the arms by which the path goes from each cell to the next."""
        arms = bytearray(len(grid.arms))
        for cell, other in pairwise(self.path or ()):
            if grid.tiling.distance(cell, other) == 1:
                way = grid.tiling.way_between(cell, other)
                arms[cell] |= 1 << way
                arms[other] |= LAST_ARM >> way
        return arms
