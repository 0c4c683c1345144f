# cython: boundscheck=False
"""Groups of cells: labelling them, parting them and merging them."""

from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints, zeros
from ..support.progress import TICK, report
from .breadth_first import search
from .state import WAY_IN


def spread(
    arms: Bytemap, tiling: Tiling, labels: Ints, queue: Ints, head: int, tail: int, rise: int
) -> int:
    """Label what links join to `queue[head:tail]`, nearest first; return the new tail.

    A cell whose label is 0 takes its neighbour's plus `rise`: with a rise of 0 the labels are
    regions, and with 1 distances.
    """
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(tiling.ways):
            if arms[cell] >> way & 1:
                other = cell + tiling.step[cell * tiling.stride + way]
                if arms[other] >> (tiling.last_way - way) & 1 and not labels[other]:
                    labels[other] = labels[cell] + rise
                    queue[tail] = other
                    tail += 1
        if head & TICK == TICK:
            report("Planning", head, len(arms))
    return tail


def part_regions(arms: Bytemap, tiling: Tiling, labels: Ints) -> tuple[list[tuple[int, int]], Ints]:
    """Give each cell the label that is nearest, and cut every link between two labels.

    Return the *gate* of each two regions that touch, and every cell's depth, which is 1 if it came
    with a label. A gate is the shallowest link that was cut, as its two cells.
    """
    depths, queue, tail = ints(len(arms)), ints(len(arms) + 1), 0
    for cell in range(len(arms)):
        if labels[cell]:
            depths[cell], queue[tail] = 1, cell
            tail += 1
    notes = zeros(len(arms))
    for at in range(tail, search(arms, notes, tiling, queue, tail)[0]):
        cell = queue[at]
        other = tiling.beside(cell, tiling.last_way - (notes[cell] & WAY_IN))
        labels[cell], depths[cell] = labels[other], depths[other] + 1
    gates: dict[int, tuple[int, int]] = {}
    for cell in range(len(arms)):
        for way in range(0, tiling.ways, 2):  # The even ways meet each link once.
            other = cell + tiling.step[cell * tiling.stride + way]
            if arms[cell] >> way & 1 and labels[other] != labels[cell]:
                arms[cell] ^= 1 << way
                arms[other] ^= 1 << (tiling.last_way - way)
                low, high = min(labels[cell], labels[other]), max(labels[cell], labels[other])
                one, another = gates.setdefault((low << 32) | high, (cell, other))
                if depths[cell] + depths[other] < depths[one] + depths[another]:
                    gates[(low << 32) | high] = cell, other
    return list(gates.values()), depths


class Pieces:
    """Union-find. Each number holds its parent plus one, or 0 as a root."""

    def __init__(self, count: int) -> None:
        self.parents: Ints = ints(count)

    def merge(self, member: int, another: int) -> bool:
        """Make one piece of two members' pieces, and say whether they were apart."""
        one, other = self.root(member), self.root(another)
        if one == other:
            return False
        # Ordering roots by a hash keeps the trees shallow without storing their sizes.
        if (one * 40503) & 0xFFFF < (other * 40503) & 0xFFFF:
            one, other = other, one
        self.parents[other] = one + 1
        return True

    def root(self, member: int) -> int:
        while self.parents[member]:
            parent = self.parents[member] - 1
            if self.parents[parent]:
                self.parents[member] = self.parents[parent]
            member = self.parents[member] - 1
        return member
