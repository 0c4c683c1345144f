"""The lines and polygons of a picture, and merging a grid's arms into straight lines.

Lengths are in tenths of a cell, from the maze's top left corner, so most are small integers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from math import atan2, cos, dist, hypot, remainder, sin, sqrt, tau
from typing import TYPE_CHECKING, NamedTuple

from ...model import Model
from ...model.tiling import E, N, S, Tiling, W
from ...support.bytewise import Bytes, packed, tabulate
from ...support.memory import Ints
from ...support.progress import report

UNIT = 10
CENTRE = UNIT // 2
FINE = 100
_FLATNESS = 0.02  # How far a polyline may stray from the arc that it stands for.
_ABOVE_ARMS = 4
_DECOY = 2  # So short that a wide gap shows it to lead nowhere.

Run = tuple[float, float, float, float]
Point = tuple[float, float]


class Lines(NamedTuple):
    """Level and upright lines, to be iterated once. A round one of no length is a dot."""

    role: str
    width: float
    runs: Iterable[Run]
    round: bool = True


class Polygon(NamedTuple):
    role: str
    points: list[Point]


class Strokes(NamedTuple):
    """Round-ended lines at any angle, and arcs round `middle`, in whole `FINE` parts of a length.

    `lines` has (x, y, u, v) for each, and `arcs` (x, y, radius, radius, u, v), going clockwise.
    """

    role: str
    width: float
    lines: Ints
    arcs: Ints
    middle: Point

    def spans(self, curved: bool) -> Iterator[tuple[Point, Point]]:
        numbers, size = (self.arcs, 6) if curved else (self.lines, 4)
        columns = (numbers[at::size] for at in (0, 1, size - 2, size - 1))
        for x, y, u, v in zip(*columns, strict=True):
            yield (x / FINE, y / FINE), (u / FINE, v / FINE)

    def polylines(self) -> Iterator[list[Point]]:
        yield from map(list, self.spans(curved=False))
        yield from (along_arc(self.middle, *ends) for ends in self.spans(curved=True))


class Patches(NamedTuple):
    """Filled polygons that meet without a seam, to be iterated once."""

    role: str
    polygons: Iterable[list[Point]]


Shape = Lines | Polygon | Strokes | Patches


def arc_between(middle: Point, start: Point, stop: Point) -> tuple[float, float, float]:
    """Return the radius, the first angle, and the angle swept by the shorter way round."""
    first, last = (atan2(y - middle[1], x - middle[0]) for x, y in (start, stop))
    return dist(middle, start), first, remainder(last - first, tau)


def along_arc(middle: Point, start: Point, stop: Point) -> list[Point]:
    radius, first, sweep = arc_between(middle, start, stop)
    pieces = int(abs(sweep) * sqrt(radius / (8 * _FLATNESS))) + 1
    angles = (first + sweep * at / pieces for at in range(1, pieces))
    between = ((middle[0] + radius * cos(each), middle[1] + radius * sin(each)) for each in angles)
    return [start, *((round(x, 2), round(y, 2)) for x, y in between), stop]


def centre_of(model: Model, cell: int) -> Point:
    row, col = model.tiling.cell(cell)
    return col * UNIT + CENTRE, row * UNIT + CENTRE


def straight_runs(arms: Bytes, linked: Bytes, tiling: Tiling, origin: int) -> Iterator[Run]:
    """Yield each straight stretch of links as one line, with the decoys at its two ends."""
    rows, cols = tiling.rows, tiling.cols
    both = (packed(arms) | (packed(linked) << _ABOVE_ARMS)).to_bytes(len(arms), "little")
    stretch = re.compile(b"L+.|D")
    for onward, back, count in ((E, W, rows), (S, N, cols)):
        kinds = _kinds_along(onward, back)
        for line in range(count):
            cells = both[line * cols : (line + 1) * cols] if onward == E else both[line::cols]
            across = origin + line * UNIT
            for found in stretch.finditer(cells.translate(kinds)):
                first, last = found.start(), found.end() - 1
                start = origin + first * UNIT - (_DECOY if cells[first] & back else 0)
                stop = origin + last * UNIT + (_DECOY if cells[last] & onward else 0)
                yield (
                    (start, across, stop, across) if onward == E else (across, start, across, stop)
                )
            report("Drawing", line + (onward == S) * rows, rows + cols)


@cache
def _kinds_along(onward: int, back: int) -> bytes:
    """Tell cells that link onward (L) from those that merely have an arm on this axis (D)."""
    axis, link = onward | back, onward << _ABOVE_ARMS
    return tabulate(lambda cell: ord("L" if cell & link else "D" if cell & axis else " "), 256)


if TYPE_CHECKING:
    from .clipart import ClipArt


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def at(middle: Point, width: float, height: float) -> "Box":
        x, y = middle
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @staticmethod
    def round(points: Iterable[Point]) -> "Box":
        across, down = zip(*points, strict=True)
        return Box(min(across), min(down), max(across), max(down))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def grown(self, border: float) -> "Box":
        return Box(self.left - border, self.top - border, self.right + border, self.bottom + border)

    def union(self, other: "Box") -> "Box":
        return Box.round([self[:2], self[2:], other[:2], other[2:]])

    def distance_to(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))


class Text(NamedTuple):
    """One line in ink, standing on `y`, with the share `align` of its width to the left of `x`."""

    words: str
    x: float
    y: float
    size: float
    align: float = 0
    font: str | None = None


class Art(NamedTuple):
    clip: "ClipArt"
    box: Box
