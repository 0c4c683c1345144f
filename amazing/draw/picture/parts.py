"""What a picture holds besides its maze: words and clip art. Lengths are in tenths of a cell."""

from collections.abc import Iterable
from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from .geometry import Point

if TYPE_CHECKING:
    from .frame.clipart import ClipArt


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
