# cython: boundscheck=False
"""Row by row, remembering only which cells of this row are joined already.

Neighbours in different pieces may be linked, and every piece goes on south at least once. The last
row joins all that is still apart.
"""

from array import array

from ...model.tiling import EAST, SOUTH
from ..site import Site


def carve(site: Site) -> None:
    rows, cols = site.tiling.rows, site.tiling.cols
    pieces = Rings(cols)
    for row in range(rows):
        is_last = row == rows - 1
        for col in range(cols):
            if col < cols - 1 and pieces.after[col] != col + 1 and (is_last or site.rng.below(2)):
                pieces.join_next(col)
                site.link(row * cols + col, EAST)
            if is_last:
                continue
            if pieces.after[col] == col or site.rng.below(2):
                site.link(row * cols + col, SOUTH)
            else:
                pieces.leave(col)


class Rings:
    """The columns of each piece, as a ring from west to east.

    Pieces cannot cross, so two neighbours are in one piece only if one comes right after the other.
    """

    def __init__(self, cols: int) -> None:
        self.before, self.after = array("i", range(cols)), array("i", range(cols))

    def join_next(self, col: int) -> None:
        self._chain(self.before[col + 1], self.after[col])
        self._chain(col, col + 1)

    def leave(self, col: int) -> None:
        self._chain(self.before[col], self.after[col])
        self._chain(col, col)

    def _chain(self, first: int, second: int) -> None:
        self.after[first], self.before[second] = second, first
