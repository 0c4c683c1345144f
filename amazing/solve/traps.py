"""The per-cell steps of rating confusion: finding a path's traps, and what they cost."""

from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints, zeros
from ..support.progress import report
from .breadth_first import search
from .filling import fill

GLANCE = 6
# A bridge on the path looks like a fork, and the eye strays half a glance along the other passage.
WASTED_AT_A_BRIDGE = GLANCE // 2
# Chances are counted in quarters, and so exactly.
EVEN, CERTAIN = 2, 4
# The thirds that are wasted of a trap with one mouth, and of one that may lead back to the path.
BLIND, OPEN = 3, 2


def survey(links: bytearray, tiling: Tiling, path: Ints) -> tuple[int, int]:
    """Return the traps along a shortest path, and the cells wasted. This uses up `links`."""
    queue, ends = ints(len(links) + 1), zeros(len(links))
    ends[path[0]] = ends[path[len(path) - 1]] = 1
    report("Rating", 0, 1)
    fill(links, ends, tiling, queue, GLANCE)
    traps, wasted = Survey(links, tiling, path, queue).totals()
    bridges = sum(map(tiling.is_crossing, path)) if tiling.crossings else 0
    return traps, wasted + WASTED_AT_A_BRIDGE * bridges


def temptation(tiling: Tiling, wrong: int, right: int, goal: int) -> int:
    """Return the chance that a solver at a fork tries the wrong cell before the right one.

    Half the time it takes the one nearer the goal, and otherwise either.
    """
    lead = tiling.remoteness(right, goal) - tiling.remoteness(wrong, goal)
    return EVEN + (lead > 0) - (lead < 0)


class Survey:
    """Goes along a path, charging each piece of the maze that hangs from it to both ends."""

    def __init__(self, links: bytearray, tiling: Tiling, path: Ints, queue: Ints) -> None:
        self.tiling, self.path, self.queue = tiling, path, queue
        self.links: Bytemap = links
        self.uncharged: Bytemap = links[:]
        self.notes: Bytemap = zeros(len(links))
        self.places: Ints = ints(len(links))  # Along the path, from 1.
        self.traps = self.onward = self.backward = 0

    def totals(self) -> tuple[int, int]:
        for at in range(len(self.path)):
            self.places[self.path[at]] = at + 1
            self.uncharged[self.path[at]] = 0
        for at in range(len(self.path)):
            cell = self.path[at]
            for way in range(self.tiling.ways):
                if self.links[cell] >> way & 1 and self.uncharged[self.tiling.beside(cell, way)]:
                    self._charge(self.tiling.beside(cell, way))
        unit = CERTAIN * BLIND
        return self.traps, (min(self.onward, self.backward) + unit // 2) // unit

    def _charge(self, first: int) -> None:
        """Add a piece's size times the mean temptation of its mouths."""
        self.queue[0] = first
        size = search(self.uncharged, self.notes, self.tiling, self.queue, 1)
        mouths = onward = backward = 0
        for at in range(size):
            cell = self.queue[at]
            self.uncharged[cell] = 0
            for way in range(self.tiling.ways):
                if self.links[cell] >> way & 1:
                    place = self.places[self.tiling.beside(cell, way)]
                    if place:
                        mouths += 1
                        onward += self._temptation(cell, place - 1, len(self.path) - 1)
                        backward += self._temptation(cell, place - 1, 0)
        cost = size * (BLIND if mouths == 1 else OPEN)
        self.traps += mouths
        self.onward += cost * onward // mouths
        self.backward += cost * backward // mouths

    def _temptation(self, mouth: int, at: int, goal: int) -> int:
        if at == goal:
            return 0  # The solver has arrived.
        right = self.path[at + 1 if at < goal else at - 1]
        return temptation(self.tiling, mouth, right, self.path[goal])
