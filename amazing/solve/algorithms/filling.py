# cython: boundscheck=False
"""Dead-end filling: fill every dead end, and every cell that this makes one, until none is left.

No way through passes a dead end, so all of them remain. A search of those finds the shortest.
"""

from ...grid import Grid
from ...support.memory import Bytemap, Ints, ints
from ...support.progress import TICK, report
from ...tiling import LAST_ARM, Tiling, tabulate
from ..breadth_first import search
from ..cells import cells_at
from ..solution import Solution
from ..state import EXIT, SEEN, prepare

_WAY_OF = tabulate(lambda arm: (arm >> 1).bit_length())


class Filling(Solution):
    """The result of dead-end filling. Its trail is the cells `filled`, then those searched."""

    def __init__(self, grid: Grid) -> None:
        state, trail = prepare(grid), ints(grid.tiling.count + 1)
        state[grid.entrance] |= SEEN  # Which keeps it from being filled, as an exit's flag does.
        filled = _fill(state, grid.tiling, trail, _list_dead_ends(state, grid.tiling, trail))
        trail[filled] = grid.entrance
        explored = filled + search(state, grid.tiling, trail[filled:], 1)[0]
        super().__init__("fill", grid, state, trail[explored - 1], explored, trail[:explored])
        self.filled = cells_at(trail[:filled], grid.tiling)


def _list_dead_ends(state: Bytemap, tiling: Tiling, queue: Ints) -> int:
    """Drop the decoys, queue each cell that has one link or only decoys, and count those."""
    tail = 0
    for cell in range(len(state)):
        before = here = state[cell]
        for way in range(4):
            # Without an arm the cell looks at itself, which saves a branch and changes nothing.
            other = cell + tiling.step[way] * (before >> way & 1)
            here &= ~(((state[other] & (LAST_ARM >> way)) == 0) << way)
        state[cell] = here
        queue[tail] = cell
        tail += (before != 0) & _is_dead_end(here)
        if cell & TICK == TICK:
            report("Finding dead ends", cell, len(state))
    return tail


def _fill(state: Bytemap, tiling: Tiling, queue: Ints, tail: int) -> int:
    """Cut off each cell of the queue, add the dead ends that this leaves, and count them all."""
    head = 0
    while head < tail:
        cell = queue[head]
        head += 1
        if state[cell]:
            way = _WAY_OF[state[cell]]
            other = cell + tiling.step[way]
            state[cell] = 0
            state[other] &= ~(LAST_ARM >> way)
            queue[tail] = other
            # One that has lost its last link was in the queue already.
            tail += (state[other] != 0) & _is_dead_end(state[other])
        if head & TICK == TICK:
            report("Filling", head, len(state))
    return tail


def _is_dead_end(here: int) -> int:
    return ((here & (here - 1)) | (here & (SEEN | EXIT))) == 0
