# cython: boundscheck=False
"""Breadth first: the shortest path, the coverage, and the pieces of a maze."""

from ..grid import Grid
from ..support.memory import Bytemap, Ints, ints
from ..support.progress import TICK, report
from ..tiling import ABOVE_ARMS, LAST_ARM, Bytes, Tiling
from .solution import Solution
from .state import EXIT, SEEN, prepare


def solve(grid: Grid) -> Solution:
    state = prepare(grid)
    trail = _explore(state, grid.tiling, grid.entrance)
    return Solution("spa", grid, state, trail[len(trail) - 1], len(trail), trail)


def reachable(arms: Bytes, tiling: Tiling, start: int) -> memoryview:
    """Return the cells that can be reached from one, nearest first."""
    return _explore(tiling.trimmed(arms), tiling, start)


def _explore(state: bytearray, tiling: Tiling, start: int) -> memoryview:
    queue = ints(len(state) + 1)
    queue[0] = start
    explored, _ = search(state, tiling, queue, 1)
    return queue[:explored]


def search(state: Bytemap, tiling: Tiling, queue: Ints, tail: int) -> tuple[int, int]:
    """Search outward from the first `tail` cells of the queue until one is an exit.

    The queue needs one place more than there are cells.
    Return how many cells were explored, and how far out the last of them is.
    """
    for head in range(tail):
        state[queue[head]] |= SEEN
    head, depth, ring_end = 0, 0, tail
    while head < tail:
        if head == ring_end:
            depth, ring_end = depth + 1, tail
        cell = queue[head]
        head += 1
        here = state[cell]
        if here & EXIT:
            break
        for way in range(4):
            if here >> way & 1:
                other, facing = cell + tiling.step[way], LAST_ARM >> way
                # Counted rather than tested, since a processor cannot guess a maze.
                is_new = (state[other] & (SEEN | facing)) == facing
                state[other] |= is_new * (SEEN | (way << ABOVE_ARMS))
                queue[tail] = other
                tail += is_new
        if head & TICK == TICK:
            report("Searching", head, len(state))
    return head, depth


def count_pieces(state: Bytemap, tiling: Tiling, queue: Ints) -> int:
    """Count the groups of cells that links join."""
    pieces = 0
    for cell in range(len(state)):
        if not state[cell] & SEEN:
            queue[0] = cell
            search(state, tiling, queue, 1)
            pieces += 1
    return pieces
