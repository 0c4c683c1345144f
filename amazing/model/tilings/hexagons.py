"""Hexagons with a point at the top, one cell wide. Odd rows stand half a cell to the right."""

from .plane import Plane, Point

E, NE, NW, SE, SW, W = range(6)
ROW_HEIGHT = 0.8660254037844386
_CLOCKWISE = bytes([NE, E, SE, SW, W, NW])
# Where each way's side starts: halves of a cell across, and thirds of a row down, from the centre.
_CORNERS = ((1, -1), (0, -2), (-1, -1), (1, 1), (0, 2), (-1, 1))


class Hexagons(Plane):
    directions = ("E", "NE", "NW", "SE", "SW", "W")
    length_step = 1
    pitch = (1.0, ROW_HEIGHT)

    def __init__(self, rows: int, cols: int) -> None:
        self._allot("hex", rows, cols, rows * cols, 6)
        self.width, self.height = cols + 0.5 * (rows > 1), (rows + 1.0 / 3) * ROW_HEIGHT
        self._lay()

    def _lay(self) -> None:
        for cell in range(self.count):
            row, col = cell // self.cols, cell % self.cols
            self._surround(cell, _CLOCKWISE)
            if col:
                self._adjoin(cell, W, cell - 1)
            if row and col + row % 2 > 0:
                self._adjoin(cell, NW, cell - self.cols + row % 2 - 1)
            if row and col + row % 2 < self.cols:
                self._adjoin(cell, NE, cell - self.cols + row % 2)

    def distance(self, one: int, other: int) -> int:
        down = abs(one // self.cols - other // self.cols)
        halves = abs(self._halves_across(one) - self._halves_across(other))
        return max(down, (down + halves) // 2)  # Each row crossed gives half a cell for nothing.

    def _halves_across(self, cell: int) -> int:
        return 2 * (cell % self.cols) + cell // self.cols % 2 + 1

    def centre(self, cell: int) -> Point:
        return self._halves_across(cell) / 2.0, (cell // self.cols + 2.0 / 3) * ROW_HEIGHT

    def corner(self, cell: int, way: int) -> Point:
        x, y = self.centre(cell)
        across, down = _CORNERS[way]
        return x + across / 2.0, y + down * ROW_HEIGHT / 3

    @staticmethod
    def straight_shape(name: str, rows: int) -> list[range] | None:
        half = (rows - 1) // 2
        widths = {
            "triangle": list(range(1, rows + 1)),
            "hexagon": [2 * half + 1 - abs(row - half) for row in range(2 * half + 1)],
        }.get(name)
        if widths is None:
            return None
        halves = max(widths) + widths.index(max(widths)) % 2
        starts = [(halves - width - row % 2) // 2 for row, width in enumerate(widths)]
        return [range(start, start + width) for start, width in zip(starts, widths, strict=True)]
