"""How a picture shows an end: a door and an arrow in the outer wall, or else a mark in its cell."""

from math import dist
from typing import NamedTuple

from ...model.tiling import Tiling
from .geometry import UNIT, Mark, Point, Shape, scaled

_BEYOND_THE_DOOR = 2  # Where an arrow starts.
# Half an arrow of length 1, as (along, across), from tail to tip.
_HALF_AN_ARROW = ((0, 0.11), (0.48, 0.11), (0.48, 0.36), (1, 0))


class Opening(NamedTuple):
    """A side of a cell: its way, its middle, and a step of length 1 outward from there."""

    way: int
    doorway: Point
    heading: Point

    def beyond(self, length: float, aside: float = 0) -> Point:
        (x, y), (dx, dy) = self.doorway, self.heading
        return round(x + dx * length + dy * aside, 2), round(y + dy * length - dx * aside, 2)

    def arrow(self, length: float, inward: bool) -> list[Point]:
        other_half = ((along, -across) for along, across in _HALF_AN_ARROW[-2::-1])
        return [
            self.beyond(_BEYOND_THE_DOOR + (1 - along if inward else along) * length, out * length)
            for along, out in (*_HALF_AN_ARROW, *other_half)
        ]


def arrow_length(tiling: Tiling) -> int:
    """Arrows grow with a large maze, or nobody would find them."""
    return min(max(int(min(scaled(tiling.size()))) // (2 * UNIT), 5), 120) + 2


def opening_at(tiling: Tiling, cell: int, way: int) -> Opening:
    (x, y), (u, v) = tiling.centre(cell), tiling.doorway(cell, way)
    length = dist((x, y), (u, v))
    return Opening(way, scaled((u, v)), ((u - x) / length, (v - y) / length))


def end_mark(centre: Point, is_entrance: bool, size: float) -> list[Shape]:
    """Mark the entrance with a ring and an exit with a square, which differ without colour."""
    x, y = centre
    if is_entrance:
        return [Mark("ink", size, [(x, y, x, y)]), Mark("paper", size / 2, [(x, y, x, y)])]
    half = size * 0.45
    return [Mark("ink", 2 * half, [(x - half, y, x + half, y)], round=False)]
