# cython: boundscheck=False
"""Long straight walls: divide a chamber in two with one door between, and then each half."""

from ...model.tiling import EAST, SOUTH
from ..site import Site


def carve(site: Site) -> None:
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
