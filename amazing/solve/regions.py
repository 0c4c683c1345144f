# cython: boundscheck=False
"""Groups of cells: parting them and merging them."""

from ..model.tiling import Tiling
from ..support.memory import Bytemap, Ints, ints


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

    def merge_linked(self, links: Bytemap, tiling: Tiling) -> None:
        for cell in range(len(links)):
            for way in range(0, tiling.ways, 2):
                if links[cell] >> way & 1:
                    self.merge(cell, tiling.beside(cell, way))

    def root(self, member: int) -> int:
        while self.parents[member]:
            parent = self.parents[member] - 1
            if self.parents[parent]:
                self.parents[member] = self.parents[parent]
            member = self.parents[member] - 1
        return member
