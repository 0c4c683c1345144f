# cython: boundscheck=False
"""Many short dead ends: link a random cell of the frontier, again and again."""

from ...support.memory import Bytemap, Ints, ints, zeros
from ..site import Site


def carve(site: Site, tree: Ints) -> None:
    frontier, listed = ints(site.count), zeros(site.count)
    count = 0
    if len(tree) == 1:
        # Only a link tells a carved cell from a blank one.
        cell = site.link(tree[0], site.rng.pick(site.toward_blank(tree[0])))
        count = _widen(site, cell, site.toward_blank(cell), frontier, listed, count)
    for at in range(len(tree)):
        count = _widen(site, tree[at], site.toward_blank(tree[at]), frontier, listed, count)
    while count:
        at = site.rng.below(count)
        cell = frontier[at]
        count -= 1
        frontier[at] = frontier[count]
        blank = site.toward_blank(cell)
        site.link(cell, site.rng.pick(site.room[cell] & ~blank))
        count = _widen(site, cell, blank, frontier, listed, count)


def _widen(site: Site, cell: int, blank: int, frontier: Ints, listed: Bytemap, count: int) -> int:
    own = cell * site.stride
    for way in range(site.ways):
        # Written whether it counts or not: a branch here would be mispredicted half the time.
        other = cell + site.step[own + way] * (blank >> way & 1)
        frontier[count] = other
        count += blank >> way & 1 & ~listed[other]
        listed[other] = 1
    return count
