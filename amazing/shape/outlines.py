"""The built-in shapes.

Outlines use only arithmetic, whose results are the same on every platform; sines are not.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from operator import itemgetter

from ..model.tiling import Tiling, squares
from .mask import Mask

Point = tuple[float, float]
Outline = Sequence[Point]

# The right half of each.
_POLYGONS: dict[str, Outline] = {
    "star": [(0, -1), (0.31, -0.35), (1, -0.24), (0.5, 0.28), (0.62, 1), (0, 0.66)],
    "diamond": [(0, -1), (1, 0), (0, 1)],
    "hexagon": [(0, -1), (1, -0.5), (1, 0.5), (0, 1)],
    "triangle": [(0, -1), (1, 1), (0, 1)],
}


def circle(radius: float, pieces: int = 24) -> list[Point]:
    """Return a polygon around the origin, with `pieces` sides to each quarter."""
    slopes = [at / pieces for at in range(pieces)]
    quarter = [(radius * (1 - t * t) / (1 + t * t), radius * 2 * t / (1 + t * t)) for t in slopes]
    half = quarter + [(-y, x) for x, y in quarter]
    return half + [(-x, -y) for x, y in half]


def _curve(*controls: Point) -> list[Point]:
    """Return points along a Bézier curve."""

    def point(t: float, points: Outline) -> Point:
        between = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(points)]
        return point(t, between) if between else points[0]

    return [point(at / 24, controls) for at in range(25)]


def _mirrored(right_half: Outline) -> list[Point]:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def _outlines(name: str) -> list[Outline]:
    """Return a shape inside the square from -1 to 1, with y growing downwards."""
    if name == "heart":
        lobe = _curve((0, -0.55), (0.15, -1.2), (1, -1.13), (1, -0.36))
        return [_mirrored(lobe + _curve((1, -0.36), (1, 0.2), (0.35, 0.62), (0, 1)))]
    if name in _POLYGONS:
        return [_mirrored(_POLYGONS[name])]
    return [circle(1), circle(0.45)] if name == "ring" else [circle(1)]


def fill(cells: bytearray, tiling: Tiling, outlines: Sequence[Outline]) -> None:
    """Add the cells whose centres lie inside an odd number of outlines, measured in cells."""
    crossings, cols = defaultdict(list), tiling.cols
    for outline in outlines:
        for (x, y), (u, v) in pairwise([*outline, outline[0]]):
            top, bottom = ceil(min(y, v) - 0.5), ceil(max(y, v) - 0.5)
            for row in range(max(top, 0), min(bottom, tiling.rows)):
                crossings[row].append(x + (u - x) * (row + 0.5 - y) / (v - y))
    for row, edges in crossings.items():
        edges.sort()
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            first, last = max(ceil(left - 0.5 - 1e-9), 0), min(int(right + 0.5 + 1e-9), cols)
            cells[row * cols + first : row * cols + last] = b"\1" * (last - first)


def shape_mask(name: str, size: int) -> Mask:
    tiling = squares(size, size)
    cells = bytearray(tiling.count)
    outlines = [
        [((x + 1) * size / 2, (y + 1) * size / 2) for x, y in outline]
        for outline in _outlines(name)
    ]
    fill(cells, tiling, outlines)
    # A tip can miss every cell's centre, and the shape should still reach all four sides.
    for axis in (0, 1):
        for extreme in (min, max):
            x, y = extreme(outlines[0], key=itemgetter(axis))
            cells[min(max(int(y), 0), size - 1) * size + min(int(x), size - 1)] = 1
    return Mask(tiling, bytes(cells))
