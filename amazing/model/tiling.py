"""Which cells there are, and which lies which way. `Tiling` is of squares; see `tilings/` for more.

A cell is its index in reading order, and a *way* is a direction as a number. A way's arm is
`1 << way`, and the way back is `last_way - way`. Squares have 0 to 3 for E, N, S and W, the order
in which solvers try them.
"""

import operator
from array import array
from collections.abc import Iterable
from itertools import compress

from ..errors import CellError, OptionError, TooLargeError
from ..support.bytewise import Bytes, packed, tabulate
from ..support.memory import Ints
from .cell import Cell, Under

EAST, NORTH, SOUTH, WEST = range(4)
E, N, S, W = 1, 2, 4, 8
ALL_ARMS, EAST_WEST, NORTH_SOUTH = E | N | S | W, E | W, N | S
STEPS = {E: (1, 0), N: (0, -1), S: (0, 1), W: (-1, 0)}  # Each arm's x and y.
MAX_CELLS = 100_000_000

ARM_COUNT = tabulate(int.bit_count, 256)
HAS = {arm: bytes([bool(arms & arm) for arms in range(16)]) * 16 for arm in (E, N, S, W)}
_CLOCKWISE = bytearray([SOUTH, EAST, WEST, NORTH])
_ANTICLOCKWISE = bytearray([NORTH, WEST, EAST, SOUTH])
_ARMS_OF_FLOOR = bytes([0, ALL_ARMS]).ljust(256, b"\0")


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise TooLargeError(f"{rows:,}×{cols:,} is over the limit of {MAX_CELLS:,} cells")


def square_only(grid: str, what: str) -> None:
    """Refuse, on any other grid, what is made for squares."""
    if grid != "square":
        raise OptionError(f"{what} works only on the square grid, not on {grid}")


def ways_of(arms: int) -> list[int]:
    return [way for way in range(arms.bit_length()) if arms >> way & 1]


def _remove(cells: bytearray, arm: int, first: int, count: int, step: int) -> None:
    for at in range(count):
        cells[first + at * step] &= ~arm


def squares(rows: int, cols: int) -> "Tiling":
    check_size(rows, cols)
    return Tiling(rows, cols)


class Tiling:
    """A rectangle of squares.

    `step` is what each way adds to a cell, and `clockwise` and `anticlockwise` give the next way
    round it. Each is read at `cell * stride + way`: with a stride of 0, all cells are alike.

    `crossings` is empty unless the maze is woven. Then it has, for each square, 0 or the arms of
    its upper passage, and `count` adds the lower passages to the `area`; see `tilings/weave.py`.
    """

    directions = tuple("ENSW")
    is_square = True
    drawn_as = "squares"  # Which of the painters draws it.
    pitch = (1.0, 1.0)  # How far apart the columns and the rows stand.
    length_step = 2  # Two paths between the same cells differ in length by a multiple of this.

    def __init__(self, rows: int, cols: int) -> None:
        self.name, self.rows, self.cols, self.crossings = "square", rows, cols, b""
        self.area = self.count = rows * cols
        self.ways, self.last_way, self.stride = 4, WEST, 0
        self.step: Ints = array("i", [1, -cols, cols, -1])
        self.clockwise, self.anticlockwise = _CLOCKWISE, _ANTICLOCKWISE

    def __reduce__(self) -> tuple[object, ...]:
        return Tiling, (self.rows, self.cols)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tiling) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return self.count

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def index(self, cell: Cell, floor: Bytes | None = None) -> int:
        """Return a cell's index, refusing one that is off the grid or off the `floor` (1)."""
        row, col = map(operator.index, cell)
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            last = f"{self.rows - 1},{self.cols - 1}"
            raise CellError(f"{row},{col} is off the grid, which runs from 0,0 to {last}")
        if floor is not None and not floor[row * self.cols + col]:
            raise CellError(f"{row},{col} is inside a wall or outside the shape")
        index = row * self.cols + col
        return self.below(index) if isinstance(cell, Under) else index

    def end_index(self, cell: Cell, floor: Bytes | None = None) -> int:
        """Return the index of a cell where an end may stand, or refuse it."""
        if self.is_crossing(index := self.index(cell, floor)):
            raise CellError(f"{cell[0]},{cell[1]} is a crossing, where no end can be")
        return index

    def is_crossing(self, cell: int) -> bool:
        return bool(self.crossings) and (cell >= self.area or self.crossings[cell] > 0)

    def bridges(self) -> list[int]:
        """Return the squares that are crossings, in the order of their lower passages."""
        return list(compress(range(self.area), self.crossings))

    def below(self, square: int) -> int:
        """Return the lower passage of a crossing."""
        raise CellError("{},{} is no crossing, so nothing is under it".format(*self.cell(square)))

    def along(self, cell: int, way: int) -> int:
        """Return the cell, or at a crossing whichever of its passages runs that way."""
        return cell

    def threaded(self, cells: Ints) -> Ints:
        """Return a walk with, at each crossing, the passage that it comes by."""
        return cells

    def size(self) -> tuple[float, float]:
        """Return the width and the height, where a square's side is 1."""
        return self.cols, self.rows

    def size_in_words(self) -> str:
        return f"{self.rows} × {self.cols}"

    def centre(self, cell: int) -> tuple[float, float]:
        """Return x and y, on the scale of `size`."""
        row, col = self.cell(cell)
        return col + 0.5, row + 0.5

    def doorway(self, cell: int, way: int) -> tuple[float, float]:
        """Return the middle of a side."""
        (x, y), (right, down) = self.centre(cell), STEPS[1 << way]
        return x + right / 2.0, y + down / 2.0

    def surface(self) -> "Tiling":
        """Return the cells that are seen from above, which is all but a weave's lower passages."""
        return self

    @staticmethod
    def straight_shape(name: str, rows: int) -> list[range] | None:
        """Return each row's columns in a shape whose sides follow the grid, if this is one."""
        return None

    def row_length(self, row: int) -> int:
        return self.cols

    def usual_ends(self) -> tuple[int, int]:
        return 0, self.area - 1

    def landmark(self, down: int, across: int) -> Cell:
        """Return a corner or the centre, given as halves of the way down and across."""
        row, col = self.rows * down // 2, self.cols * across // 2
        return min(row, self.rows - 1), min(col, self.cols - 1)

    def direction(self, cell: int, way: int) -> str:
        return self.directions[way]

    def spell(self, directions: Iterable[str]) -> str:
        """Join directions, with spaces where a name can have several letters."""
        return (" " if max(map(len, self.directions)) > 1 else "").join(directions)

    def spell_arms(self, cell: int, arms: int) -> str:
        names = [self.direction(cell, way) for way in ways_of(arms)]
        return self.spell(sorted(names, key=self.directions.index))

    def way_named(self, cell: int, direction: str) -> int | None:
        """Return the way of a direction, if the cell has a side there."""
        return self.directions.index(direction)

    def ways_round(self, cell: int, first: int = EAST) -> list[int]:
        """Return the ways of a cell's sides, clockwise."""
        ways = [first]
        while (way := self.clockwise[cell * self.stride + ways[len(ways) - 1]]) != first:
            ways.append(way)
        return ways

    def beside(self, cell: int, way: int) -> int:
        return cell + self.step[cell * self.stride + way]

    def distance(self, one: int, other: int) -> int:
        """Return the fewest steps that any path between two cells could take."""
        return abs(one // self.cols - other // self.cols) + abs(one % self.cols - other % self.cols)

    def remoteness(self, one: int, other: int) -> int:
        """Return a number that orders cells by how far they look from another: a length squared."""
        down, across = one // self.cols - other // self.cols, one % self.cols - other % self.cols
        return down * down + across * across

    def way_between(self, cell: int, other: int) -> int:
        """Return the way from a cell to its neighbour."""
        # North and south come first, since in a single column they are one step too.
        if abs(other - cell) == self.cols:
            return SOUTH if other > cell else NORTH
        return EAST if other > cell else WEST

    def inner_ways(self, cell: int) -> int:
        """Return an arm for each way that stays on the grid."""
        col = cell % self.cols
        east, south = E if col < self.cols - 1 else 0, S if cell < self.area - self.cols else 0
        north, west = N if cell >= self.cols else 0, W if col else 0
        return east | north | south | west

    def neighbours(self, cell: int) -> dict[int, int]:
        """Return the cell that lies each of those ways."""
        inner = self.inner_ways(cell)
        return {way: self.beside(cell, way) for way in range(self.ways) if inner >> way & 1}

    def toward(self, cell: int, arms: int) -> list[int]:
        """Return the cells that some of a cell's arms point at."""
        return [self.beside(cell, way) for way in ways_of(arms)]

    def facing(self, arms: bytearray, cell: int) -> int:
        """Return the arms that a neighbour's arm would meet."""
        inner, met = self.inner_ways(cell), 0
        for way in range(self.ways):
            if inner >> way & 1:
                met |= (arms[self.beside(cell, way)] >> (self.last_way - way) & 1) << way
        return met

    def drop_decoys_at(self, arms: bytearray, ends: tuple[int, ...]) -> None:
        """Remove each arm that points at an end unmet, since a mark's four arms would meet it."""
        for end in ends:
            unmet = self.facing(arms, end) & ~arms[end]
            for way in range(self.ways):
                if unmet >> way & 1 and not self.is_crossing(other := self.beside(end, way)):
                    arms[other] &= ~(1 << (self.last_way - way))

    def flat(self, arms: bytearray) -> bytearray:
        """Return the arms of each cell of the surface: at a crossing, those of both passages."""
        return arms

    def sides(self) -> dict[int, slice]:
        """Return the cells along each side, by the arm that points out of it."""
        count, cols = self.count, self.cols
        return {
            N: slice(0, cols),
            S: slice(count - cols, count),
            W: slice(0, count, cols),
            E: slice(cols - 1, count, cols),
        }

    def lines(self, cells: Bytes) -> list[Bytes]:
        """Split a byte a cell into rows."""
        return [cells[at : at + self.cols] for at in range(0, len(cells), self.cols)]

    def lined(self, cells: bytearray, ending: int) -> bytearray:
        """Copy whole rows of a byte a cell, and put an `ending` after each."""
        cols, rows = self.cols, len(cells) // self.cols
        lines = bytearray(rows * (cols + 1))
        source, target = cells, lines  # As C's pointers, so that a row is copied in strides.
        for row in range(rows):
            for at in range(row * cols, (row + 1) * cols):
                target[at + row] = source[at]
            target[(row + 1) * cols + row] = ending
        return lines

    def listed(self, cells: bytearray, between: bytes) -> str:
        """Return whole rows of numbers under 100, with commas in them and text `between` them."""
        cols, rows, size = self.cols, len(cells) // self.cols, 0
        text = bytearray(rows * (3 * cols + len(between)))
        source, target = cells, text
        for row in range(rows):
            for at in range(row * cols, (row + 1) * cols):
                target[size] = ord("0") + source[at] // 10
                size += source[at] >= 10  # Or else the units take the place of the tens.
                target[size], target[size + 1] = ord("0") + source[at] % 10, ord(",")
                size += 2
            size -= 1
            for letter in between:
                target[size] = letter
                size += 1
        return text[: size - len(between)].decode()

    def trimmed(self, arms: Bytes) -> bytearray:
        """Copy arms without those that point off the grid, so that loops need no edge tests."""
        inside = bytearray(arms)
        _remove(inside, N, 0, self.cols, 1)
        _remove(inside, S, self.area - self.cols, self.cols, 1)
        _remove(inside, W, 0, self.rows, self.cols)
        _remove(inside, E, self.cols - 1, self.rows, self.cols)
        return inside

    def joined(self, east: int, south: int) -> bytearray:
        """Return the arms of the links that packed flags start towards the east and the south."""
        next_cell, next_row = 8, 8 * self.cols
        arms = (east * E) | (east * W << next_cell) | (south * S) | (south * N << next_row)
        return bytearray(arms.to_bytes(self.count, "little"))

    def links(self, arms: Bytes) -> bytearray:
        """Return only those arms that a neighbour meets."""
        every, ones = packed(self.trimmed(arms)), packed(b"\1" * self.count)
        next_cell, next_row = 8, 8 * self.cols
        east = (every >> EAST) & (every >> (next_cell + WEST)) & ones
        south = (every >> SOUTH) & (every >> (next_row + NORTH)) & ones
        return self.joined(east, south)

    def outer_sides(self, floor: Bytes | None = None) -> bytes:
        """Return an arm for each side with no cell beyond, or each at the edge of a `floor` (1)."""
        inside = -1 if floor is None else packed(floor) * 0xFF
        outer = (packed(self._every_side()) & inside) ^ packed(self.room(floor))
        return outer.to_bytes(self.count, "little")

    def _every_side(self) -> bytes:
        return bytes([ALL_ARMS]) * self.count

    def room(self, floor: Bytes | None = None) -> bytearray:
        """Return the arms that would link every two neighbours, or every two on the `floor` (1)."""
        if floor is None:
            return self.trimmed(bytes([ALL_ARMS]) * self.count)
        return self.links(floor.translate(_ARMS_OF_FLOOR))
