"""A maze as its walls.

Walls join posts just as passages join cells, so they too are a grid of arms, one larger each way.
"""

from ..model import Model
from ..model.tiling import HAS, N, Tiling, W
from ..support.bytewise import Bytes, packed

Door = tuple[int, int]


def posts_of(model: Model, floor: Bytes) -> Model:
    """Return the arms of the post at each cell's top left. Only `floor` (1) has walls round it."""
    posts = Tiling(model.tiling.rows + 1, model.tiling.cols + 1)

    def padded(cells: Bytes) -> int:
        return packed(b"\0".join(model.tiling.lines(cells)))

    linked, inside = model.links(), padded(floor)
    east = (inside | (inside << (8 * posts.cols))) ^ padded(linked.translate(HAS[N]))
    south = (inside | (inside << 8)) ^ padded(linked.translate(HAS[W]))
    return Model(posts, posts.joined(east, south))


def door_of(model: Model, floor: Bytes, end: int) -> Door | None:
    """Return the step (x, y) from an end to open air, if no floor lies between it and the edge."""
    col, cols = model.tiling.cell(end)[1], model.tiling.cols
    beyond = {
        (0, -1): floor[col:end:cols],
        (0, 1): floor[end + cols :: cols],
        (-1, 0): floor[end - col : end],
        (1, 0): floor[end + 1 : end - col + cols],
    }
    doors = [door for door, cells in beyond.items() if 1 not in cells]
    liked = (0, -1) if end == model.entrance else (0, 1)
    return min(doors, key=lambda door: (len(beyond[door]), door != liked), default=None)
