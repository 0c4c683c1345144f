# cython: boundscheck=False
"""Breadth first: the shortest path, the coverage, the pieces of a maze, and distances.

This is the one flood fill. Whatever is to be known of each cell, such as its steps from the start,
is handed on afterwards along the ways by which the search came.
"""

from array import array
from collections.abc import Sequence

from ..model import Model
from ..model.tiling import Tiling
from ..support.bytewise import Bytes
from ..support.memory import Bytemap, Ints, ints, zeros
from ..support.progress import TICK, report
from .solution import Solution
from .state import EXIT, SEEN, WAY_IN, fresh_notes, retrace, trace_back


def solve(model: Model) -> Solution:
    notes = fresh_notes(model)
    trail = explore(model.tiling.trimmed(model.arms), notes, model.tiling, model.entrance)
    return Solution("spa", model, notes, trail[len(trail) - 1], len(trail), trail)


def path_of(model: Model) -> Ints:
    """Return just the path, or no cells. In a small maze, a `Solution` costs half as much again."""
    tiling, notes = model.tiling, fresh_notes(model)
    trail = explore(tiling.trimmed(model.arms), notes, tiling, model.entrance)
    if (end := trail[len(trail) - 1]) not in model.exits:
        return ints(0)
    ways = trace_back(notes, tiling, model.entrance, end)
    retrace(ways, tiling, model.entrance, path := ints(len(ways) + 1))
    return path


def reachable(arms: Bytes, tiling: Tiling, start: int) -> memoryview:
    """Return the cells that can be reached from one, nearest first."""
    return explore(tiling.trimmed(arms), zeros(len(arms)), tiling, start)


def explore(arms: Bytemap, notes: Bytemap, tiling: Tiling, start: int) -> memoryview:
    queue = ints(len(arms) + 1)
    queue[0] = start
    return queue[: search(arms, notes, tiling, queue, 1)]


def search(arms: Bytemap, notes: Bytemap, tiling: Tiling, queue: Ints, tail: int) -> int:
    """Search outward from the first `tail` cells of the queue until one is an exit; count them all.

    No arm may point off the grid, and the queue needs one place more than there are cells.
    """
    if tiling.stride:
        return _search(arms, notes, tiling.step, tiling.stride, tiling.ways, queue, tail)
    return _search(arms, notes, tiling.step, 0, 4, queue, tail)  # Constants let C unroll it.


def _search(
    arms: Bytemap, notes: Bytemap, step: Ints, stride: int, ways: int, queue: Ints, tail: int
) -> int:
    for head in range(tail):
        notes[queue[head]] |= SEEN
    head = 0
    while head < tail:
        cell = queue[head]
        head += 1
        if notes[cell] & EXIT:
            break
        here = arms[cell]
        for way in range(ways):
            if here >> way & 1:
                other = cell + step[cell * stride + way]
                # Counted rather than tested, since a processor cannot guess a maze.
                is_new = (arms[other] >> (ways - 1 - way)) & ((notes[other] & SEEN) == 0)
                notes[other] |= is_new * (SEEN | way)
                queue[tail] = other
                tail += is_new
        if head & TICK == TICK:
            report("Searching", head, len(arms))
    return head


def count_pieces(links: Bytemap, tiling: Tiling) -> int:
    """Count the groups of cells that links join."""
    notes, queue, pieces = zeros(len(links)), ints(len(links) + 1), 0
    for cell in range(len(links)):
        if not notes[cell]:
            queue[0] = cell
            search(links, notes, tiling, queue, 1)
            pieces += 1
    return pieces


def steps_from(arms: Bytes, tiling: Tiling, starts: Sequence[int]) -> tuple[Ints, Ints]:
    """Return the cells that can be reached, nearest first, and the steps to each by index."""
    return spread(arms, tiling, starts, steps := ints(tiling.count), 1), steps


def nearest_of(arms: Bytes, tiling: Tiling, starts: Sequence[int]) -> Ints:
    """Return for each cell which of the starts is nearest, counting from 1; or 0 for none."""
    labels = ints(tiling.count)
    for at in range(len(starts)):
        labels[starts[at]] = at + 1
    spread(arms, tiling, starts, labels, 0)
    return labels


def spread(arms: Bytes, tiling: Tiling, starts: Sequence[int], values: Ints, gain: int) -> Ints:
    """Hand on the values of the starts, with a gain at each step. Return the cells reached."""
    notes, queue = zeros(tiling.count), ints(tiling.count + 1)
    queue[: len(starts)] = array("i", starts)
    cells = queue[: search(tiling.trimmed(arms), notes, tiling, queue, len(starts))]
    _hand_on(notes, tiling, cells[len(starts) :], values, gain)
    return cells


def _hand_on(notes: Bytemap, tiling: Tiling, cells: Ints, values: Ints, gain: int) -> None:
    for at in range(len(cells)):
        cell = cells[at]
        values[cell] = values[tiling.beside(cell, tiling.last_way - (notes[cell] & WAY_IN))] + gain


def grade(cells: Ints, steps: Ints, count: int, grades: Bytemap) -> None:
    """Grade cells that come nearest first, evenly from 1 to `count`."""
    farthest = max(1, steps[cells[len(cells) - 1]])
    for at in range(len(cells)):
        grades[cells[at]] = 1 + (steps[cells[at]] * (count - 1) + farthest // 2) // farthest
