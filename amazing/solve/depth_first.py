# cython: boundscheck=False
"""Depth first: on to an unseen cell, else back out. The ways in lead back, so there is no stack."""

from ..model import Model
from ..support.memory import zeros
from ..support.progress import TICK, report
from ..support.rng import Random
from .solution import Solution
from .state import EXIT, SEEN, WAY_IN, fresh_notes


def solve(model: Model, seed: int | None = None) -> Solution:
    return _walk(model, None if seed is None else Random(seed))


def _walk(model: Model, rng: Random | None) -> Solution:
    tiling, entrance = model.tiling, model.entrance
    arms, notes = tiling.trimmed(model.arms), fresh_notes(model)
    walk, steps = zeros(2 * len(arms)), 0
    cell, explored = entrance, 1
    notes[cell] |= SEEN
    while not notes[cell] & EXIT:
        options, first, own = 0, 0, cell * tiling.stride
        for way in range(tiling.last_way, -1, -1):
            other, back = cell + tiling.step[own + way], tiling.last_way - way
            if arms[cell] >> way & 1 and arms[other] >> back & 1 and not notes[other] & SEEN:
                options, first = options | 1 << way, way
        if options:
            way = first if rng is None else rng.pick(options)
            notes[cell + tiling.step[own + way]] |= SEEN | way
            explored += 1
            if explored & TICK == TICK:
                report("Searching", explored, len(arms))
        elif cell == entrance:
            break
        else:
            way = tiling.last_way - (notes[cell] & WAY_IN)
        cell += tiling.step[own + way]
        walk[steps], steps = way, steps + 1
    return Solution("dfs", model, notes, cell, explored, bytearray(walk[:steps]))
