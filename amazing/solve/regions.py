# cython: boundscheck=False
"""Groups of cells: labelling them, parting them and merging them."""

from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints
from ..support.progress import TICK, report


def spread(arms: Bytemap, tiling: Tiling, labels: Ints, queue: Ints, head: int, tail: int) -> int:
    """Give the labels of `queue[head:tail]` to the nearest cells without; return the new tail."""
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(tiling.ways):
            if arms[cell] >> way & 1:
                other = cell + tiling.step[cell * tiling.stride + way]
                if arms[other] >> (tiling.last_way - way) & 1 and not labels[other]:
                    labels[other] = labels[cell]
                    queue[tail] = other
                    tail += 1
        if head & TICK == TICK:
            report("Planning", head, len(arms))
    return tail


def spread_from(arms: Bytemap, tiling: Tiling, sources: Ints) -> tuple[Ints, Ints, int]:
    """Number some cells from 1, and spread those labels. Return them, the queue and its tail."""
    labels, queue = ints(len(arms)), ints(len(arms))
    for at in range(len(sources)):
        labels[sources[at]], queue[at] = at + 1, sources[at]
    return labels, queue, spread(arms, tiling, labels, queue, 0, len(sources))


def part_regions(
    arms: Bytemap, tiling: Tiling, labels: Ints, costs: Ints | None
) -> list[tuple[int, int]]:
    """Cut every link between two labels, and return a *gate* for each two regions that touch.

    That is one of those links, as its two cells: the one whose cells cost least, or else any one.
    """
    gates: dict[int, tuple[int, int, int]] = {}
    for cell in range(len(arms)):
        for way in range(0, tiling.ways, 2):  # The even ways meet each link once.
            other = cell + tiling.step[cell * tiling.stride + way]
            if arms[cell] >> way & 1 and labels[other] != labels[cell]:
                arms[cell] ^= 1 << way
                arms[other] ^= 1 << (tiling.last_way - way)
                low, high = min(labels[cell], labels[other]), max(labels[cell], labels[other])
                cost = _scrambled(cell) if costs is None else costs[cell] + costs[other]
                if (gate := gates.get(pair := (low << 32) | high)) is None or cost < gate[0]:
                    gates[pair] = cost, cell, other
    return [(gate[1], gate[2]) for gate in gates.values()]


def _scrambled(number: int) -> int:
    return (number * 40503) & 0xFFFF


class Groups:
    """Union-find. Each number holds its parent plus one, or 0 as a root."""

    def __init__(self, count: int) -> None:
        self.parents: Ints = ints(count)

    def merge(self, member: int, another: int) -> bool:
        """Make one group of two members' groups, and say whether they were apart."""
        one, other = self.root(member), self.root(another)
        if one == other:
            return False
        # Ordering roots by a hash keeps the trees shallow without storing their sizes.
        if _scrambled(one) < _scrambled(other):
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
