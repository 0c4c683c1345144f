# cython: boundscheck=False
"""Dead-end filling: fill every dead end, and every cell that this makes one, until none is left.

No way through passes a dead end, so all of them remain. A search of those finds the shortest.
"""

from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import tabulate
from ..support.memory import Bytemap, Ints, ints
from ..support.progress import TICK, report
from .breadth_first import search
from .solution import Cells, Solution
from .state import SEEN, fresh_notes

_WAY_OF = tabulate(lambda arm: (arm >> 1).bit_length(), 256)


class Filling(Solution):
    """The result of dead-end filling. Its trail is the cells `filled`, then those searched."""

    def __init__(self, model: Model) -> None:
        tiling, notes, trail = model.tiling, fresh_notes(model), ints(model.tiling.count + 1)
        arms = tiling.trimmed(model.arms)
        notes[model.entrance] |= SEEN
        filled = fill(arms, notes, tiling, trail, tiling.count)
        trail[filled] = model.entrance
        explored = filled + search(arms, notes, tiling, trail[filled:], 1)
        super().__init__("fill", model, notes, trail[explored - 1], explored, trail[:explored])
        self.filled = Cells(trail[:filled], tiling)


def _list_dead_ends(arms: Bytemap, notes: Bytemap, tiling: Tiling, queue: Ints) -> int:
    """Drop the decoys, queue each cell that has one link or only decoys, and count those."""
    tail, step, stride, last_way = 0, tiling.step, tiling.stride, tiling.last_way
    for cell in range(len(arms)):
        before = here = arms[cell]
        for way in range(last_way + 1):
            # Without an arm the cell looks at itself, which saves a branch and changes nothing.
            other = cell + step[cell * stride + way] * (before >> way & 1)
            here &= ~((~arms[other] >> (last_way - way) & 1) << way)
        arms[cell] = here
        queue[tail] = cell
        tail += (before != 0) & _is_dead_end(here, notes[cell])
        if cell & TICK == TICK:
            report("Finding dead ends", cell, len(arms))
    return tail


def fill(arms: Bytemap, notes: Bytemap, tiling: Tiling, queue: Ints, steps: int) -> int:
    """Fill so many steps of every dead end, but no cell with a note. Queue and count the cells."""
    head, tail = 0, _list_dead_ends(arms, notes, tiling, queue)
    step_end = tail
    while head < tail and steps:
        cell = queue[head]
        head += 1
        if arms[cell]:
            way = _WAY_OF[arms[cell]]
            other = cell + tiling.step[cell * tiling.stride + way]
            arms[cell] = 0
            arms[other] &= ~(1 << (tiling.last_way - way))
            queue[tail] = other
            # One that has lost its last link was in the queue already.
            tail += (arms[other] != 0) & _is_dead_end(arms[other], notes[other])
        if head == step_end:
            steps, step_end = steps - 1, tail
        if head & TICK == TICK:
            report("Filling", head, len(arms))
    return head


def _is_dead_end(arms: int, note: int) -> int:
    return ((arms & (arms - 1)) | note) == 0
