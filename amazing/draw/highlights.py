"""Which cells are coloured."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..cell import Cell
from ..glyphs import BLUE, GLYPH_BITS, GREEN, RED, codes_of, overlaid
from ..grid import Grid
from ..solve.cells import indices_of
from ..solve.state import stamp
from ..support.memory import Ints

if TYPE_CHECKING:
    from .heat import Heat


class Highlights(NamedTuple):
    """Cells to colour. The path, in green, lies over red, red over blue, and all over heat."""

    path: Ints | None = None
    red: Ints | None = None
    blue: Ints | None = None
    heat: "Heat | None" = None

    @property
    def empty(self) -> bool:
        return not any(self)

    def paint(self, codes: bytearray) -> bytearray:
        for cells, colour in ((self.blue, BLUE), (self.red, RED), (self.path, GREEN)):
            if cells:
                stamp(codes, cells, GLYPH_BITS, colour)
        return codes

    def codes(self, grid: Grid) -> bytearray:
        """Return the code that text shows for each square."""
        return overlaid(self.paint(codes_of(grid)), grid.tiling)

    def path_arms(self, grid: Grid) -> bytearray:
        """Return the arms by which the path goes from each cell to the next."""
        arms = bytearray(len(grid.arms))
        for cell, other in pairwise(self.path or ()):
            if grid.tiling.distance(cell, other) == 1:
                way = grid.tiling.way_between(cell, other)
                arms[cell] |= 1 << way
                arms[other] |= 1 << (grid.tiling.last_way - way)
        return arms


def highlights_of(grid: Grid, *layers: Iterable[Cell] | None, heat: bool) -> Highlights:
    """Take the path, the red and the blue as a user gives them, refusing cells off the grid."""
    path, red, blue = (None if each is None else indices_of(each, grid.tiling) for each in layers)
    path = path and grid.tiling.threaded(path)
    if not heat:
        return Highlights(path, red, blue)
    from .heat import heat_of

    return Highlights(path, red, blue, heat_of(grid))
