"""Where each end of a maze meets the open air, on any grid."""

from math import dist
from typing import NamedTuple

from ...model import Model
from ...model.tiling import E, N, S, W
from ...model.tilings.plane import Plane
from ...solve.outside import open_sides
from ..tilemap import Door, door_of
from .geometry import CENTRE, UNIT, Lines, Point, Polygon, Shape, centre_of


class Opening(NamedTuple):
    """The middle of a gap in the outer wall, and a step of length 1 outward from it."""

    doorway: Point
    heading: Point


def openings_of(model: Model) -> dict[int, Opening | None]:
    """Return each end's opening, or None for one that lies inside the maze."""
    plane, floor, found = model.tiling, model.occupied(), dict[int, Opening | None]()
    if isinstance(plane, Plane):
        outward = open_sides(plane, floor)
        for end in model.ends:
            found[end] = None
            if outward[end]:
                way = door_way(plane, end, outward[end], end == model.entrance)
                x, y = plane.doorway(end, way)
                found[end] = Opening((x * UNIT, y * UNIT), heading_of(plane, end, way))
        return found
    del floor[plane.area :]  # What lies beneath a bridge is in no row or column.
    for end in model.ends:
        (x, y), door = centre_of(model, end), door_of(model, floor, end)
        found[end] = door and Opening((x + door[0] * CENTRE, y + door[1] * CENTRE), door)
    return found


def door_way(plane: Plane, end: int, sides: int, is_entrance: bool) -> int:
    """Choose the side that faces most nearly up from the entrance, or down from an exit."""
    sign = 1 if is_entrance else -1
    ways = (way for way in range(plane.ways) if sides >> way & 1)
    return min(ways, key=lambda way: round(sign * heading_of(plane, end, way)[1], 6))


def heading_of(plane: Plane, cell: int, way: int) -> Point:
    (x, y), (u, v) = plane.centre(cell), plane.doorway(cell, way)
    length = dist((x, y), (u, v))
    return (u - x) / length, (v - y) / length


BEYOND_THE_DOOR = 2  # Where an arrow starts.


class Mark(Lines):
    """A dot or a square, as one short line, that is part of an end's mark."""

    def is_at(self, point: Point) -> bool:
        [(x, y, u, v)] = self.runs
        return dist(((x + u) / 2, (y + v) / 2), point) < 1


def end_mark(centre: Point, is_entrance: bool, size: float) -> list[Shape]:
    """Mark the entrance with a ring and an exit with a square, which differ without colour."""
    x, y = centre
    if is_entrance:
        return [Mark("ink", size, [(x, y, x, y)]), Mark("paper", size / 2, [(x, y, x, y)])]
    half = size * 0.45
    return [Mark("ink", 2 * half, [(x - half, y, x + half, y)], round=False)]


def open_door(posts: Model, cell: tuple[int, int], door: Door) -> None:
    (row, col), (dx, dy), width = cell, door, posts.tiling.cols
    post = (row + (dy > 0)) * width + col + (dx > 0)
    posts.arms[post] &= ~(S if dx else E)
    posts.arms[post + (width if dx else 1)] &= ~(N if dx else W)


def arrow_at(near: Point, door: Point, length: float, inward: bool) -> Polygon:
    (x, y), (dx, dy) = near, door
    # As (along, across), from tail to tip.
    half = [(0, 0.11), (0.48, 0.11), (0.48, 0.36), (1, 0)]
    points = []
    for along, across in [*half, *((along, -across) for along, across in reversed(half[:-1]))]:
        out, aside = (1 - along if inward else along) * length, across * length
        points.append((round(x + dx * out + dy * aside, 2), round(y + dy * out - dx * aside, 2)))
    return Polygon("ink", points)
