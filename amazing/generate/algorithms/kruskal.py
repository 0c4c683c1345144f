# cython: boundscheck=False
"""Even and bushy: open walls in random order, wherever they part two pieces."""

from ...solve.regions import Groups
from ...support.memory import Ints, ints
from ...support.progress import TICK, report
from ...support.rng import Random
from ..site import Site

WEIGHTS = 64
WAY_BITS = 3


def carve(site: Site, tree: Ints) -> None:
    pieces = Groups(site.count)
    for at in range(1, len(tree)):
        pieces.merge(tree[0], tree[at])
    walls = _walls_by_weight(site)
    for at in range(len(walls)):
        cell, way = walls[at] >> WAY_BITS, walls[at] & ((1 << WAY_BITS) - 1)
        if pieces.merge(cell, site.beside(cell, way)):
            site.link(cell, way)


def _walls_by_weight(site: Site) -> Ints:
    """Sort the walls by a random weight. The even ways meet each once.

    Unlike a shuffle, this leaves walls of one weight in reading order, which the cache likes;
    there are weights enough that ties leave no visible grain.
    The weights are drawn twice from one seed, to count and then to place, rather than stored.
    """
    seed = site.rng.seed()
    starts, walls = ints(WEIGHTS + 1), ints(site.ways // 2 * site.count)
    for placing in range(2):
        weights = Random(seed)
        for cell in range(site.count):
            bits, room = weights.bits(), site.room[cell]
            if cell & TICK == TICK:
                report("Shuffling", placing * site.count + cell, 2 * site.count)
            for way in range(0, site.ways, 2):
                if room >> way & 1:
                    weight = (bits >> (16 * way % 56)) & (WEIGHTS - 1)
                    if placing:
                        walls[starts[weight]] = (cell << WAY_BITS) | way
                    starts[weight + 1 - placing] += 1
        if not placing:
            for weight in range(WEIGHTS):
                starts[weight + 1] += starts[weight]
    return walls[: starts[WEIGHTS]]
