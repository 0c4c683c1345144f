# cython: boundscheck=False
"""The carvers that go by rows and columns alone, and so need a whole rectangle."""

from array import array

from ...model.tiling import EAST, NORTH, SOUTH
from ..site import Site


def division(site: Site) -> None:
    """Long straight walls: part a chamber in two with one door between, and then each half."""
    _divide(site, 0, site.tiling.rows, site.tiling.cols)


def _divide(site: Site, corner: int, rows: int, cols: int) -> None:
    """Cut across the longer side. Every wall stands already, so only the door is left to make."""
    if rows == 1 and cols == 1:
        return
    down = site.step[SOUTH]
    if rows > cols or (rows == cols and site.rng.below(2)):
        above = 1 + site.rng.below(rows - 1)
        site.link(corner + (above - 1) * down + site.rng.below(cols), SOUTH)
        _divide(site, corner, above, cols)
        _divide(site, corner + above * down, rows - above, cols)
    else:
        left = 1 + site.rng.below(cols - 1)
        site.link(corner + site.rng.below(rows) * down + left - 1, EAST)
        _divide(site, corner, rows, left)
        _divide(site, corner + left, rows, cols - left)


def sidewinder(site: Site) -> None:
    """Link any cell of each run, so that no way north is ever a dead end."""
    _link_runs(site, True)


def binary_tree(site: Site) -> None:
    """Link the first cell of each run, so that every cell leads north or west."""
    _link_runs(site, False)


def _link_runs(site: Site, anywhere: bool) -> None:
    """Cut each row into runs at the toss of a coin, and link each run to the row above."""
    cols = site.tiling.cols
    for row in range(site.tiling.rows):
        first, last = row * cols, row * cols + cols - 1
        for cell in range(row * cols, last + 1):
            if cell < last and (row == 0 or site.rng.below(2)):
                site.link(cell, EAST)
            elif row:
                site.link(first + (site.rng.below(cell - first + 1) if anywhere else 0), NORTH)
                first = cell + 1


def eller(site: Site) -> None:
    """Go row by row, remembering only which cells of this row are joined already.

    Neighbours in different pieces may be linked, and every piece goes on south at least once. The
    last row joins all that is still apart.
    """
    rows, cols = site.tiling.rows, site.tiling.cols
    pieces = RowPieces(cols)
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


class RowPieces:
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
