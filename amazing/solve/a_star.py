# cython: boundscheck=False
"""A*: explore the cell whose steps so far, plus the fewest that could remain, are least.

That sum is the cell's *promise*. What could remain falls by one a step at most, so a cell is first
explored by a shortest path. Among equal promises, the cell nearest to an exit goes first.
"""

from array import array

from ..model import Model
from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints
from ..support.progress import TICK, report
from .breadth_first import steps_from
from .solution import Solution
from .state import EXIT, SEEN, WAY_IN, fresh_notes

# A rank is a promise above what could remain, and an entry a cell above the way into it.
ABOVE_REMAINING = 32
ABOVE_WAY = 3


def solve(model: Model) -> Solution:
    notes, trail = fresh_notes(model), ints(model.tiling.count)
    explored = _search(
        model.tiling.trimmed(model.arms), notes, model.tiling, Frontier(model), trail
    )
    return Solution("astar", model, notes, trail[explored - 1], explored, trail[:explored])


def _search(
    arms: Bytemap, notes: Bytemap, tiling: Tiling, frontier: "Frontier", trail: Ints
) -> int:
    """Fill the trail, as far as the first exit, and return its length."""
    explored = 0
    while (entry := frontier.take()) >= 0:
        cell = entry >> ABOVE_WAY
        if notes[cell] & SEEN:
            continue
        notes[cell] |= SEEN | (entry & WAY_IN)
        trail[explored] = cell
        explored += 1
        if notes[cell] & EXIT:
            break
        steps = frontier.promise - frontier.remaining(cell)
        for way in range(tiling.ways):
            other, back = cell + tiling.step[cell * tiling.stride + way], tiling.last_way - way
            if arms[cell] >> way & 1 and arms[other] >> back & 1 and not notes[other] & SEEN:
                frontier.add(other, way, steps + 1)
        if explored & TICK == TICK:
            report("Searching", explored, len(arms))
    return explored


class Frontier:
    """The cells that wait to be explored, and the `promise` of the last that was taken.

    A neighbour that keeps that promise is nearer than any other that does, so it skips the heap.
    """

    def __init__(self, model: Model) -> None:
        tiling = self.tiling = model.tiling
        self.exit, self.has_one_exit = model.exits[0], len(model.exits) == 1
        if not self.has_one_exit:  # One search without walls finds every cell's nearest.
            self.nearest = steps_from(tiling.room(), tiling, model.exits)[1]
        self.heap = Heap()
        # No link is tried twice, and each has two cells.
        self.stack, self.depth = ints(tiling.ways * tiling.count // 2), 0
        self.promise = self.remaining(model.entrance)
        self.add(model.entrance, 0, 0)

    def remaining(self, cell: int) -> int:
        return self.tiling.distance(cell, self.exit) if self.has_one_exit else self.nearest[cell]

    def add(self, cell: int, way: int, steps: int) -> None:
        remaining, entry = self.remaining(cell), (cell << ABOVE_WAY) | way
        if steps + remaining == self.promise:
            self.stack[self.depth] = entry
            self.depth += 1
        else:
            self.heap.push(((steps + remaining) << ABOVE_REMAINING) | remaining, entry)

    def take(self) -> int:
        """Return the best entry, or -1 if there is none."""
        if self.depth:
            self.depth -= 1
            return self.stack[self.depth]
        if not self.heap.size:
            return -1
        self.promise, entry = self.heap.ranks[0] >> ABOVE_REMAINING, self.heap.entries[0]
        self.heap.pop()
        return entry


class Heap:
    """A binary heap, the least rank first. With sorted lists, A* took up to 1.6 times as long."""

    def __init__(self) -> None:
        self.ranks, self.entries = array("q", [0]), array("i", [0])
        self.size = 0

    def push(self, rank: int, entry: int) -> None:
        if self.size == len(self.ranks):
            self.ranks, self.entries = array("q", self.ranks) * 2, array("i", self.entries) * 2
        self.size += 1
        self._lift(self.size - 1, rank, entry)

    def pop(self) -> None:
        """Sink the first place to the bottom, which takes no branch, and fill it with the last."""
        self.size -= 1
        at, child = 0, 1
        while child < self.size:
            child += self.ranks[child + 1] < self.ranks[child]
            self.ranks[at], self.entries[at] = self.ranks[child], self.entries[child]
            at, child = child, 2 * child + 1
        self._lift(at, self.ranks[self.size], self.entries[self.size])

    def _lift(self, at: int, rank: int, entry: int) -> None:
        while at and rank < self.ranks[(at - 1) >> 1]:
            parent = (at - 1) >> 1
            self.ranks[at], self.entries[at] = self.ranks[parent], self.entries[parent]
            at = parent
        self.ranks[at], self.entries[at] = rank, entry
