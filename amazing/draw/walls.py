"""A maze as its walls.

Walls join posts just as passages join cells, so they too are a grid of arms, one larger each way.
"""

from ..grid import Grid
from ..support.bytewise import Bytes, packed
from ..tiling import HAS, N, Tiling, W

Door = tuple[int, int]


def posts_of(grid: Grid, floor: Bytes) -> Grid:
    """Return the arms of the post at each cell's top left. Only `floor` (1) has walls round it."""
    posts = Tiling(grid.tiling.rows + 1, grid.tiling.cols + 1)

    def padded(cells: Bytes) -> int:
        return packed(b"\0".join(grid.tiling.lines(cells)))

    linked, inside = grid.links(), padded(floor)
    east = (inside | (inside << (8 * posts.cols))) ^ padded(linked.translate(HAS[N]))
    south = (inside | (inside << 8)) ^ padded(linked.translate(HAS[W]))
    return Grid(posts, posts.joined(east, south))


def door_of(grid: Grid, floor: Bytes, end: int) -> Door | None:
    """Return the step (x, y) from an end to open air, if no floor lies between it and the edge."""
    col, cols = grid.tiling.cell(end)[1], grid.tiling.cols
    beyond = {
        (0, -1): floor[col:end:cols],
        (0, 1): floor[end + cols :: cols],
        (-1, 0): floor[end - col : end],
        (1, 0): floor[end + 1 : end - col + cols],
    }
    doors = [door for door, cells in beyond.items() if 1 not in cells]
    liked = (0, -1) if end == grid.entrance else (0, 1)
    return min(doors, key=lambda door: (len(beyond[door]), door != liked), default=None)
