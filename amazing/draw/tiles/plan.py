"""Where a maze's tiles lie."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from ...errors import TooLargeError, option
from ...model import Model
from ...model.cell import Cell
from ...support.bytewise import Bytes
from . import Tiles, widths_given
from .blocks import blocks_of

MOST_WIDENED_TILES = 400_000_000


class Plan:
    """`rows` and `cols` of tiles, in which blocks are by turns a `wall` and a `corridor` wide."""

    def __init__(self, model: Model, tiles: Tiles) -> None:
        given = widths_given(tiles)
        self._model = model
        self.wall, self.corridor = int(tiles.wall_width or 1), int(tiles.corridor_width or 1)
        self._posts = not _has_rooms(model) if tiles.posts is None else tiles.posts
        self.period = self.wall + self.corridor
        self._across = 2 * model.tiling.cols + 1
        self.is_widened = max(self.wall, self.corridor) > 1
        self.rows, self.cols = self._start(2 * model.tiling.rows + 1), self._start(self._across)
        if self.is_widened and self.rows * self.cols > MOST_WIDENED_TILES:
            raise TooLargeError(
                f"{self.rows:,}×{self.cols:,} tiles is over the limit of {MOST_WIDENED_TILES:,}: "
                f"use a smaller {' or '.join(map(option, given))}"
            )

    def blocks(self) -> list[bytearray]:
        """Return lines of blocks, 1 for wall and 0 for floor, to be drawn on and then widened."""
        blocks = blocks_of(self._model, self._posts)
        return [blocks[at : at + self._across] for at in range(0, len(blocks), self._across)]

    def widened(self, lines: Iterable[Bytes]) -> Iterator[Bytes]:
        """Yield lines of tiles for lines of blocks, a byte each."""
        for line, height in zip(lines, cycle((self.wall, self.corridor))):
            yield from [self._along(line) if self.is_widened else line] * height

    def tiles(self) -> bytearray:
        """Return every tile in reading order, 1 for wall and 0 for floor."""
        if self.is_widened:
            return bytearray().join(self.widened(self.blocks()))
        return blocks_of(self._model, self._posts)

    def middle(self, block: Cell) -> Cell:
        """Return the tile in the middle of a block."""
        row, col = ((self._start(at) + self._start(at + 1)) // 2 for at in block)
        return row, col

    def _start(self, block: int) -> int:
        return (block + 1) // 2 * self.wall + block // 2 * self.corridor

    def _along(self, blocks: Bytes) -> bytearray:
        tiles = bytearray(self.cols)
        for offset in range(self.period):
            tiles[offset :: self.period] = blocks[offset >= self.wall :: 2]
        return tiles


def _has_rooms(model: Model) -> bool:
    return model.origin is not None and bool(model.origin[1].get("rooms"))
