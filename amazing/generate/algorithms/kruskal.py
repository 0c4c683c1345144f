# cython: boundscheck=False
"""Even and bushy: open walls in random order, wherever they part two pieces."""

from ...support.memory import Ints, ints
from ...support.progress import TICK, report
from ...support.rng import Random
from ..regions import Pieces
from ..site import Site

WEIGHTS = 64


def carve(site: Site, tree: Ints) -> None:
    pieces = Pieces(len(site.cells))
    for at in range(1, len(tree)):
        pieces.merge(tree[0], tree[at])
    walls = _walls_by_weight(site)
    for at in range(len(walls)):
        cell, way = walls[at] // 4, walls[at] % 4
        if pieces.merge(cell, cell + site.step[way]):
            site.link(cell, way)


def _walls_by_weight(site: Site) -> Ints:
    """Sort the east and south walls by a random weight.

    Unlike a shuffle, this leaves walls of one weight in reading order, which the cache likes;
    there are weights enough that ties leave no visible grain.
    The weights are drawn twice from one seed, to count and then to place, rather than stored.
    """
    seed = site.rng.seed()
    starts, walls = ints(WEIGHTS + 1), ints(2 * len(site.cells))
    for placing in range(2):
        weights = Random(seed)
        for cell in range(len(site.cells)):
            bits, room = weights.bits(), site.room_at(cell)
            if cell & TICK == TICK:
                report("Shuffling", placing * len(site.cells) + cell, 2 * len(site.cells))
            for way in range(0, 4, 2):
                if room >> way & 1:
                    weight = (bits >> (16 * way)) & (WEIGHTS - 1)
                    if placing:
                        walls[starts[weight]] = 4 * cell + way
                    starts[weight + 1 - placing] += 1
        if not placing:
            for weight in range(WEIGHTS):
                starts[weight + 1] += starts[weight]
    return walls[: starts[WEIGHTS]]
