"""What a picture is made of: lines, arcs, polygons, words and clip art.

Lengths are in tenths of a cell, from the maze's top left corner, so most are small integers.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, cos, dist, floor, remainder, sin, sqrt, tau
from typing import TYPE_CHECKING, NamedTuple

from ...support.memory import Ints

if TYPE_CHECKING:
    from .clipart import ClipArt

UNIT = 10
CENTRE = UNIT // 2
FINE = 100
_FLATNESS = 0.02  # How far a polyline may stray from the arc that it stands for.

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


class Mark(Lines):
    """A dot or a square, as one short line, that is part of an end's mark."""

    def is_at(self, point: Point) -> bool:
        [(x, y, u, v)] = self.runs
        return dist(((x + u) / 2, (y + v) / 2), point) < 1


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


def scaled(point: Point) -> Point:
    """Return a tiling's point as a picture's. A whole number stays one, and is written shorter."""
    x, y = (round(each * UNIT, 2) for each in point)
    return x if x % 1 else int(x), y if y % 1 else int(y)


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

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Text(NamedTuple):
    """One line in ink, standing on `y`, with the share `align` of its width to the left of `x`."""

    words: str
    x: float
    y: float
    size: float
    align: float = 0
    font: str | None = None


class Label(Text):
    """Text in a cell."""


class Art(NamedTuple):
    clip: "ClipArt"
    box: Box


class Picture(NamedTuple):
    """Shapes in drawing order. Each has a role, which `colours` maps to `#rrggbb`.

    `holes` lie beneath the shapes, and `art` and `texts` over them. All is measured from the
    maze's own corner, which is `left` and `top` from the picture's: both are `margin` unless art
    or words need more room.
    """

    style: str
    width: float
    height: float
    margin: float
    cell_size: float
    line_width: float
    colours: dict[str, str]
    shapes: list[Shape]
    left: float
    top: float
    art: Sequence[Art] = ()
    texts: Sequence[Text] = ()
    holes: Sequence[Shape] = ()
    is_clear: bool = False  # Its paper is not painted.

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height).moved(-self.left, -self.top)

    def adding(
        self, box: Box, shapes: Iterable[Shape] = (), texts: Iterable[Text] = ()
    ) -> "Picture":
        """Return the picture with more in it, and grown to take in a box."""
        whole = self.box.union(box)
        left, top = -floor(whole.left), -floor(whole.top)
        return self._replace(
            width=left + ceil(round(whole.right, 2)),
            height=top + ceil(round(whole.bottom, 2)),
            left=left,
            top=top,
            shapes=[*self.shapes, *shapes],
            texts=[*self.texts, *texts],
        )
