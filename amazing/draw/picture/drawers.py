"""Which module gives a maze its shapes."""

from typing import TYPE_CHECKING

from ...grid import Grid
from ..highlights import Highlights
from . import squares

if TYPE_CHECKING:
    from . import planes


def drawer_of(grid: Grid, highlights: Highlights) -> "squares.Shapes | planes.Shapes":
    if grid.tiling.crossings:
        from . import ribbons

        return ribbons.Shapes(grid, highlights)
    if not grid.tiling.is_square:
        from . import planes

        return planes.Shapes(grid, highlights)
    return squares.Shapes(grid, highlights)
