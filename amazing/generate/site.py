# cython: boundscheck=False
"""The ground on which a maze is built, and the per-cell steps that all generators share."""

from array import array
from collections.abc import Iterable
from itertools import chain, pairwise
from math import ceil

from ..model import Model
from ..model.tiling import ALL_ARMS, EAST_WEST, NORTH_SOUTH, SOUTH, Tiling
from ..solve.regions import Groups
from ..support.bytewise import Bytes
from ..support.memory import zeros
from ..support.progress import TICK, report
from ..support.rng import Random

Wall = tuple[int, int]  # A cell, and a way from it.

CHANCES = 1 << 20


def links_along(route: Iterable[int]) -> "array[int]":
    """Return both cells of each link, as a trail has them."""
    return array("i", chain.from_iterable(pairwise(route)))


class Site:
    """Each cell's `arms` so far, and its `room`, which is shared and never changed.

    A cell's room is the ways that stay on the grid and on the `floor` of its shape, so no generator
    needs to know of edges or masks. A `trail` gains both cells of each link that is opened.
    """

    def __init__(
        self,
        tiling: Tiling,
        floor: Bytes | None,
        room: bytearray,
        ends: tuple[int, int],
        rng: Random,
    ) -> None:
        self.tiling, self.floor, self.rng = tiling, floor, rng
        self._arms, self._room = bytearray(len(room)), room
        self.arms, self.room = self._arms, room  # The same bytes, typed for the compiled loops.
        self.count, self.step, self.stride = self.tiling.count, self.tiling.step, self.tiling.stride
        self.ways, self.last_way = self.tiling.ways, self.tiling.last_way
        self.entrance, self.exit = ends
        self.link_count = self.eagerness = 0
        self.trail: array[int] | None = None

    def copy(self, rng: Random) -> "Site":
        """Return a site with the same arms, but no trail."""
        twin = Site(self.tiling, self.floor, self._room, (self.entrance, self.exit), rng)
        twin.model().arms[:] = self._arms
        return twin

    def area(self) -> int:
        return self.count - self._room.count(0)

    def model(self) -> Model:
        """Return the maze, which shares the site's arms."""
        model = Model(self.tiling, self._arms)
        model.entrance, model.exits = self.entrance, (self.exit,)
        return model

    def clear(self) -> None:
        for cell in range(self.count):
            self.arms[cell] = 0

    def beside(self, cell: int, way: int) -> int:
        return cell + self.step[cell * self.stride + way]

    def link(self, cell: int, way: int) -> int:
        """Link a cell to its neighbour, and return the neighbour."""
        other = self.beside(cell, way)
        self.arms[cell] |= 1 << way
        self.arms[other] |= 1 << (self.last_way - way)
        if self.trail is not None:
            self.trail.extend((cell, other))
        self.link_count += 1
        if self.link_count & TICK == TICK:
            report("Carving", self.link_count, self.count)
        return other

    def flip(self, cell: int, way: int) -> int:
        """Open a link or close it, and return the neighbour. A replay flips arms too."""
        other = self.beside(cell, way)
        self.arms[cell] ^= 1 << way
        self.arms[other] ^= 1 << (self.last_way - way)
        if self.trail is not None:
            self.trail.extend((cell, other))
        return other

    def join(self, cell: int, other: int) -> None:
        """Link two neighbours."""
        self.link(cell, self.tiling.way_between(cell, other))

    def join_pieces(self, walls: Iterable[Wall]) -> None:
        """Open each of these walls, in turn, if it parts two pieces of the maze."""
        pieces = Groups(self.count)
        pieces.merge_linked(self.arms, self.tiling)
        for cell, way in walls:
            if pieces.merge(cell, self.beside(cell, way)):
                self.link(cell, way)

    def start_weaving(self, eagerness: float) -> None:
        """From now on, `crossings` has for each square 0 or the arms of its upper passage."""
        self.eagerness, self.crossings = ceil(eagerness * CHANCES), zeros(self.count)

    def is_eager(self) -> bool:
        return self.rng.below(CHANCES) < self.eagerness

    def may_cross(self, cell: int) -> bool:
        """No crossing may be beside another, where a picture could not show both."""
        if self.room[cell] != ALL_ARMS or self.is_end(cell):
            return False
        beside = self.crossings[cell - 1] | self.crossings[cell + 1]
        cols = self.step[SOUTH]
        return not beside | self.crossings[cell - cols] | self.crossings[cell + cols]

    def cross(self, cell: int) -> None:
        self.crossings[cell] = NORTH_SOUTH if self.rng.below(2) else EAST_WEST

    def ends_touch(self) -> bool:
        """Say whether the ends are squares side by side, which a .maze file always links."""
        return self.tiling.distance(self.entrance, self.exit) == 1 and self.tiling.is_square

    def is_end(self, cell: int) -> bool:
        return cell in (self.entrance, self.exit)

    def links_at(self, cell: int) -> int:
        return self.arms[cell] & self.facing(cell)

    def toward_blank(self, cell: int) -> int:
        """Return the arms that would point at a neighbour which has none yet."""
        if self.stride:
            return self._toward_blank(cell, self.stride, self.ways)
        return self._toward_blank(cell, 0, 4)  # Constants let C unroll it.

    def _toward_blank(self, cell: int, stride: int, ways: int) -> int:
        room, arms = self.room[cell], 0
        for way in range(ways):
            if room >> way & 1:
                arms |= (self.arms[cell + self.step[cell * stride + way]] == 0) << way
        return arms

    def facing(self, cell: int) -> int:
        """Return the arms that a neighbour's arm would meet."""
        room, arms = self.room[cell], 0
        for way in range(self.ways):
            if room >> way & 1:
                arms |= (self.arms[self.beside(cell, way)] >> (self.last_way - way) & 1) << way
        return arms
