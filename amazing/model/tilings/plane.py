"""What the tilings that are not square share: a table of neighbours, and the corners of cells.

Their mazes have no decoys: every arm is met. Lengths are in cells, from the top left.
"""

from ...errors import TooLargeError
from ...support.bytewise import Bytes
from ...support.memory import ints
from ..tiling import Tiling

MAX_CELLS = 1_000_000
_FINENESS = 256

Point = tuple[float, float]
# From one point to another: straight if the radius is 0, else clockwise, or anticlockwise if that
# is negative, round the middle of the tiling.
Stroke = tuple[float, float, float, float, float]


def stroke(start: Point, stop: Point, radius: float = 0) -> Stroke:
    return start[0], start[1], stop[0], stop[1], radius


class Plane(Tiling):
    """`all_sides` has an arm for each side of a cell; `inner_sides`, those with a cell beyond."""

    is_square, drawn_as = False, "outlines"

    def _allot(self, name: str, rows: int, cols: int, count: int, ways: int) -> None:
        if count > MAX_CELLS:
            raise TooLargeError(f"{count:,} cells are over a {name} grid's limit of {MAX_CELLS:,}")
        self.name, self.rows, self.cols, self.crossings = name, rows, cols, b""
        self.area = self.count = count
        self.ways = self.stride = ways
        self.last_way = ways - 1
        self.width = self.height = 0.0
        self.step = ints(count * ways)
        self.clockwise, self.anticlockwise = bytearray(count * ways), bytearray(count * ways)
        self.all_sides, self.inner_sides = bytearray(count), bytearray(count)

    def _surround(self, cell: int, order: bytes) -> None:
        """Give a cell its sides, in clockwise order."""
        way = order[len(order) - 1]
        for following in order:
            self.all_sides[cell] |= 1 << way
            self.clockwise[cell * self.ways + way] = following
            self.anticlockwise[cell * self.ways + following] = way
            way = following

    def _adjoin(self, cell: int, way: int, other: int) -> None:
        for _ in range(2):
            self.inner_sides[cell] |= 1 << way
            self.step[cell * self.ways + way] = other - cell
            cell, way, other = other, self.last_way - way, cell

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rows, self.cols)

    def size(self) -> Point:
        return self.width, self.height

    def remoteness(self, one: int, other: int) -> int:
        x, y = self.centre(one)
        u, v = self.centre(other)
        # Rounded, so that cells which are as far off tie, whatever a platform's sines.
        return int(_FINENESS * ((x - u) * (x - u) + (y - v) * (y - v)) + 0.5)

    def way_between(self, cell: int, other: int) -> int:
        for way in range(self.ways):
            if cell + self.step[cell * self.ways + way] == other != cell:
                return way
        return -1

    def inner_ways(self, cell: int) -> int:
        return self.inner_sides[cell]

    def way_named(self, cell: int, direction: str) -> int | None:
        ways = [way for way in self.ways_round(cell) if self.direction(cell, way) == direction]
        return ways[0] if ways else None

    def trimmed(self, arms: Bytes) -> bytearray:
        return bytearray(arms)

    def links(self, arms: Bytes) -> bytearray:
        return bytearray(arms)

    def _every_side(self) -> bytes:
        return bytes(self.all_sides)

    def room(self, floor: Bytes | None = None) -> bytearray:
        room = bytearray(self.inner_sides)
        if floor is not None:
            self._keep_to(floor, room)
        return room

    def _keep_to(self, floor: Bytes, room: bytearray) -> None:
        for cell in range(self.count):
            for way in range(self.ways):
                if not (floor[cell] and floor[self.beside(cell, way)]):
                    room[cell] &= ~(1 << way)

    def corner(self, cell: int, way: int) -> Point:
        """Return where a side starts, going clockwise round its cell."""
        raise NotImplementedError

    def radius(self, cell: int, way: int) -> float:
        """Return how a side curves, as for a stroke."""
        return 0

    def centre(self, cell: int) -> Point:
        raise NotImplementedError

    def side(self, cell: int, way: int) -> Stroke:
        x, y = self.corner(cell, way)
        u, v = self.corner(cell, self.clockwise[cell * self.ways + way])
        return x, y, u, v, self.radius(cell, way)

    def doorway(self, cell: int, way: int) -> Point:
        x, y, u, v, _ = self.side(cell, way)
        return (x + u) / 2, (y + v) / 2

    def passages(self, cell: int, ways: list[int]) -> list[Stroke]:
        """Return lines inside a cell that join its doorways, or its only one to its centre."""
        return [stroke(self.centre(cell), self.doorway(cell, way)) for way in ways]
