"""How many steps each cell lies from the nearest of some others."""

from array import array
from collections.abc import Sequence

from ..model.tiling import Tiling
from ..support.bytewise import Bytes
from ..support.memory import Bytemap, Ints, ints, zeros
from .breadth_first import search
from .state import WAY_IN


def steps_from(arms: Bytes, tiling: Tiling, starts: Sequence[int]) -> tuple[Ints, Ints]:
    """Return the cells that can be reached, nearest first, and the steps to each by index."""
    notes, queue, steps = zeros(tiling.count), ints(tiling.count + 1), ints(tiling.count)
    queue[: len(starts)] = array("i", starts)
    reached, _ = search(tiling.trimmed(arms), notes, tiling, queue, len(starts))
    _count(notes, tiling, queue[len(starts) : reached], steps)
    return queue[:reached], steps


def _count(notes: Bytemap, tiling: Tiling, cells: Ints, steps: Ints) -> None:
    """Put each cell one step beyond the one from which the search entered it."""
    for at in range(len(cells)):
        cell = cells[at]
        steps[cell] = steps[tiling.beside(cell, tiling.last_way - (notes[cell] & WAY_IN))] + 1


def grade(cells: Ints, steps: Ints, count: int, grades: Bytemap) -> None:
    """Grade cells that come nearest first, evenly from 1 to `count`."""
    farthest = max(1, steps[cells[len(cells) - 1]])
    for at in range(len(cells)):
        grades[cells[at]] = 1 + (steps[cells[at]] * (count - 1) + farthest // 2) // farthest
