"""Triangles, which point up where row plus column is even, and else down."""

from ...errors import OptionError
from ..tiling import EAST, NORTH, SOUTH, WEST
from .plane import Plane, Point, Stroke, stroke

# A side is a cell and a half long, which leaves a pencil as much room as a square does.
HALF_SIDE, ROW_HEIGHT = 0.75, 1.299038105676658
_UP, _DOWN = bytes([EAST, SOUTH, WEST]), bytes([NORTH, EAST, WEST])


class Triangles(Plane):
    pitch = (HALF_SIDE, ROW_HEIGHT)

    def __init__(self, rows: int, cols: int) -> None:
        if cols == 1 and rows > 2:
            raise OptionError("triangles in one column do not all touch: give two or more")
        self._allot("triangle", rows, cols, rows * cols, 4)
        self.width, self.height = (cols + 1) * HALF_SIDE, rows * ROW_HEIGHT
        self._lay()

    def _lay(self) -> None:
        for cell in range(self.count):
            self._surround(cell, _UP if self._points_up(cell) else _DOWN)
            if cell % self.cols:
                self._adjoin(cell, WEST, cell - 1)
            if cell >= self.cols and not self._points_up(cell):
                self._adjoin(cell, NORTH, cell - self.cols)

    def _points_up(self, cell: int) -> bool:
        return (cell // self.cols + cell % self.cols) % 2 == 0

    def distance(self, one: int, other: int) -> int:
        """Between two rows crossed lies a step sideways, which may also bring the column nearer."""
        upper, lower = min(one, other), max(one, other)
        down = lower // self.cols - upper // self.cols
        forced = down - 1 + (not self._points_up(upper)) + self._points_up(lower) if down else 0
        return down + max(forced, abs(one % self.cols - other % self.cols))

    def centre(self, cell: int) -> Point:
        thirds_down = 3 * (cell // self.cols) + 1 + self._points_up(cell)
        return (cell % self.cols + 1) * HALF_SIDE, thirds_down * ROW_HEIGHT / 3

    def corner(self, cell: int, way: int) -> Point:
        if self._points_up(cell):
            across, down = 1 if way == EAST else 2 if way == SOUTH else 0, way != EAST
        else:
            across, down = 0 if way == NORTH else 2 if way == EAST else 1, way == WEST
        return (cell % self.cols + across) * HALF_SIDE, (cell // self.cols + down) * ROW_HEIGHT

    def passages(self, cell: int, ways: list[int]) -> list[Stroke]:
        if len(ways) == 2:  # Straight across, or a line along a row would zigzag.
            return [stroke(self.doorway(cell, ways[0]), self.doorway(cell, ways[1]))]
        return Plane.passages(self, cell, ways)

    @staticmethod
    def straight_shape(name: str, rows: int) -> list[range] | None:
        half = max(1, rows // 2)
        widths = {
            "triangle": list(range(1, 2 * rows, 2)),
            "hexagon": [2 * (half + min(row, 2 * half - 1 - row)) + 1 for row in range(2 * half)],
        }.get(name)
        if widths is None:
            return None
        middle = max(widths) // 2 + (max(widths) - widths[0]) // 2 % 2  # The first cell points up.
        return [range(middle - width // 2, middle + width // 2 + 1) for width in widths]
