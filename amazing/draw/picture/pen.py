"""The per-cell loop of a picture on a plane: every wall, in whole numbers, quick to write."""

from ...model.tilings.plane import Plane
from ...support.bytewise import Bytes
from ...support.memory import Ints, ints
from ...support.progress import TICK, report
from .geometry import FINE, UNIT

SCALE = FINE * UNIT


class Pen:
    """Fills `lines` with (x, y, u, v) and `arcs` with (x, y, radius, radius, u, v), clockwise."""

    def __init__(self, most: int) -> None:
        self.lines, self.arcs = ints(4 * most), ints(6 * most)
        self.line_count = self.arc_count = 0

    def numbers(self) -> tuple[Ints, Ints]:
        """Return the lines and the arcs so far, in views that are quicker to read than Cython's."""
        return memoryview(self.lines)[: self.line_count], memoryview(self.arcs)[: self.arc_count]

    def add(self, x: float, y: float, u: float, v: float, radius: float) -> None:
        if radius < 0:
            x, y, u, v, radius = u, v, x, y, -radius
        if radius:
            at, self.arc_count = self.arc_count, self.arc_count + 6
            self.arcs[at], self.arcs[at + 1] = _fine(x), _fine(y)
            self.arcs[at + 2] = self.arcs[at + 3] = _fine(radius)
            self.arcs[at + 4], self.arcs[at + 5] = _fine(u), _fine(v)
        else:
            at, self.line_count = self.line_count, self.line_count + 4
            self.lines[at], self.lines[at + 1] = _fine(x), _fine(y)
            self.lines[at + 2], self.lines[at + 3] = _fine(u), _fine(v)

    def add_walls(self, plane: Plane, walls: Bytes) -> None:
        """Draw each side that has an arm in `walls`; a shared one from its first cell alone."""
        for cell in range(plane.count):
            for way in range(plane.ways):
                if walls[cell] >> way & 1:
                    other = plane.beside(cell, way)
                    if other >= cell or not walls[other] >> (plane.last_way - way) & 1:
                        x, y, u, v, radius = plane.side(cell, way)
                        self.add(x, y, u, v, radius)
            if cell & TICK == TICK:
                report("Drawing", cell, plane.count)


def _fine(length: float) -> int:
    return int(length * SCALE + 0.5)
