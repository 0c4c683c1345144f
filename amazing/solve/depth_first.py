# cython: boundscheck=False
"""Depth first: on to an unseen cell, else back out. The ways in lead back, so there is no stack."""

from ..grid import Grid
from ..support.memory import zeros
from ..support.progress import TICK, report
from ..support.rng import Random
from ..tiling import ABOVE_ARMS, LAST_ARM, LAST_WAY
from .solution import Solution
from .state import EXIT, SEEN, prepare


def solve(grid: Grid, seed: int | None = None) -> Solution:
    return _walk(grid, None if seed is None else Random(seed))


def _walk(grid: Grid, rng: Random | None) -> Solution:
    tiling, entrance = grid.tiling, grid.entrance
    notes = prepare(grid)
    state = notes  # The same bytes, typed for the compiled loop.
    walk, steps = zeros(2 * len(state)), 0
    cell, explored = entrance, 1
    state[cell] |= SEEN
    while not state[cell] & EXIT:
        options, first = 0, 0
        for way in range(3, -1, -1):
            other, facing = cell + tiling.step[way], LAST_ARM >> way
            if state[cell] >> way & 1 and (state[other] & (SEEN | facing)) == facing:
                options, first = options | 1 << way, way
        if options:
            way = first if rng is None else rng.pick(options)
            state[cell + tiling.step[way]] |= SEEN | (way << ABOVE_ARMS)
            explored += 1
            if explored & TICK == TICK:
                report("Searching", explored, len(state))
        elif cell == entrance:
            break
        else:
            way = LAST_WAY - ((state[cell] >> ABOVE_ARMS) & LAST_WAY)
        cell += tiling.step[way]
        walk[steps], steps = way, steps + 1
    return Solution("dfs", grid, notes, cell, explored, bytearray(walk[:steps]))
