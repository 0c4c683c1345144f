"""How a picture shows an end: a mark in its cell, or a door and an arrow in the outer wall."""

from math import dist

from ...model import Model
from ...model.tiling import E, N, S, W
from ..walls import Door
from .geometry import Lines, Point, Polygon, Shape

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
