"""How a picture shows an end: a mark in its cell, or a door and an arrow in the outer wall."""

from ..grid import Bytes, E, Grid, N, S, W
from .geometry import Lines, Point, Polygon, centre_of


def end_mark(grid: Grid, end: int, size: float) -> list[Lines | Polygon]:
    """Mark the entrance with a ring and an exit with a square, which differ without colour."""
    x, y = centre_of(grid, end)
    if end == grid.entrance:
        return [Lines("ink", size, [(x, y, x, y)]), Lines("paper", size / 2, [(x, y, x, y)])]
    half = size * 0.45
    return [Lines("ink", 2 * half, [(x - half, y, x + half, y)], round=False)]


def door_of(grid: Grid, floor: Bytes, end: int) -> tuple[int, int] | None:
    """Return the step (x, y) from an end to open air, if nothing lies between it and the edge."""
    row, col = grid.cell(end)
    start = row * grid.cols
    beyond = {
        (0, -1): floor[col : end : grid.cols],
        (0, 1): floor[end + grid.cols :: grid.cols],
        (-1, 0): floor[start:end],
        (1, 0): floor[end + 1 : start + grid.cols],
    }
    doors = [door for door, cells in beyond.items() if 1 not in cells]
    liked = (0, -1) if end == grid.entrance else (0, 1)
    return min(doors, key=lambda door: (len(beyond[door]), door != liked), default=None)


def open_door(posts: bytearray, grid: Grid, end: int, door: tuple[int, int]) -> None:
    (row, col), (dx, dy), width = grid.cell(end), door, grid.cols + 1
    post = (row + (dy > 0)) * width + col + (dx > 0)
    posts[post] &= ~(S if dx else E)
    posts[post + (width if dx else 1)] &= ~(N if dx else W)


def arrow_at(near: Point, door: tuple[int, int], length: float, inward: bool) -> Polygon:
    (x, y), (dx, dy) = near, door
    # As (along, across), from tail to tip.
    half = [(0, 0.11), (0.48, 0.11), (0.48, 0.36), (1, 0)]
    points = []
    for along, across in [*half, *((along, -across) for along, across in reversed(half[:-1]))]:
        out, aside = (1 - along if inward else along) * length, across * length
        points.append((round(x + dx * out + dy * aside, 2), round(y + dy * out + dx * aside, 2)))
    return Polygon("ink", points)
