"""Which cells are coloured."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..model import Model
from ..model.cell import Cell
from ..model.glyphs import BLUE, GLYPH_BITS, GREEN, RED, codes_of, overlaid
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

    def codes(self, model: Model) -> bytearray:
        """Return the code that text shows for each square."""
        return overlaid(self.paint(codes_of(model)), model.tiling)

    def path_arms(self, model: Model) -> bytearray:
        """Return the arms by which the path goes from each cell to the next."""
        arms = bytearray(len(model.arms))
        for cell, other in pairwise(self.path or ()):
            if model.tiling.distance(cell, other) == 1:
                way = model.tiling.way_between(cell, other)
                arms[cell] |= 1 << way
                arms[other] |= 1 << (model.tiling.last_way - way)
        return arms


def highlights_of(model: Model, *layers: Iterable[Cell] | None, heat: bool) -> Highlights:
    """Take the path, the red and the blue as a user gives them, refusing cells off the grid."""
    path, red, blue = (None if each is None else indices_of(each, model.tiling) for each in layers)
    path = path and model.tiling.threaded(path)
    if not heat:
        return Highlights(path, red, blue)
    from .heat import heat_of

    return Highlights(path, red, blue, heat_of(model))
