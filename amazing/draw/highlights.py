"""Which cells are coloured."""

from itertools import pairwise
from typing import NamedTuple

from ..glyphs import BLUE, GLYPH_BITS, GREEN, RED
from ..grid import Grid, distance, way_between
from ..memory import Ints
from ..solve.search import stamp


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
            if distance(cell, other, grid.cols) == 1:
                way = way_between(cell, other, grid.cols)
                arms[cell] |= 1 << way
                arms[other] |= 8 >> way
        return arms
