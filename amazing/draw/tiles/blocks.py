"""A maze as blocks of wall and floor: one for each cell, each wall and each post."""

from ...model import Model
from ...model.tiling import E, N, S, W
from ...support.memory import Bytemap
from ...support.progress import TICK, report

FLOOR, WALL = 0, 1


def blocks_of(model: Model, posts: bool) -> bytearray:
    """Return the blocks in reading order. Without `posts`, one that no wall touches is floor."""
    rows, cols = model.tiling.rows, model.tiling.cols
    blocks = bytearray([WALL]) * ((2 * rows + 1) * (2 * cols + 1))
    _open(model.arms, model.occupied(), rows, cols, posts, blocks)
    return blocks


def _open(
    arms: Bytemap, occupied: Bytemap, rows: int, cols: int, posts: bool, blocks: Bytemap
) -> None:
    width = 2 * cols + 1
    for row in range(rows):
        for col in range(cols):
            cell, at = row * cols + col, (2 * row + 1) * width + 2 * col + 1
            west, north, post = at - 1, at - width, at - width - 1
            blocks[at] = not occupied[cell]
            if col:
                blocks[west] = (arms[cell] & W == 0) | (arms[cell - 1] & E == 0)
            if row:
                blocks[north] = (arms[cell] & N == 0) | (arms[cell - cols] & S == 0)
            if row and col and not posts:
                blocks[post] = (
                    blocks[west] | blocks[north] | blocks[post - 1] | blocks[post - width]
                )
            if cell & TICK == TICK:
                report("Drawing", cell, len(arms))
