# cython: boundscheck=False
# The hottest loops. They follow only arms that stay on the grid, and interpreted tests check that.
"""The ground on which a maze is built, and the per-cell steps that all generators share."""

from array import array

from ..grid import LOW_ARMS, Bytes, steps, table, way_between
from ..memory import Bytemap, Ints
from ..progress import TICK, report
from ..rng import Random

_AS_ROOM = table(lambda arms: arms << 4)
_ROOM = table(lambda cell: cell >> 4, 256)


class Site:
    """One byte a cell: its arms in the low four bits, and its *room* in the high four.

    A cell's room is the ways that stay on the grid and inside the shape, so no generator needs
    to know of edges or masks.
    """

    def __init__(self, room: Bytes, cols: int, rng: Random) -> None:
        self.data = bytearray(room.translate(_AS_ROOM))
        self.cells = self.data  # The same bytes, typed for the compiled loops.
        self.cols = cols
        self.step = steps(cols)
        self.rng = rng
        self.link_count = 0
        self.trail: array[int] | None = None

    def arms(self) -> bytearray:
        return self.data.translate(LOW_ARMS)

    def room(self) -> bytearray:
        return self.data.translate(_ROOM)

    def clear(self) -> None:
        for cell in range(len(self.cells)):
            self.cells[cell] &= 0xF0

    def link(self, cell: int, way: int) -> int:
        """Link a cell to its neighbour, and return the neighbour."""
        other = cell + self.step[way]
        self.cells[cell] |= 1 << way
        self.cells[other] |= 8 >> way
        if self.trail is not None:
            self.trail.extend((cell, other))
        self.link_count += 1
        if self.link_count & TICK == TICK:
            report("Carving", self.link_count, len(self.cells))
        return other

    def join(self, cell: int, other: int) -> None:
        """Link two neighbours."""
        self.link(cell, way_between(cell, other, self.cols))

    def toward_blank(self, cell: int) -> int:
        """Return the arms that would point at a neighbour which has none yet."""
        room = self.cells[cell] >> 4
        arms = 0
        for way in range(4):
            if room >> way & 1:
                arms |= (self.cells[cell + self.step[way]] & 15 == 0) << way
        return arms

    def facing(self, cell: int) -> int:
        """Return the arms that a neighbour's arm would meet."""
        room = self.cells[cell] >> 4
        arms = 0
        for way in range(4):
            if room >> way & 1 and self.cells[cell + self.step[way]] & 8 >> way:
                arms |= 1 << way
        return arms


def spread(
    arms: Bytemap, step: Ints, labels: Ints, queue: Ints, head: int, tail: int, rise: int
) -> int:
    """Label what links join to `queue[head:tail]`, nearest first; return the new tail.

    A cell whose label is 0 takes its neighbour's plus `rise`: with a rise of 0 the labels are
    regions, and with 1 distances.
    """
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(4):
            if arms[cell] >> way & 1:
                other = cell + step[way]
                if arms[other] & 8 >> way and not labels[other]:
                    labels[other] = labels[cell] + rise
                    queue[tail] = other
                    tail += 1
        if head & TICK == TICK:
            report("Planning", head, len(arms))
    return tail


def part_regions(arms: Bytemap, step: Ints, labels: Ints) -> list[tuple[int, int]]:
    """Cut every link between two labels, and return the two cells of each."""
    crossings = []
    for cell in range(len(arms)):
        for way in range(0, 4, 2):
            other = cell + step[way]
            if arms[cell] >> way & 1 and labels[other] != labels[cell]:
                arms[cell] ^= 1 << way
                arms[other] ^= 8 >> way
                crossings.append((cell, other))
    return crossings
