"""Squares with crossings, at which one passage runs straight over another.

A crossing's own cell is its upper passage. The lower one is a further cell, numbered after all the
squares. So loops that follow a tiling's steps go straight through, and know nothing of crossings.
"""

from array import array
from bisect import bisect_left

from ...support.bytewise import Bytes
from ...support.memory import Ints, ints
from ..cell import Cell, Under
from ..tiling import ALL_ARMS, EAST, NORTH, SOUTH, WEST, Tiling


class Weave(Tiling):
    """`places` has the square of each lower passage, and `squares` is the same size, unwoven."""

    drawn_as = "ribbons"

    def __init__(self, rows: int, cols: int, crossings: bytes) -> None:
        Tiling.__init__(self, rows, cols)
        self.squares, self.crossings = Tiling(rows, cols), crossings
        self.count, self.stride = 2 * self.area - crossings.count(0), self.ways
        self.step = array("i", self.step) * self.count
        self.clockwise = bytearray(self.clockwise) * self.count
        self.anticlockwise = bytearray(self.anticlockwise) * self.count
        self.places = ints(self.count - self.area)
        self._dig_lower_passages(crossings)

    def _dig_lower_passages(self, crossings: Bytes) -> None:
        lower = self.area
        for square in range(self.area):
            if not crossings[square]:
                continue
            self.places[lower - self.area] = square
            if crossings[square] >> EAST & 1:
                self._divert(square, lower, NORTH, square >= self.cols)
                self._divert(square, lower, SOUTH, square < self.area - self.cols)
            else:
                self._divert(square, lower, WEST, square % self.cols > 0)
                self._divert(square, lower, EAST, square % self.cols < self.cols - 1)
            lower += 1

    def _divert(self, square: int, lower: int, way: int, is_inside: bool) -> None:
        """Make what lies one way from a square the neighbour of its lower passage instead."""
        if is_inside:
            other = self.beside(square, way)
            self.step[lower * self.stride + way] = other - lower
            self.step[other * self.stride + self.last_way - way] = lower - other

    def __reduce__(self) -> tuple[object, ...]:
        return Weave, (self.rows, self.cols, self.crossings)

    def surface(self) -> Tiling:
        return self.squares

    def square_of(self, cell: int) -> int:
        return cell if cell < self.area else self.places[cell - self.area]

    def cell(self, index: int) -> Cell:
        cell = self.squares.cell(self.square_of(index))
        return cell if index < self.area else Under(cell[0], cell[1])

    def below(self, square: int) -> int:
        if not self.crossings[square]:
            return self.squares.below(square)
        return self.area + bisect_left(self.places, square)

    def along(self, cell: int, way: int) -> int:
        square = self.square_of(cell)
        upper = self.crossings[square]
        return self.below(square) if upper and not upper >> way & 1 else square

    def threaded(self, cells: Ints) -> Ints:
        passages = array("i", cells)
        for at in range(len(cells)):
            before = cells[at - 1 if at else min(1, len(cells) - 1)]
            if self.is_crossing(cells[at]) and self.distance(before, cells[at]) == 1:
                passages[at] = self.along(cells[at], self.way_between(before, cells[at]))
        return passages

    def distance(self, one: int, other: int) -> int:
        return self.squares.distance(self.square_of(one), self.square_of(other))

    def remoteness(self, one: int, other: int) -> int:
        return self.squares.remoteness(self.square_of(one), self.square_of(other))

    def way_between(self, cell: int, other: int) -> int:
        return self.squares.way_between(self.square_of(cell), self.square_of(other))

    def inner_ways(self, cell: int) -> int:
        square = self.square_of(cell)
        upper, inner = self.crossings[square], self.squares.inner_ways(square)
        return inner & (~upper if cell >= self.area else upper or ALL_ARMS)

    def flat(self, arms: Bytes) -> bytearray:
        flat = bytearray(arms[: self.area])
        for at in range(len(self.places)):
            flat[self.places[at]] |= arms[self.area + at]
        return flat

    def parted(self, flat: Bytes) -> bytearray:
        """Return the arms of each cell, by sharing a crossing's between its passages."""
        arms, crossings = bytearray(flat).ljust(self.count, b"\0"), self.crossings
        for at in range(len(self.places)):
            square = self.places[at]
            arms[self.area + at] = arms[square] & (crossings[square] ^ ALL_ARMS)
            arms[square] &= crossings[square]
        return arms

    def trimmed(self, arms: Bytes) -> bytearray:
        return self.parted(self.squares.trimmed(self.flat(arms)))

    def links(self, arms: Bytes) -> bytearray:
        return self.parted(self.squares.links(self.flat(arms)))
