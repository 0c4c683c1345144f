"""The free space in and round a picture, kept as a coarse map of what is taken."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import compress, product
from math import floor, hypot

from ....model.tiling import Tiling
from ....model.tilings.plane import Plane
from ....support.bytewise import Bytes
from ..geometry import UNIT
from ..parts import Box
from ..planes import outline_of

_REACH = 64  # In squares of the map, each way from the place that is wanted.


class Space:
    """A map of squares, `grain` a side, from `corner` on. Each row is the bits of one integer."""

    def __init__(self, corner: float, grain: float) -> None:
        self.corner, self.grain, self.rows = corner, grain, dict[int, int]()

    def _squares(self, box: Box) -> tuple[range, int]:
        left, top, right, bottom = (floor((side - self.corner) / self.grain) for side in box)
        return range(top, bottom + 1), (1 << max(right + 1, 0)) - (1 << max(left, 0))

    def take(self, box: Box) -> None:
        rows, bits = self._squares(box)
        for row in rows:
            self.rows[row] = self.rows.get(row, 0) | bits

    def is_free(self, box: Box) -> bool:
        rows, bits = self._squares(box)
        return not any(self.rows.get(row, 0) & bits for row in rows)

    def free_near(self, box: Box, reach: float) -> Iterator[Box]:
        """Yield the free places to which a box can move, within a reach, nearest first."""
        step = max(self.grain, reach / _REACH)
        for length, right, down in _moves():
            if length * step > reach:
                return
            if self.is_free(moved := box.moved(right * step, down * step)):
                yield moved


@cache
def _moves() -> list[tuple[float, int, int]]:
    """Of moves that are as long, those to the right and down come first."""
    steps = range(_REACH, -_REACH - 1, -1)
    moves = ((hypot(right, down), right, down) for right, down in product(steps, steps))
    return sorted(moves, key=lambda move: move[0])


def boxes_over(tiling: Tiling, cells: Bytes) -> Iterator[Box]:
    """Yield boxes that together cover each cell that is 1."""
    if isinstance(tiling, Plane):
        for cell in compress(range(tiling.count), cells):
            yield Box.round(outline_of(tiling, cell))
        return
    for row, line in enumerate(tiling.lines(cells)[: tiling.rows]):
        for found in re.finditer(b"\1+", line):
            yield Box(found.start() * UNIT, row * UNIT, found.end() * UNIT, (row + 1) * UNIT)
