# cython: boundscheck=False
"""A*: explore the cell whose steps so far, plus the fewest that could remain, are least.

That sum is the cell's *promise*. What could remain falls by one a step at most, so a cell is first
explored by a shortest path. Among equal promises, the cell nearest to an exit goes first.
"""

from ..model import Model
from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints
from ..support.progress import TICK, report
from .breadth_first import steps_from
from .solution import Solution
from .state import EXIT, SEEN, WAY_IN, fresh_notes

# An entry is what could remain, above a cell, above the way into it.
ABOVE_CELL, ABOVE_WAY = 32, 3
CELL_AND_WAY = (1 << ABOVE_CELL) - 1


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
        remaining = frontier.remaining(cell)
        for way in range(tiling.ways):
            other, back = cell + tiling.step[cell * tiling.stride + way], tiling.last_way - way
            if arms[cell] >> way & 1 and arms[other] >> back & 1 and not notes[other] & SEEN:
                frontier.add(other, way, remaining - 1)
        if explored & TICK == TICK:
            report("Searching", explored, len(arms))
    return explored


class Frontier:
    """The cells that wait to be explored. A step adds 0, 1 or 2 to a promise, so it needs no heap.

    Those of the least promise are a stack, since a neighbour that keeps that promise is nearer than
    any other that does. Those of the next two are sorted when their turn comes.
    """

    def __init__(self, model: Model) -> None:
        tiling = self.tiling = model.tiling
        self.exit, self.has_one_exit = model.exits[0], len(model.exits) == 1
        if not self.has_one_exit:  # One search without walls finds every cell's nearest.
            self.nearest = steps_from(tiling.room(), tiling, model.exits)[1]
        # No link is tried twice, and each has two cells.
        self.stack, self.depth = ints(tiling.ways * tiling.count // 2), 0
        self.sooner, self.later = [model.entrance << ABOVE_WAY], list[int]()

    def remaining(self, cell: int) -> int:
        return self.tiling.distance(cell, self.exit) if self.has_one_exit else self.nearest[cell]

    def add(self, cell: int, way: int, hoped: int) -> None:
        """The promise is kept if no more steps could remain than were `hoped`."""
        remaining, entry = self.remaining(cell), (cell << ABOVE_WAY) | way
        if remaining == hoped:
            self.stack[self.depth] = entry
            self.depth += 1
        else:
            waiting = self.sooner if remaining == hoped + 1 else self.later
            waiting.append((remaining << ABOVE_CELL) | entry)

    def take(self) -> int:
        """Return the best cell, above the way into it, or -1 if there is none."""
        while not self.depth and (self.sooner or self.later):
            self.sooner.sort()
            for entry in reversed(self.sooner):
                self.stack[self.depth] = entry & CELL_AND_WAY
                self.depth += 1
            self.sooner, self.later = self.later, []
        self.depth -= 1
        return self.stack[self.depth] if self.depth >= 0 else -1
