"""Where each end of a maze meets the open air, on any grid."""

from math import dist
from typing import NamedTuple

from ...model import Model
from ...model.tilings.plane import Plane
from ...solve.outside import open_sides
from ..walls import door_of
from .geometry import CENTRE, UNIT, Point, centre_of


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
