"""What a picture is made of: lines, arcs, patches, words and clip art.

Lengths are in tenths of a cell, from the maze's top left corner, so most are small integers.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, dist, floor, pi, remainder, sin, sqrt, tau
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

    def polylines(self) -> Iterator[list[Point]]:
        return ([(x, y), (u, v)] for x, y, u, v in self.runs)


class Strokes(NamedTuple):
    """Round-ended lines at any angle, and arcs round `middle`, in whole `FINE` parts of a length.

    `lines` has (x, y, u, v) for each, and `arcs` (x, y, radius, radius, u, v), going clockwise.
    """

    role: str
    width: float
    lines: Ints
    arcs: Ints
    middle: Point

    def polylines(self) -> Iterator[list[Point]]:
        for numbers, size in (self.lines, 4), (self.arcs, 6):
            columns = (numbers[at::size] for at in (0, 1, size - 2, size - 1))
            for x, y, u, v in zip(*columns, strict=True):
                ends = [(x / FINE, y / FINE), (u / FINE, v / FINE)]
                yield along_arc(self.middle, *ends) if numbers is self.arcs else ends


class Patches(NamedTuple):
    """Filled polygons that meet without a seam, to be iterated once."""

    role: str
    polygons: Iterable[list[Point]]


class Mark(Lines):
    """A dot or a square, as one short line, that is part of an end's mark."""

    @property
    def middle(self) -> Point:
        [(x, y, u, _)] = self.runs
        return (x + u) / 2, y


Shape = Lines | Strokes | Patches


def polygons_of(shape: Shape, steps: int = 8) -> Iterator[list[Point]]:
    """Yield polygons that cover a shape, all the same way round, with `steps` round each cap."""
    if isinstance(shape, Patches):
        yield from shape.polygons
        return
    radius, steps = shape.width / 2, steps if isinstance(shape, Strokes) or shape.round else 1
    turns = [pi * (at / steps - 0.5) for at in range(steps + 1)]
    for points in shape.polylines():
        for (x, y), (u, v) in pairwise(points):
            along = atan2(v - y, u - x)
            cap = [(radius * cos(along + turn), radius * sin(along + turn)) for turn in turns]
            yield [(u + dx, v + dy) for dx, dy in cap] + [(x - dx, y - dy) for dx, dy in cap]


def along_arc(middle: Point, start: Point, stop: Point) -> list[Point]:
    """Return points along the shorter way round."""
    first, last = (atan2(y - middle[1], x - middle[0]) for x, y in (start, stop))
    radius, sweep = dist(middle, start), remainder(last - first, tau)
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
        return self.inset(-border, -border, -border)

    def inset(self, top: float = 0, bottom: float = 0, sides: float = 0) -> "Box":
        return Box(self.left + sides, self.top + top, self.right - sides, self.bottom - bottom)

    def row(self, top: float, height: float) -> "Box":
        return Box(self.left, top, self.right, top + height)

    def band(self, start: float, stop: float) -> "Box":
        """Return the part between two shares of the height."""
        return self.inset(start * self.height, (1 - stop) * self.height)

    def grid(self, across: int, down: int, gap: float) -> list["Box"]:
        """Part it into equal boxes, in the order of reading."""
        width, height = (self.width + gap) / across, (self.height + gap) / down
        lefts = [self.left + col * width for col in range(across)]
        tops = [self.top + row * height for row in range(down)]
        return [Box(x, y, x + width - gap, y + height - gap) for y in tops for x in lefts]

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Text(NamedTuple):
    """One line, standing on `y`, with the share `align` of its width to the left of `x`.

    In a picture it has the ink's colour. Only a PDF has the last three fields.
    """

    words: str
    x: float
    y: float
    size: float
    align: float = 0
    colour: str = ""
    turned: bool = False  # Clockwise.
    font: str | None = None
    bold: bool = False
    link: str = ""  # The name of a bookmark.


class Label(Text):
    """Text in a cell."""


class Art(NamedTuple):
    clip: "ClipArt"
    box: Box


class Plate(NamedTuple):
    """A rectangle of one colour. Only a PDF rounds its corners."""

    box: Box
    colour: str
    radius: float = 0


class Inset(NamedTuple):
    """A picture whose maze has its corner at `x` and `y`, and is perhaps turned clockwise there."""

    picture: "Picture"
    x: float
    y: float
    zoom: float = 1
    turned: bool = False


Element = Text | Plate | Inset  # What a book's page is made of.


class Picture(NamedTuple):
    """Shapes in drawing order. Each has a role, which `colours` maps to `#rrggbb`.

    `art`, `texts` and `insets` lie over them. All is measured from the maze's own corner, which is
    `left` and `top` from the picture's: both are `margin` unless art or words need more room.
    """

    style: str
    width: float
    height: float
    margin: float
    left: float
    top: float
    cell_size: float
    line_width: float
    colours: Mapping[str, str] = {}
    shapes: Sequence[Shape] = ()
    art: Sequence[Art] = ()
    texts: Sequence[Text] = ()
    insets: Sequence[Inset] = ()
    is_clear: bool = False  # Its paper is not painted.

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height).moved(-self.left, -self.top)

    def adding(
        self, box: Box, shapes: Iterable[Shape] = (), texts: Iterable[Text] = ()
    ) -> "Picture":
        """Return the picture with more in it, and grown to take in a box."""
        own = self.box
        left, top = -floor(min(own.left, box.left)), -floor(min(own.top, box.top))
        return self._replace(
            width=left + ceil(round(max(own.right, box.right), 2)),
            height=top + ceil(round(max(own.bottom, box.bottom), 2)),
            left=left,
            top=top,
            shapes=[*self.shapes, *shapes],
            texts=[*self.texts, *texts],
        )
