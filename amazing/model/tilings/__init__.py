"""The table of grids, and one module for each that is not square."""

from collections.abc import Callable
from typing import NamedTuple

from ...support.lazy import lazy
from ..tiling import Tiling, squares


class GridKind(NamedTuple):
    """`tiling(rows, cols)` refuses a size past the limit. Without `has_columns`, it takes none."""

    name: str
    description: str
    tiling: Callable[..., Tiling]
    has_columns: bool = True


_ROWS = (
    GridKind("square", "Squares, in rows and columns.", squares),
    GridKind(
        "hex",
        "Hexagons with a point at the top. Odd rows stand half a cell to the right.",
        lazy("model.tilings.hexagons:Hexagons"),
    ),
    GridKind(
        "triangle",
        "Triangles, which point up where row plus column is even, and else down.",
        lazy("model.tilings.triangles:Triangles"),
    ),
    GridKind(
        "polar",
        "Rings round a centre, from the rim of which the path runs inward.",
        lazy("model.tilings.rings:Rings"),
        has_columns=False,
    ),
)
GRIDS = {row.name: row for row in _ROWS}
