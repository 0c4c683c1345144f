"""The data of a maze: its size, one byte of arms a cell, and its ends.

A cell is its index in reading order. A *way* is a direction as a number: 0 to 3 for E, N, S and
W, the order in which solvers try them. Its arm is `1 << way` and its opposite is `3 - way`.
"""

from array import array
from collections.abc import Callable

from .errors import CellError, TooLargeError

Cell = tuple[int, int]
Bytes = bytes | bytearray

DIRECTIONS = "ENSW"
E, N, S, W = 1, 2, 4, 8
ALL_ARMS = 15
MAX_CELLS = 100_000_000


def table(value_of: Callable[[int], int], count: int = 16) -> bytes:
    """Tabulate a function of the first `count` bytes, for `bytes.translate`."""
    return bytes(map(value_of, range(count))).ljust(256, b"\0")


ARM_COUNT = table(int.bit_count)
LOW_ARMS = bytes(range(16)) * 16
NONZERO = b"\0" + b"\1" * 255
HAS = {arm: bytes(bool(arms & arm) for arms in range(16)) * 16 for arm in (E, N, S, W)}
_WITHOUT = {arm: bytes(arms & ~arm for arms in range(16)) * 16 for arm in (E, N, S, W)}


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise TooLargeError(f"{rows:,}×{cols:,} is over the limit of {MAX_CELLS:,} cells")


def names(arms: int) -> str:
    """Spell arms as letters, in the order E, N, S, W."""
    return "".join(name for way, name in enumerate(DIRECTIONS) if arms >> way & 1)


def steps(cols: int) -> "array[int]":
    """Return what each way adds to a cell."""
    return array("i", (1, -cols, cols, -1))


def way_between(cell: int, other: int, cols: int) -> int:
    """Return the way from a cell to its neighbour."""
    # North and south come last and win, since in a single column they are one step too.
    return {1: 0, -1: 3, -cols: 1, cols: 2}[other - cell]


def sides(count: int, cols: int) -> tuple[range, ...]:
    """Return the cells along each of the four sides."""
    cells = range(count)
    return cells[:cols], cells[-cols:], cells[::cols], cells[cols - 1 :: cols]


def trimmed(arms: Bytes, cols: int) -> bytearray:
    """Copy arms without those that point off the grid, so that loops need no edge tests."""
    inside = bytearray(arms)
    inside[:cols] = inside[:cols].translate(_WITHOUT[N])
    inside[-cols:] = inside[-cols:].translate(_WITHOUT[S])
    inside[::cols] = inside[::cols].translate(_WITHOUT[W])
    inside[cols - 1 :: cols] = inside[cols - 1 :: cols].translate(_WITHOUT[E])
    return inside


def packed(cells: Bytes) -> int:
    """Make one integer of a byte a cell: a shift or a mask then acts on every cell at once."""
    return int.from_bytes(cells, "little")


def unpacked(number: int, count: int) -> bytearray:
    return bytearray(number.to_bytes(count, "little"))


def joined(east: int, south: int, cols: int, count: int) -> bytearray:
    """Return the arms of the links that packed flags start towards the east and the south."""
    return unpacked(east * E | (east * W) << 8 | south * S | (south * N) << 8 * cols, count)


def links(arms: Bytes, cols: int) -> bytearray:
    """Return only those arms that a neighbour meets."""
    every, ones = packed(trimmed(arms, cols)), packed(b"\1" * len(arms))
    east = every & every >> 8 + 3 & ones
    south = every >> 2 & every >> 8 * cols + 1 & ones
    return joined(east, south, cols, len(arms))


def floor_links(floor: Bytes, cols: int) -> bytearray:
    """Link every two neighbours that are both floor (1)."""
    return links(floor.translate(table(lambda is_floor: ALL_ARMS * is_floor, 2)), cols)


def distance(one: int, other: int, cols: int) -> int:
    """Return the row plus column distance: the least that any path could take."""
    return abs(one // cols - other // cols) + abs(one % cols - other % cols)


class Grid:
    """Arms and ends.

    `floor` is 1 where an end may stand, for mazes whose walls are cells themselves.
    `shaded` remembers that the entrance came as ░.
    """

    __slots__ = ("arms", "cols", "entrance", "exits", "floor", "rows", "shaded")

    def __init__(self, cols: int, arms: bytearray, floor: Bytes | None = None) -> None:
        self.rows = len(arms) // cols
        self.cols = cols
        self.arms = arms
        self.floor = floor
        self.entrance = 0
        self.exits: tuple[int, ...] = (len(arms) - 1,)
        self.shaded = False

    @property
    def ends(self) -> tuple[int, ...]:
        return (self.entrance, *self.exits)

    def copy(self) -> "Grid":
        twin = Grid(self.cols, self.arms[:], self.floor)
        twin.entrance, twin.exits, twin.shaded = self.entrance, self.exits, self.shaded
        return twin

    def index(self, cell: Cell) -> int:
        row, col = cell
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise CellError(
                f"{row},{col} is off the grid, which runs from 0,0 "
                f"to {self.rows - 1},{self.cols - 1}"
            )
        return row * self.cols + col

    def end_index(self, cell: Cell) -> int:
        """Return the index of a cell in which an end may stand."""
        index = self.index(cell)
        if self.floor is not None and not self.floor[index]:
            raise CellError(f"{cell[0]},{cell[1]} is inside a wall or outside the shape")
        return index

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def neighbours(self, index: int) -> dict[int, int]:
        """Return the cell that lies each way, for the ways that stay on the grid."""
        row, col = self.cell(index)
        inside = (col < self.cols - 1, row > 0, row < self.rows - 1, col > 0)
        return {way: index + step for way, step in enumerate(steps(self.cols)) if inside[way]}

    def links_at(self, index: int) -> int:
        met = sum(
            1 << way for way, other in self.neighbours(index).items() if self.arms[other] & 8 >> way
        )
        return self.arms[index] & met

    def links(self) -> bytearray:
        return links(self.arms, self.cols)

    def occupied(self) -> bytearray:
        """Return 1 for each cell that has an arm or is an end, and 0 for the blanks."""
        flags = self.arms.translate(NONZERO)
        for end in self.ends:
            flags[end] = 1
        return flags

    def drop_decoys_at_ends(self, cells: bytearray) -> None:
        """Remove each arm that points at an end unmet, since a mark's four arms would meet it."""
        for end in self.ends:
            for way, other in self.neighbours(end).items():
                if not cells[end] >> way & 1:
                    cells[other] &= ~(8 >> way)

    def has_decoys(self) -> bool:
        """Say whether any arm is unmet, the ends aside: a file gives those all four."""
        linked = self.links()
        for end in self.ends:
            linked[end] = self.arms[end]
        return linked != self.arms
