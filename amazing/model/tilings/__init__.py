"""The table of grids, and one module for each that is not square."""

from collections.abc import Callable
from typing import NamedTuple

from ...support.lazy import lazy
from ..tiling import Tiling, squares


class GridKind(NamedTuple):
    """`tiling(rows, cols)` refuses a size past the limit. Without `has_columns`, it takes none."""

    tiling: Callable[..., Tiling]
    has_columns: bool = True


GRIDS = {
    "square": GridKind(squares),
    "hex": GridKind(lazy("model.tilings.hexagons:Hexagons")),
    "triangle": GridKind(lazy("model.tilings.triangles:Triangles")),
    "polar": GridKind(lazy("model.tilings.rings:Rings"), has_columns=False),
}
