"""A maze of squares as posts and walls, as blocks of wall and floor, and as widened tiles."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle

from ..errors import TooLargeError, option
from ..model import Model
from ..model.cell import Cell
from ..model.tiling import HAS, STEPS, E, N, S, Tiling, W
from ..support.bytewise import ZERO, Bytes, packed
from ..support.memory import Bytemap
from ..support.progress import TICK, report
from .look import Tiles, widths_given

MOST_WIDENED_TILES = 400_000_000
FLOOR, WALL = 0, 1


class TileMap:
    """`rows` and `cols` of tiles, in which blocks are by turns a `wall` and a `corridor` wide.

    Cells stand a `step` apart, within a `margin` of wall. A maze of tiles is its own blocks.
    Where floor `is_blank`, an open side of that would be lost, and so gets a wall.
    """

    def __init__(self, model: Model, tiles: Tiles, is_blank: bool = False) -> None:
        given = widths_given(tiles) if any(each is not None for each in tiles) else []
        self._model, self.step, self.margin = model, 2, 1
        self.wall, self.corridor = int(tiles.wall_width or 1), int(tiles.corridor_width or 1)
        if (floor := model.floor) and model.is_tiled:
            sides = (floor[side] for side in model.tiling.sides().values())
            self.step, self.margin = 1, is_blank and any(3 * sum(it) > len(it) for it in sides)
            if self.margin or any(1 in row[::2] for row in model.tiling.lines(floor)[::2]):
                self.wall = self.corridor = max(self.wall, self.corridor)  # It has no posts.
        self._posts = not _has_rooms(model) if tiles.posts is None else tiles.posts
        self._period = self.wall + self.corridor
        self._down, self._across = (
            at + self.margin + 1 for at in self.block_of(model.tiling.area - 1)
        )
        self.is_widened = max(self.wall, self.corridor) > 1
        self.rows, self.cols = self.start(self._down), self.start(self._across)
        if self.is_widened and self.rows * self.cols > MOST_WIDENED_TILES:
            raise TooLargeError(
                f"{self.rows:,}×{self.cols:,} tiles is over the limit of {MOST_WIDENED_TILES:,}: "
                f"use a smaller {' or '.join(map(option, given))}"
            )

    def blocks(self) -> list[bytearray]:
        """Return lines of blocks, 1 for wall and 0 for floor, to be drawn on and then widened."""
        blocks = self._blocks()
        return [blocks[at : at + self._across] for at in range(0, len(blocks), self._across)]

    def _blocks(self) -> bytearray:
        model, rows, cols = self._model, self._model.tiling.rows, self._model.tiling.cols
        blocks = bytearray([WALL]) * (self._down * self._across)
        if self.step == 2:
            _open(model.arms, model.occupied(), rows, cols, self._posts, blocks)
            return blocks
        for y, row in enumerate(model.tiling.lines(model.floor or b""), self.margin):
            blocks[(at := y * self._across + self.margin) : at + cols] = row.translate(ZERO)
        return blocks

    def block_of(self, cell: int, arm: int = 0) -> Cell:
        """Return a cell's block, or the one that an arm of it points at."""
        (row, col), (right, down) = self._model.tiling.cell(cell), STEPS.get(arm, (0, 0))
        return self.step * row + self.margin + down, self.step * col + self.margin + right

    def widened(self, lines: Iterable[Bytes]) -> Iterator[Bytes]:
        """Yield lines of tiles for lines of blocks, a byte each."""
        for line, height in zip(lines, cycle((self.wall, self.corridor))):
            yield from [self._along(line) if self.is_widened else line] * height

    def tiles(self) -> bytearray:
        """Return every tile in reading order, 1 for wall and 0 for floor."""
        return bytearray().join(self.widened(self.blocks())) if self.is_widened else self._blocks()

    def middle(self, block: Cell) -> Cell:
        """Return the tile in the middle of a block."""
        row, col = ((self.start(at) + self.start(at + 1)) // 2 for at in block)
        return row, col

    def start(self, block: int) -> int:
        """Return how many tiles come before a block, along a row or a column."""
        return (block + 1) // 2 * self.wall + block // 2 * self.corridor

    def _along(self, blocks: Bytes) -> bytearray:
        tiles = bytearray(self.cols)
        for offset in range(self._period):
            tiles[offset :: self._period] = bytearray(blocks[offset >= self.wall :: 2])
        return tiles


def _open(
    arms: Bytemap, occupied: Bytemap, rows: int, cols: int, posts: bool, blocks: Bytemap
) -> None:
    """Without `posts`, one that no wall touches is floor. Slices take five times as long."""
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


def _has_rooms(model: Model) -> bool:
    return model.origin is not None and bool(model.origin[1].get("rooms"))


def posts_of(model: Model, floor: Bytes, doors: Mapping[int, int] = {}) -> Model:
    """Return the arms of the post at each cell's top left. Only `floor` (1) has walls round it.

    Walls join posts just as passages join cells, so they too are a grid of arms. `doors` has an
    arm for some cells, where the outer wall is to be left open.
    """
    posts = Tiling(model.tiling.rows + 1, model.tiling.cols + 1)

    def padded(cells: Bytes) -> int:
        return packed(b"\0".join(model.tiling.lines(cells)))

    linked, inside = model.links(), padded(floor)
    east = (inside | (inside << (8 * posts.cols))) ^ padded(linked.translate(HAS[N]))
    south = (inside | (inside << 8)) ^ padded(linked.translate(HAS[W]))
    arms = posts.joined(east, south)
    for cell, door in doors.items():
        row, col = model.tiling.cell(cell)
        post = (row + (door == S)) * posts.cols + col + (door == E)
        step, onward, back = (posts.cols, S, N) if door in (E, W) else (1, E, W)
        arms[post] &= ~onward
        arms[post + step] &= ~back
    return Model(posts, arms)


def door_of(model: Model, floor: Bytes, end: int) -> int:
    """Return an arm from an end to the open air, with no floor between it and the edge, or 0."""
    col, cols = model.tiling.cell(end)[1], model.tiling.cols
    beyond = {
        N: floor[col:end:cols],
        S: floor[end + cols :: cols],
        W: floor[end - col : end],
        E: floor[end + 1 : end - col + cols],
    }
    doors = [door for door, cells in beyond.items() if 1 not in cells]
    liked = N if end == model.entrance else S
    return min(doors, key=lambda door: (len(beyond[door]), door != liked), default=0)
