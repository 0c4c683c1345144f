"""Rings round a centre, each one cell deep. A ring has as many cells as the last, or twice that.

Way 0 is clockwise and the last way anticlockwise. The six between lead in or out. Which of them
does differs from cell to cell, since the centre needs all six and each must have its opposite.
"""

import operator
from array import array
from itertools import accumulate
from math import cos, sin, tau

from ...errors import CellError, TooLargeError
from ...support.bytewise import Bytes
from ...support.memory import ints
from ..cell import Cell
from .plane import MAX_CELLS, Plane, Point, Stroke, stroke

CW, CCW = 0, 7
CENTRE_RADIUS = 0.75
_ROUND_THE_CENTRE = bytes(range(1, 7))
_WIDEST_CELL = 1.55
# A cell's sides in clockwise order, by its way in and by how many ways lead out.
_ORDERS = {
    (inward, outs): bytes([*[way for way in (1, 2, 3) if way != inward][:outs], CW, inward, CCW])
    for inward in _ROUND_THE_CENTRE
    for outs in (1, 2)
}


def _ring_sizes(rings: int) -> list[int]:
    sizes, count = [1, 6][:rings], 7
    while len(sizes) < rings:
        last, around = sizes[len(sizes) - 1], tau * (CENTRE_RADIUS + len(sizes) - 0.5)
        sizes.append(2 * last if around > _WIDEST_CELL * last else last)
        if (count := count + sizes[len(sizes) - 1]) > MAX_CELLS:
            raise TooLargeError(
                f"{rings:,} rings are over a polar grid's limit of {MAX_CELLS:,} cells, "
                f"which is {len(sizes) - 1} rings"
            )
    return sizes


class Rings(Plane):
    directions = ("IN", "CW", "CCW", "OUT", *[f"OUT{number}" for number in range(1, 7)])
    length_step = 1

    def __init__(self, rows: int, cols: int | None = None) -> None:
        sizes = _ring_sizes(rows)
        self._allot("polar", rows, max(sizes), sum(sizes), 8)
        self.sizes, self.starts = array("i", sizes), array("i", accumulate(sizes, initial=0))
        self.ring_of, self.inward = ints(self.count), bytearray(self.count)
        self.width = self.height = 2 * (CENTRE_RADIUS + rows - 1)
        self._lay()

    def _lay(self) -> None:
        for ring in range(self.rows):
            size, start, outs = self.sizes[ring], self.starts[ring], self._outs(ring)
            for place in range(size):
                cell = start + place
                order = _ORDERS[self.inward[cell], outs] if ring else _ROUND_THE_CENTRE
                self.ring_of[cell] = ring
                self._surround(cell, order)
                if ring:
                    self._adjoin(cell, CW, start + (place + 1) % size)
                for out in range(outs if ring + 1 < self.rows else 0):
                    self._adjoin(cell, order[out], start + size + place * outs + out)
                    self.inward[start + size + place * outs + out] = CCW - order[out]

    def _outs(self, ring: int) -> int:
        """Return how many sides face outward from each cell of a ring."""
        if ring + 1 < self.rows:
            return self.sizes[ring + 1] // self.sizes[ring]
        return 1 if ring else 6

    def _nth_out(self, cell: int, way: int) -> int:
        return way - 1 - (0 < self.inward[cell] < way)

    def ways_round(self, cell: int, first: int = CW) -> list[int]:
        return Plane.ways_round(self, cell, first if cell else max(first, _ROUND_THE_CENTRE[0]))

    def row_length(self, row: int) -> int:
        return self.sizes[row]

    def size_in_words(self) -> str:
        return f"{self.rows} rings"

    def usual_ends(self) -> tuple[int, int]:
        return self.starts[self.rows - 1], 0

    def cell(self, index: int) -> Cell:
        return self.ring_of[index], index - self.starts[self.ring_of[index]]

    def index(self, cell: Cell, floor: Bytes | None = None) -> int:
        ring, place = map(operator.index, cell)
        if not 0 <= ring < self.rows:
            raise CellError(f"{ring},{place} is off the grid, whose rings are 0 to {self.rows - 1}")
        if not 0 <= place < self.sizes[ring]:
            raise CellError(
                f"{ring},{place} is off the grid: that ring ends at {ring},{self.sizes[ring] - 1}"
            )
        return self.starts[ring] + place

    def landmark(self, down: int, across: int) -> Cell:
        """A corner is the cell of the rim that faces it."""
        if down == 1:
            return 0, 0
        eighth = (1, 3)[down // 2] if across else (7, 5)[down // 2]
        return self.rows - 1, self.cols * eighth // 8

    def direction(self, cell: int, way: int) -> str:
        if way in (CW, CCW) or way == self.inward[cell]:
            return "CW" if way == CW else "CCW" if way == CCW else "IN"
        is_alone = self._outs(self.ring_of[cell]) == 1
        return "OUT" if is_alone else f"OUT{self._nth_out(cell, way) + 1}"

    def distance(self, one: int, other: int) -> int:
        """Go in to some ring, round it, and out again: a step round further out gains no more."""
        ring, far = self.ring_of[one], self.ring_of[other]
        place, far_place = one - self.starts[ring], other - self.starts[far]
        best = ring + far
        for turn in range(min(ring, far), 0, -1):
            size = self.sizes[turn]
            if turn == min(ring, far) or size < self.sizes[turn + 1]:
                apart = abs(place * size // self.sizes[ring] - far_place * size // self.sizes[far])
                best = min(best, ring + far - 2 * turn + min(apart, size - apart))
        return best

    def _point(self, radius: float, turns: float) -> Point:
        """Count turns clockwise, so that the rim's first cell is in the middle of the top."""
        angle = tau * (turns - 0.5 / self.cols)
        across, up = sin(angle), cos(angle)
        return self.width / 2 + radius * across, self.height / 2 - radius * up

    def _turns(self, cell: int, share: float) -> float:
        ring = self.ring_of[cell]
        return (cell - self.starts[ring] + share) / self.sizes[ring]

    def _reach(self, cell: int, way: int, share: float) -> tuple[float, float]:
        """Return the radius and the turns of a point some share of the way along a side."""
        outer = CENTRE_RADIUS + self.ring_of[cell]
        if way == CW:
            return outer - share, self._turns(cell, 1)
        if way == CCW:
            return outer - 1 + share, self._turns(cell, 0)
        if way == self.inward[cell]:
            return outer - 1, self._turns(cell, 1 - share)
        along = (self._nth_out(cell, way) + share) / self._outs(self.ring_of[cell])
        return outer, self._turns(cell, along)

    def corner(self, cell: int, way: int) -> Point:
        radius, turns = self._reach(cell, way, 0)
        return self._point(radius, turns)

    def doorway(self, cell: int, way: int) -> Point:
        radius, turns = self._reach(cell, way, 0.5)
        return self._point(radius, turns)

    def radius(self, cell: int, way: int) -> float:
        outer = CENTRE_RADIUS + self.ring_of[cell]
        return 0 if way in (CW, CCW) else 1 - outer if way == self.inward[cell] else outer

    def _middle(self, cell: int) -> float:
        return CENTRE_RADIUS + self.ring_of[cell] - 0.5 if cell else 0

    def centre(self, cell: int) -> Point:
        return self._point(self._middle(cell), self._turns(cell, 0.5))

    def passages(self, cell: int, ways: list[int]) -> list[Stroke]:
        """Run along the middle of the ring, and turn straight in or out at each doorway."""
        middle, doors = self._middle(cell), [self._reach(cell, way, 0.5) for way in ways]
        strokes = [
            stroke(self._point(middle, turns), self._point(radius, turns))
            for radius, turns in doors
            if radius != middle
        ]
        stops = [turns for _, turns in doors] + [self._turns(cell, 0.5)] * (len(ways) == 1)
        if cell and min(stops) < max(stops):
            first, last = self._point(middle, min(stops)), self._point(middle, max(stops))
            strokes.append(stroke(first, last, middle))
        return strokes
