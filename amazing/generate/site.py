# cython: boundscheck=False
"""The ground on which a maze is built, and the per-cell steps that all generators share."""

from array import array

from ..grid import Grid
from ..support.progress import TICK, report
from ..support.rng import Random
from ..tiling import ABOVE_ARMS, ALL_ARMS, LAST_ARM, Bytes, Tiling, tabulate

_AS_ROOM = tabulate(lambda arms: arms << ABOVE_ARMS)
_ROOM = bytes([room for room in range(16) for _ in range(16)])
_ARMS = bytes(range(16)) * 16


class Site:
    """One byte a cell: its arms, and above them its *room*.

    A cell's room is the ways that stay on the grid and on the `floor` of its shape, so no generator
    needs to know of edges or masks. A `trail` gains both cells of each link that is opened.
    """

    def __init__(
        self, tiling: Tiling, floor: Bytes | None, room: Bytes, ends: tuple[int, int], rng: Random
    ) -> None:
        self.tiling, self.floor, self.rng = tiling, floor, rng
        self.data = bytearray(room.translate(_AS_ROOM))
        self.cells = self.data  # The same bytes, typed for the compiled loops.
        self.step = tiling.step
        self.entrance, self.exit = ends
        self.link_count = 0
        self.trail: array[int] | None = None

    def arms(self) -> bytearray:
        return self.data.translate(_ARMS)

    def room(self) -> bytearray:
        return self.data.translate(_ROOM)

    def area(self) -> int:
        return len(self.data) - self.data.count(0)

    def grid(self) -> Grid:
        """Return the maze as it now stands."""
        grid = Grid(self.tiling, self.arms())
        grid.entrance, grid.exits = self.entrance, (self.exit,)
        return grid

    def clear(self) -> None:
        for cell in range(len(self.cells)):
            self.cells[cell] &= ~ALL_ARMS

    def link(self, cell: int, way: int) -> int:
        """Link a cell to its neighbour, and return the neighbour."""
        other = cell + self.step[way]
        self.cells[cell] |= 1 << way
        self.cells[other] |= LAST_ARM >> way
        if self.trail is not None:
            self.trail.extend((cell, other))
        self.link_count += 1
        if self.link_count & TICK == TICK:
            report("Carving", self.link_count, len(self.cells))
        return other

    def join(self, cell: int, other: int) -> None:
        """Link two neighbours."""
        self.link(cell, self.tiling.way_between(cell, other))

    def is_end(self, cell: int) -> bool:
        return cell in (self.entrance, self.exit)

    def room_at(self, cell: int) -> int:
        return self.cells[cell] >> ABOVE_ARMS

    def arms_at(self, cell: int) -> int:
        return self.cells[cell] & ALL_ARMS

    def links_at(self, cell: int) -> int:
        return self.cells[cell] & self.facing(cell)

    def toward_blank(self, cell: int) -> int:
        """Return the arms that would point at a neighbour which has none yet."""
        room, arms = self.room_at(cell), 0
        for way in range(4):
            if room >> way & 1:
                arms |= (self.arms_at(cell + self.step[way]) == 0) << way
        return arms

    def facing(self, cell: int) -> int:
        """Return the arms that a neighbour's arm would meet."""
        room, arms = self.room_at(cell), 0
        for way in range(4):
            if room >> way & 1 and self.cells[cell + self.step[way]] & (LAST_ARM >> way):
                arms |= 1 << way
        return arms
