# cython: boundscheck=False
"""Row by row: cut each row into runs at the toss of a coin, and link each run to the row above.

The sidewinder links any cell of a run, so no way north is ever a dead end. The binary tree links
the first, so every cell leads north or west.
"""

from ...model.tiling import EAST, NORTH
from ..site import Site


def sidewinder(site: Site) -> None:
    _carve(site, True)


def binary_tree(site: Site) -> None:
    _carve(site, False)


def _carve(site: Site, anywhere: bool) -> None:
    cols = site.tiling.cols
    for row in range(site.tiling.rows):
        first, last = row * cols, row * cols + cols - 1
        for cell in range(row * cols, last + 1):
            if cell < last and (row == 0 or site.rng.below(2)):
                site.link(cell, EAST)
            elif row:
                site.link(first + (site.rng.below(cell - first + 1) if anywhere else 0), NORTH)
                first = cell + 1
